"""The sentence that says what an action brings about. The numbers are worked out from the rules."""

from random import Random

import pytest

from engine import outcomes, referee
from engine.host import thinking
from engine.model.actions import Action
from engine.model.state import Variants
from engine.views import view_of
from render.text.consequences import consequence, description
from render.text.seats import plain_words
from render.text.words import LANGUAGES
from tests.positions import position


def told(typed, language="en", **body):
    kind, *fields = typed.split()
    game = position(**body)
    action = Action(kind, dict(field.split("=") for field in fields))
    return consequence(view_of(game, 0), plain_words(game, language), action)


HILLS = {"phase": "city", "squares": {"B2": "M", "B3 B4 C2": "F"}}  # 1 + 3 × 2 production
SCOUT, ARMY = {"scouts": ["E5"]}, {"armies": ["E5"]}


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "With a workshop on B2, this city's production goes from 7 to 9."),
        ("ca", "Amb un taller a B2, la producció d'aquesta ciutat passa de 7 a 9."),
        ("es", "Con un taller en B2, la producción de esta ciudad pasa de 7 a 9."),
    ],
)
def test_a_building_is_told_by_what_it_changes(language, sentence):
    assert told("build city=C3 item=workshop square=B2", language, **HILLS) == sentence


@pytest.mark.parametrize(
    ("typed", "body", "part"),
    [
        ("build city=C3 item=infantry", HILLS, "your units for battles go from 0 to 1"),
        ("arts city=C3", {"phase": "city", "egypt": {"culture": 2}}, "your culture goes from 2 to 3"),
        (
            "arts city=C3",
            {"phase": "city", "germany": {"techs": ["writing"], "markers": ["hut.spy"]}},
            "your culture goes from 0 to 1",
        ),
        ("culture space=1", {"phase": "city", "egypt": {"culture": 3}}, "from space 0 of the culture track to space 1"),
        (
            "harvest city=C3 resource=wheat",
            {"phase": "city", "squares": {"B2": "G+wheat"}},
            "pays for the ability of Construction",
        ),
        (
            "move origin=E5 figures=scout to=F5",
            {"phase": "movement", "egypt": SCOUT, "squares": {"G5": "F"}},
            "On F5 you can found a city in your next Start of Turn, with 2 production",
        ),
        (
            "move origin=E5 figures=army to=F5",
            {"phase": "movement", "egypt": ARMY, "markers": {"F5": "hut"}},
            "You take the hut on F5",
        ),
        (
            "move origin=E5 figures=army to=G5",
            {"phase": "movement", "egypt": ARMY, "markers": {"H5": "village"}},
            "1 step from the village on H5 (down from 3)",
        ),
        (
            "move origin=K3 figures=army to=M3",
            {"phase": "movement", "egypt": {"armies": ["K3"]}},
            "You blockade M3, so Germany's city",
        ),
        ("done", {"phase": "research", "egypt": {"trade": 5}}, "You keep your 5 trade"),
    ],
)
def test_an_action_is_told_by_its_consequence(typed, body, part):
    assert part in told(typed, **body)


@pytest.mark.parametrize(
    ("square", "part"), [("N3", "capital on N3. If you win the battle, you win the game"), ("K3", "it is destroyed")]
)
def test_an_attack_on_a_city_says_what_is_at_stake(square, part):
    body = {"phase": "movement", "egypt": {"armies": ["L3"]}, "germany": {"cities": ["K3"]}}
    assert part in told(f"move origin=L3 figures=army to={square} attack={square}", **body)


def test_a_move_that_passes_a_hut_by_is_not_said_to_lead_to_a_farther_one():
    body = {"phase": "movement", "egypt": ARMY, "markers": {"E6": "hut", "J5": "hut"}}
    assert "hut" not in told("move origin=E5 figures=army to=G5", **body)


def test_units_that_are_drawn_for_a_battle_are_not_told_as_lost():
    egypt = {"units": ["infantry2", "mounted2", "artillery2"], "trade": 27}
    body = {**HILLS, "egypt": egypt, "germany": {"armies": ["D4"], "units": ["infantry1"]}}
    sentence = told("build city=C3 item=army square=D4 attack=D4", **body)
    assert "You attack Germany on D4" in sentence and "units for battles" not in sentence


def test_a_sixth_tech_of_level_one_is_not_counted_towards_victory():
    techs = ["pottery", "writing", "currency", "masonry"]  # Egypt's own counts as level I too
    sentence = told("research tech=navigation", phase="research", egypt={"techs": techs, "trade": 6})
    assert "already has enough of that level" in sentence


@pytest.mark.parametrize(("agent", "rounds"), [("strong", 9), ("easy", 9), ("random", 7)])
def test_any_computers_action_has_a_sentence_that_no_draw_changes(agent, rounds, monkeypatch):
    game, _ = referee.new_game(agent, [None] * 3, Variants(advanced_setup=True))
    while not game.result and game.round <= rounds:
        seat = referee.debts(game)[0].seat
        action, view = thinking.decide(game, seat, agent), view_of(game, seat)
        words = plain_words(game, LANGUAGES[game.serial % len(LANGUAGES)])
        sentence = consequence(view, words, action)
        assert sentence.endswith(".") and all(description(view, words, action))
        with monkeypatch.context() as other_luck:
            other_luck.setattr(outcomes, "Random", lambda seed: Random(seed + 1))
            assert consequence(view, words, action) == sentence
        referee.apply(game, seat, action)


@pytest.mark.parametrize(("land", "gathers"), [("F", True), ("G", False)])
def test_a_scout_is_said_to_send_a_square_only_if_it_shows_something(land, gathers):
    egypt = {**SCOUT, "cities": ["C7"]}
    sentence = told("move origin=E5 figures=scout to=F5", phase="movement", egypt=egypt, squares={"F5": land})
    assert ("your scout sends" in sentence) == gathers
