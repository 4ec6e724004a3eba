"""What a scenario cannot say of great person cards: what closes undo, what is confirmed, and what is forgotten."""

import pytest

from engine import referee
from engine.choices import Choices
from engine.model.actions import Action
from tests.positions import position

MARKERS = {"B2": "general", "B3": "industrialist", "B4": "builder", "C2": "artist"}


def holding(card, egypt=None, **body):
    egypt = {"pieces": MARKERS, "people": [card], **(egypt or {})}
    return position(variants=["fame_and_fortune"], egypt=egypt, **body)


def closes_undo(game, kind, **fields):
    before = game.exposed
    referee.apply(game, 0, Choices(game, 0).complete(Action(kind, fields)))
    return game.exposed > before


@pytest.mark.proves("FF-94")
def test_turning_a_card_up_closes_undo():
    assert closes_undo(holding("henry_ford"), "turn_up")


@pytest.mark.proves("zheng_he")
def test_looking_at_the_markers_closes_undo():
    assert closes_undo(holding("zheng_he", markers={"G7": "hut"}), "ability", ability="zheng_he")


@pytest.mark.proves("gustavus_adolphus")
def test_showing_the_hand_that_is_given_up_closes_undo():
    egypt, germany = {"armies": ["G7"], "units": ["infantry1"]}, {"armies": ["H7"]}
    game = holding("gustavus_adolphus", egypt, germany=germany, phase="movement", play=["egypt move to=H7"])
    assert [side.to_draw for side in game.battle.sides] == [0, 0]
    assert closes_undo(game, "battle_card", card="gustavus_adolphus")


@pytest.mark.proves("mysticism")
def test_discarding_a_drawn_card_face_up_closes_undo():
    game = holding("henry_ford", {"techs": ["mysticism"], "culture": 3}, phase="city", play=["egypt culture"])
    assert closes_undo(game, "keep_card")


@pytest.mark.proves("nikola_tesla")
def test_a_row_is_confirmed_only_when_it_uses_tesla_up():
    choices = Choices(holding("nikola_tesla", {"trade": 11}, phase="research"), 0)
    assert choices.question(Action("research", {"tech": "irrigation"})).confirm
    assert choices.question(Action("research", {"tech": "pottery"})) is None


@pytest.mark.parametrize(
    ("card", "play"),
    [
        ("khalid_ibn_al_walid", ["egypt instruct when=start", {"skip_to": "start"}]),
        ("valmiki", ["egypt instruct when=never", "egypt turn_up"]),
        ("valmiki", ["egypt instruct when=never", "egypt done", "germany card square=C2"]),
    ],
)
def test_an_instruction_is_forgotten_once_its_card_is_used_shown_or_lost(card, play):
    game = holding(card, germany={"cards": ["wholesale_defection"]}, phase="movement", play=play)
    assert (game.hands[0].people, game.hands[0].instructions) == ([], {})
