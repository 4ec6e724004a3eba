import math
import weakref
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine import referee
from engine.model.catalogue import (
    ANY_RESOURCE,
    ARMS,
    CARDS,
    PROGRAM,
    RESOURCES,
    THRESHOLDS,
    WEALTH,
)
from engine.model.geometry import XY
from engine.model.ruleset import BASE_GAME, EVERYTHING
from engine.model.state import Fighter, Result, Variants, copy
from engine.rules import board
from engine.views import view_of
from render import pictures
from render.pictures import text_layout
from render.pictures.art import DRAWINGS, sprite
from render.pictures.canvas import Canvas
from render.pictures.map_changes import MapChanges, changes_between
from render.pictures.pages import maps, timelapse
from render.pictures.sprite_cache import MAX_CACHE_BYTES, cached_sprite
from render.pictures.victory_paths import military_strength
from render.text.seats import SEAT_STYLES, seat_words
from render.text.words import LANGUAGES, Words
from tests.positions import position
from tests.render.pictures.samples import (
    BOTH,
    EXPANSION,
    NAMES,
    all_still_pictures,
    assert_fit_to_post,
    crowded_game,
    decode,
    new_game,
    public_view,
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_game_fits_discords_limits(language):
    for picture in all_still_pictures(crowded_game(4), language):
        assert_fit_to_post(picture)


def test_the_fullest_game_with_the_expansion_fits_discords_limits():
    for picture in all_still_pictures(crowded_game(4, EXPANSION), "en"):
        assert_fit_to_post(picture)


def test_everything_can_be_drawn_before_the_map_is_laid_out():
    game, _ = referee.new_game("early", [None] * 3, Variants(advanced_setup=True))
    assert not game.land
    for picture in all_still_pictures(game, "en"):
        assert_fit_to_post(picture)
        assert game.players[0].civ not in picture.alt.lower()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_map_makes_a_picture_that_is_nearly_square(players):
    width, height = decode(pictures.board(public_view(crowded_game(players)), "en")).size
    assert 0.75 < width / height < 1.25


def test_a_board_fits_the_limit_as_a_png_too():
    picture = pictures.board(public_view(crowded_game(4)), "en", png=True)
    assert picture.filename == "board.png"
    assert_fit_to_post(picture)


def test_every_piece_has_a_drawing_of_its_own():
    faces = {marker.partition(".")[2] for marker in EVERYTHING.markers} - {WEALTH}  # which is a coin at once
    names = {*EVERYTHING.pieces, *EVERYTHING.civilizations, *EVERYTHING.policies, *EVERYTHING.city_states}
    names |= {*EVERYTHING.relics, *RESOURCES, *ARMS, *faces, ANY_RESOURCE, PROGRAM}
    names |= {*EVERYTHING.investments, "metropolis", "fortification", "caravan", "person_cards"}
    assert names <= DRAWINGS.keys()
    assert len({sprite(name, 24).tobytes() for name in names}) == len(names)


def test_seats_differ_in_colour_shape_and_emoji():
    assert all(len(set(column)) == len(SEAT_STYLES) >= 5 for column in zip(*SEAT_STYLES, strict=True))
    assert seat_words(new_game(2), "en").seat(1) == "🟦 America"


def with_other_secrets(game, seat):
    other = copy(game)
    hand = other.hands[seat]
    hand.cards = [
        next(c for c in BASE_GAME.cards if c != card and CARDS[c].level == CARDS[card].level) for card in hand.cards
    ]
    hand.markers, hand.units = ["hut.silk", "village.iron"], ["mounted3"] * len(hand.units)
    return other


@pytest.mark.parametrize(
    "draw",
    [
        lambda view: pictures.sheet(view, "en", NAMES, 1),
        lambda view: pictures.standings(view, "en", NAMES),
        lambda view: pictures.battle(view, "en"),
        lambda view: pictures.board(view, "en"),
    ],
)
def test_a_public_picture_shows_no_secret_even_from_a_seats_own_view(draw):
    game = crowded_game(2)
    assert draw(view_of(with_other_secrets(game, 0), 0)) == draw(view_of(game, None))


def test_a_seats_own_sheet_shows_its_secrets():
    game = crowded_game(2)
    own, other = (pictures.sheet(view_of(each, 0), "en", NAMES, 0) for each in (game, with_other_secrets(game, 0)))
    assert own.data != other.data
    assert "uranium" in own.alt
    assert "uranium" not in other.alt.lower()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Núria Çelik", "Núria Çelik"),
        ("Дмитрий", "Дмитрий"),
        ("🔥 Ana 🔥", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("محمد", ""),
        ("שרה_", ""),
        ("太郎", ""),
        ("A\u202e\x00\nna", "A na"),
        ("Z" + "\u0336\u0359" * 50 + "oe", "Zoe"),
        ("W" * 500, "W" * 39 + "…"),
    ],
)
def test_a_name_keeps_only_what_the_font_can_show(name, shown):
    assert text_layout.printable_name(name) == shown


def test_a_hostile_name_changes_nothing_but_its_own_place():
    view = public_view(crowded_game(2))
    plain = decode(pictures.standings(view, "en", ["", ""]))
    hostile = pictures.standings(view, "en", ["W" * 500, "محمد 👑"])
    _, top, right, bottom = ImageChops.difference(plain, decode(hostile)).getbbox()
    assert bottom - top < 40
    assert right < 0.8 * plain.width
    assert "محمد" in hostile.alt


def test_changes_are_found_and_drawn():
    before, game = public_view(crowded_game(2)), crowded_game(2)
    player = game.players[0]
    scout, lost = player.figures[-1], player.figures.pop(-2)
    origin, scout.square = scout.square, "A1"
    built = next(iter(player.cities[0].pieces))
    player.cities[0].pieces[built] = "stonehenge"
    game.battle_sites.append("H16")
    after = public_view(game)
    assert changes_between(before, after) == MapChanges([(0, origin, "A1")], [built], [lost.square], ["H16"])
    assert not any(changes_between(after, after))

    with_changes = pictures.board(after, "en", before)
    difference = ImageChops.difference(decode(with_changes), decode(pictures.board(after, "en")))
    for square in (origin, built, lost.square, "H16"):
        left, top = (maps.MAP_MARGIN + maps.SQUARE_SIZE * along for along in XY[square])
        assert difference.crop((left, top, left + maps.SQUARE_SIZE, top + maps.SQUARE_SIZE)).getbbox(), square
    assert f"Rome moved from {origin} to A1." in with_changes.alt


def test_finds_programs_and_placed_villages_are_changes():
    before, game = public_view(crowded_game(2, EXPANSION)), crowded_game(2, EXPANSION)
    city, relic = game.players[0].cities[-1], next(iter(game.relics))
    village, found = [square for square in game.land if board.is_empty(game, square)][:2]
    del game.relics[relic], before.city_states[next(iter(game.city_states))]
    game.city_states[found] = game.city_states.pop(next(iter(game.city_states)))
    game.markers[village], city.program = "village", True
    game.players[0].cities[0].program = False
    assert changes_between(before, game) == MapChanges([], sorted([village, found, city.square]), [relic], [])


def test_what_comes_with_a_tile_is_no_change():
    after = public_view(crowded_game(2, EXPANSION))
    before = copy(after)
    before.land = {at: land for at, land in after.land.items() if at not in after.markers | after.relics}
    before.markers, before.relics = {}, {}
    assert not any(changes_between(before, after))


@pytest.mark.parametrize(
    ("table", "egypt", "told"),
    [
        ({"city_states": {"E4": "city_state_trade"}}, {}, "Merchant city-state on E4, controlled by Egypt."),
        ({"city_states": {"E5": "city_state_coin"}}, {}, "Wealthy city-state on E5."),
        ({"relics": {"E5": "ark"}}, {}, "Ark of the Covenant on E5."),
        ({}, {"programs": ["C3"]}, "Building program on C3."),
    ],
)
def test_the_console_map_shows_what_the_expansion_puts_on_it(table, egypt, told):
    plain = view_of(position(variants=list(EXPANSION), egypt={"armies": ["E4"]}), 0)
    view = view_of(position(variants=list(EXPANSION), egypt={"armies": ["E4"], **egypt}, **table), 0)
    picture = pictures.overview(view, "en")
    assert told in picture.alt
    assert picture.data != pictures.overview(plain, "en").data
    assert pictures.overview_contents(view) != pictures.overview_contents(plain)


def test_policies_are_public_and_chosen_techs_are_not():
    game = crowded_game(2, EXPANSION)
    own, public = (pictures.sheet(view_of(game, seat), "en", NAMES, 0).alt for seat in (0, None))
    assert "Chosen: Replaceable Parts and Military Science." in own
    assert "Chosen" not in public
    assert "Policies of France: Expansionism" in public
    assert "Mongol Empire, idle in Anarchy: Urban Development" in pictures.standings(public_view(game), "en", NAMES).alt


def test_a_battle_with_health_tells_both_numbers_and_the_engaged_fronts():
    alt = pictures.battle(public_view(crowded_game(2, EXPANSION)), "en").alt
    assert "France: total 10, with a bonus of 4." in alt
    assert "artillery of France, strength 2, health 4, 3 wounds." in alt
    assert "Engaged front: 2." in alt


def test_added_strength_is_half_as_mighty_where_it_adds_no_health():
    def might(civ):
        game = position(
            variants=list(EXPANSION), seats=[civ, "egypt"], seat1={"units": ["mounted_2_2"] * 5 + ["mounted_1_3"]}
        )
        game.players[0].techs = []
        return military_strength(public_view(game), 0)

    assert (might("germany"), might("japan")) == (12, 13)


def test_a_closeup_grows_to_hold_every_marked_square():
    view = public_view(crowded_game(4))
    both = pictures.closeup(view, "en", "B2", ["A1", "P16"])
    assert "Marked: A1 and P16." in both.alt
    assert both.data != pictures.closeup(view, "en", "B2", ["A1", "P15"]).data
    assert_fit_to_post(both)


def test_a_closeup_off_the_map_shows_the_nearest_square():
    assert pictures.closeup(public_view(crowded_game(3)), "en", "A1").alt.startswith("The map around E5.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tech_is_described_in_letters_that_a_phone_shows_12_pixels_high(language, monkeypatch):
    drawn, draw = {}, Canvas.text

    def record(canvas, text, x, y, size, *args, **kwargs):
        shown, fitted = text_layout.fit(text, size, kwargs.get("weight", "Semibold"), kwargs.get("width", math.inf))
        drawn[shown] = fitted * 360 / canvas.image.width
        return draw(canvas, text, x, y, size, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", record)
    for level in THRESHOLDS:
        width, height = decode(pictures.techs(public_view(crowded_game(5, BOTH)), language, level)).size
        assert height < 2.4 * width  # about one screen, with the techs of both expansions
    assert {Words(language).name(tech) for tech in EVERYTHING.techs} <= drawn.keys()
    assert min(drawn.values()) >= 12


def test_a_long_battle_takes_more_rows():
    game = crowded_game(2)
    short = decode(pictures.battle(public_view(game), "en"))
    game.last_battle.units = [Fighter(front % 2, front, "infantry2", 2) for front in range(1, 15)]
    game.last_battle.sides[1].barbarian, game.last_battle.winner = True, 1
    long = pictures.battle(public_view(game), "en")
    assert decode(long).height > short.height
    assert "Won by Barbarians" in long.alt


@pytest.mark.parametrize(
    ("result", "alt_start"),
    [
        (Result([1], "tech"), "Technology victory: America (Benedikt)."),
        (Result([0, 1], "economic"), "Economic victory: Rome (Ana) and America (Benedikt)."),
        (Result([], None), "Game over: Nobody wins"),
    ],
)
def test_the_victory_card_names_the_winners(result, alt_start):
    game = crowded_game(2)
    game.result = result
    assert pictures.victory(public_view(game), "en", NAMES).alt.startswith(alt_start)


def history_of_moves(phases):
    game, history = crowded_game(2), []
    for phase in range(phases):
        game.round, game.players[0].figures[0].square = 1 + phase // 5, sorted(game.land)[phase % len(game.land)]
        history.append(public_view(game))
    return history


def test_a_timelapse_of_the_longest_game_fits_the_upload_limit():
    picture = pictures.timelapse(history_of_moves(300), "en")
    assert len(picture.data) < 8_000_000
    assert Image.open(BytesIO(picture.data)).n_frames > 50


def test_a_timelapse_that_is_too_large_drops_frames(monkeypatch):
    history = history_of_moves(8)
    limit = len(pictures.timelapse(history, "en").data) - 1
    monkeypatch.setattr(timelapse, "MAX_GIF_BYTES", limit)
    assert len(pictures.timelapse(history, "en").data) <= limit


def test_threads_draw_the_same_picture():
    view = public_view(crowded_game(3))
    with ThreadPoolExecutor(4) as pool:
        drawn = set(pool.map(lambda _: pictures.closeup(view, "en", "H8", ["H4", "H11"]), range(4)))
    assert len(drawn) == 1


def test_all_sprites_share_one_budget_and_the_least_recently_used_go_first():
    grey = cached_sprite(lambda shade: Image.new("L", (1024, 1024), shade))
    coloured = cached_sprite(lambda shade: Image.new("RGBA", (512, 512), shade))
    budget_in_sprites = MAX_CACHE_BYTES // 2**20  # each takes 1 MiB
    used_often = grey(255)
    used_once = []
    for shade in range(budget_in_sprites):
        used_once += [weakref.ref(grey(shade)), weakref.ref(coloured(shade))]
        assert grey(255) is used_often
    in_memory = [reference() is not None for reference in used_once]
    assert budget_in_sprites / 2 < sum(in_memory) < budget_in_sprites
    assert in_memory == sorted(in_memory)


def test_a_sprite_larger_than_the_budget_is_drawn_but_not_kept():
    draw = cached_sprite(lambda: Image.new("L", (MAX_CACHE_BYTES // 1024 + 1, 1024)))
    assert draw() is not draw()


def test_a_sprite_can_be_made_of_another_that_takes_the_same_arguments():
    inner = cached_sprite(lambda size: Image.new("L", (size, size)))
    outer = cached_sprite(lambda size: inner(size).convert("RGBA"))
    assert (outer(8).mode, inner(8).mode) == ("RGBA", "L")


def test_a_map_with_choices_shows_only_the_part_that_holds_them_and_the_seats_pieces():
    def size(armies, marked):
        picture = pictures.overview(view_of(position(egypt={"armies": armies}), 0), "en", marked)
        return Image.open(BytesIO(picture.data)).size

    whole, margins = size(["D4"], []), 2 * 46
    assert size(["D4"], ["E4"]) == (7 * 100 + margins, 5 * 100 + margins)
    assert size(["H16"], ["E4"])[0] == size(["D4"], ["H16"])[0] == whole[0] > 7 * 60 + margins


def test_the_console_map_of_two_players_is_not_twice_as_tall_as_wide():
    game = position(map="tiles")
    width, height = Image.open(BytesIO(pictures.overview(view_of(game, 0), "en").data)).size
    assert height <= width
