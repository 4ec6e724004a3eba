"""Sweep every component through the pictures that word it, and check how each line of text is laid out."""

import math
from itertools import combinations
from typing import NamedTuple

import pytest

from engine.model.ruleset import EVERYTHING
from engine.model.state import Fighter, Result, Side
from engine.views import view_of
from render import pictures
from render.pictures import picture, text_layout
from render.pictures.canvas import Box, Canvas
from render.pictures.map_painter import MapPainter
from render.pictures.pages import timelapse
from render.text.seats import plain_words
from render.text.words import LANGUAGES, Words
from tests.render.pictures.samples import BOTH, EXPANSION, crowded_game, public_view

NAMES = ["Ana"] * 5
PHONE_WIDTH = 360


class Line(NamedTuple):
    text: str
    shown: str
    size: int
    box: Box
    canvas: Canvas


@pytest.fixture
def lettering(monkeypatch):
    """Return a function that lays a picture out without painting it, checks its lines of text, and returns them."""
    lines, crop = [], Canvas.crop_to_height

    def text(canvas, text, x, y, size, colour=None, *, weight="Semibold", align="left", width=math.inf, halo=None):
        shown, size = text_layout.fit(text, round(size), weight, width)
        length = text_layout.text_width(shown, size, weight)
        left = x - {"left": 0, "centre": length / 2, "right": length}[align]
        if text:
            lines.append(Line(text, shown, size, Box(left, y - 0.4 * size, length, 0.8 * size), canvas))
        return length

    def crop_to_height(canvas, height):
        assert height <= canvas.image.height
        return crop(canvas, 1)

    for painting in ("paste", "icon", "fill", "tint", "panel", "disc", "stroke"):
        monkeypatch.setattr(Canvas, painting, lambda *_, **__: None)
    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "crop_to_height", crop_to_height)
    monkeypatch.setattr(picture, "encode", lambda *_, **__: b"")
    for painting in ("draw", "draw_coordinates"):
        monkeypatch.setattr(MapPainter, painting, lambda *_, **__: None)

    def check(draw, *args, smallest=0):
        lines.clear()
        draw(*args)
        assert lines
        for line in lines:
            width = line.canvas.image.width
            assert line.shown == line.text
            assert 0 <= line.box.left <= line.box.right <= width, line.text
            assert line.size * PHONE_WIDTH / width >= smallest, line.text
        assert not [(a.text, b.text) for a, b in combinations(lines, 2) if a.canvas is b.canvas and touch(a.box, b.box)]
        return [line.text for line in lines]

    return check


def touch(a, b):
    return a.top < b.bottom and b.top < a.bottom and a.left < b.right - 1 and b.left < a.right - 1


def dealt(things, hands):
    """Share the things out, so that some hand has each."""
    things = list(things)
    return [things[n::hands] or [things[n % len(things)]] for n in range(hands)]


def with_the_longest_names(players, language):
    game = crowded_game(players, BOTH if players == 5 else EXPANSION)
    longest = sorted(EVERYTHING.civilizations, key=lambda civ: -len(Words(language).name(civ)))
    for player, civ in zip(game.players, longest, strict=False):
        player.civ = civ
    return game


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_component_fits_a_sheet(language, lettering):
    game, words, drawn = crowded_game(2, BOTH), Words(language), []
    ruleset, player = game.ruleset, game.players[0]
    game.obsolete, game.players[1].figures = [], []
    kinds = ruleset.civilizations, ruleset.governments, ruleset.policies, ruleset.wonders, ruleset.techs, ruleset.cards
    kinds += (ruleset.person_cards,)
    player.people, player.lowered = [], []
    shares = [dealt(kind, len(ruleset.civilizations)) for kind in kinds]
    for (civ,), (government,), policies, wonders, techs, cards, people in zip(*shares, strict=True):
        player.civ, player.government, player.policies, player.techs = civ, government, policies, techs
        player.cities[0].pieces |= dict(zip(player.cities[0].pieces, wonders, strict=False))
        game.hands[0].cards, game.hands[0].people = cards, people
        drawn += lettering(pictures.sheet, view_of(game, 0), language, NAMES, 0, smallest=6)
    text = " ".join(drawn)
    assert not [name for kind in (*kinds, ruleset.investments) for name in kind if words.name(name) not in text]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wonder_fits_the_market(language, lettering):
    game = crowded_game(2, BOTH)
    for wonders in dealt(game.ruleset.wonders, 7):
        game.wonders = wonders
        drawn = lettering(pictures.market, public_view(game), language, smallest=6)
    assert {Words(language).name("shipyard"), "1/3", "7/5"} <= set(drawn)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_legend_names_every_piece_and_policy(language, lettering):
    text = " ".join(lettering(pictures.legend.__wrapped__, language, EVERYTHING, smallest=5))
    things = *EVERYTHING.pieces, *EVERYTHING.city_states, *EVERYTHING.relics, *EVERYTHING.policies, "building_program"
    things += (*EVERYTHING.investments, "metropolis", "fortification", "caravan", "teacher", "person_cards")
    assert not [thing for thing in things if Words(language).name(thing) not in text]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_of_civilizations_fit_everywhere(language, players, lettering):
    game = with_the_longest_names(players, language)
    game.phase = "city"
    view, names = public_view(game), [Words(language).name("agent-easy")] * players
    lettering(pictures.board, view, language)
    lettering(pictures.standings, view, language, names)
    lettering(pictures.chart, [view], language, names)
    lettering(pictures.closeup, view, language, game.players[0].cities[0].square)
    lettering(timelapse._draw_frame, view, None, plain_words(view, language), 1)
    game.result = Result(list(game.seats), "economic")
    lettering(pictures.victory, public_view(game), language, names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wide_battle_against_a_horde_fits(language, lettering):
    game = with_the_longest_names(2, language)
    game.last_battle.sides[0] = Side(0, barbarian=True, rank=2)
    game.last_battle.units += [
        Fighter(1, 6, "aircraft_7_5", 12, 2, toughness=-7),
        Fighter(0, 6, "mounted_1_3", 2, 4, True, toughness=2),
        Fighter(0, 6, "infantry_1_3", 2, 1, toughness=2),
    ]
    assert Words(language).name("infantry-rank2") in lettering(pictures.battle, public_view(game), language, smallest=6)
