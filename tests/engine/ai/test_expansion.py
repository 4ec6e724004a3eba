"""What the computer players make of Wisdom and Warfare."""

import pytest

from engine.ai import suggestions
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS, cautious
from engine.ai.strong.player import strong
from engine.model.actions import Action
from engine.model.steps import AdoptPolicy, DropPolicy, FreeUnits, KeepPerson, SwitchPolicy
from tests.engine.ai.helpers import choose_action, expanded, play_part

UNITS = ["infantry_2_2", "mounted_2_2", "artillery_2_2"]
SEATS = ["america", "germany"]


def pending(step, **america):
    game = expanded(seats=SEATS, phase="research", america={"techs": ["bureaucracy"], **america})
    game.push(step)
    return game


@pytest.mark.parametrize("agent", [*map(AGENTS.get, ("random", "easy", "strong", "expert")), cautious])
@pytest.mark.parametrize(
    "step",
    [
        AdoptPolicy(0),
        DropPolicy(0),
        SwitchPolicy(0, "bureaucracy"),
        FreeUnits(0, 2, "attila"),
        KeepPerson(0, ["artist", "scientist"]),
    ],
    ids=lambda step: step.name,
)
def test_each_answers_the_new_decisions(agent, step):
    game = pending(step, policies=["pacifism"])
    action = choose_action(agent, game)
    assert action.kind == step.kind
    assert Seat(game, 0).choices.refusal(action) is None


@pytest.mark.parametrize(("coins", "first"), [(0, "none"), (13, "organized_religion")])
def test_a_switch_is_suggested_only_when_it_is_clearly_better(coins, first):
    game = pending(SwitchPolicy(0, "bureaucracy"), policies=["pacifism"], tokens={"sheet": coins} if coins else {})
    assert suggestions.ranked_answers(Seat(game, 0))[0].fields.get("into", "none") == first
    assert choose_action(cautious, game).fields == {"policy": "none"}


def test_each_mix_of_free_units_is_suggested_once_and_none_last():
    ranked = suggestions.ranked_answers(Seat(pending(FreeUnits(0, 2, "attila")), 0))
    assert len(ranked) == 6 + 3 + 1
    assert "none" not in ranked[0].fields.values()
    assert ranked[-1].fields == {"arm": "none"}


@pytest.mark.parametrize("agent", [AGENTS["easy"], strong, cautious])
def test_each_takes_a_relic_and_a_city_state(agent):
    game = expanded(
        phase="movement",
        relics={"H8": "attila"},
        city_states={"C8": "city_state_trade"},
        egypt={"armies": ["H7", "C7"]},
    )
    play_part(agent, game)
    assert not game.relics
    assert "C8" in [figure.square for figure in game.players[0].figures]


def test_cautious_takes_a_free_harvest_and_plays_no_card():
    america = {"government": "feudalism", "cards": ["supply_drop"]}
    game = expanded(seats=SEATS, squares={"B2": "G+wheat"}, america=america)
    play_part(cautious, game)
    assert (game.players[0].resources, game.hands[0].cards) == (["wheat"], ["supply_drop"])


def test_strong_starts_a_program_and_builds_a_wonder_with_it_under_monarchy():
    game = expanded(
        seats=SEATS,
        phase="city",
        squares={"B2": "F F F / F . F / F F G"},
        wonders=["louvre", "panama_canal", "united_nations", "pentagon"],
        america={"government": "monarchy", "units": UNITS * 2, "armies": ["H8", "H9"], "scouts": ["H7", "H6"]},
    )
    actions = play_part(strong, game)
    assert [action.kind for action in actions] == ["program", "build", "done"]
    assert actions[1].fields["item"] in game.ruleset.wonders


def test_strong_buys_a_tech_with_trade_that_its_coins_kept():
    america = {"policies": ["rationalism"], "trade": 6, "tokens": {"sheet": 6}}
    game = expanded(seats=SEATS, squares={"B2": "D D D / D . D / D D D"}, america=america)
    play_part(strong, game)
    assert len(game.players[0].techs) == 2


@pytest.mark.parametrize("agent", [AGENTS["easy"], strong])
def test_a_second_tech_is_taken_when_it_is_on_offer(agent):
    game = expanded(seats=SEATS, phase="research", america={"pieces": {"B2": "notre_dame"}, "trade": 12})
    assert choose_action(agent, game).fields["tech2"] != "none"


def test_strong_raids_the_army_that_would_fall():
    game = expanded(
        phase="movement",
        markers={"K3": "village"},
        egypt={"cards": ["roaming_horde"]},
        germany={"armies": ["J4"], "units": ["infantry_3_1"]},
    )
    assert choose_action(strong, game).fields == {"card": "roaming_horde", "square": "J4"}


def test_strong_puts_a_village_beside_a_rival_about_to_found():
    game = expanded(egypt={"cards": ["barbarian_encampment"]}, germany={"scouts": ["H8"]})
    play_part(strong, game)
    assert not Seat(game, 1).choices.possible(Action("found"))


def test_strong_gives_a_founder_a_head_start():
    game = expanded(phase="movement", egypt={"cards": ["colonists"], "scouts": ["B2"]})
    assert choose_action(strong, game).fields["card"] == "colonists"


@pytest.mark.parametrize("agent", ["strong", "expert"])
def test_a_capital_with_nothing_left_for_its_second_action_is_done(agent):
    # It has been devoted to the arts and has its program, and the desert gives nothing to harvest or to build with.
    own = {"government": "monarchy", "programs": ["C3"]}
    game = expanded(
        phase="city", squares={"B2": "D D D / D . D / D D D"}, egypt=own, seats=["egypt", "rome"], play=["egypt arts"]
    )
    assert choose_action(AGENTS[agent], game) == Action("done")
