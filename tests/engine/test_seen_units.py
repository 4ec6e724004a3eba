"""What all have seen a seat keep: how the rules note it, and who makes use of it."""

from collections import Counter
from random import Random

import pytest

from engine import invariants, referee
from engine.ai.agent import Seat
from engine.ai.battle_sampling import ForceSampler
from engine.ai.battle_turn import choose_battle_action
from engine.ai.odds import odds
from engine.model.actions import Action
from engine.model.state import copy
from engine.views import imagine, view_of
from tests.positions import position


def facing(egypt, germany, seen, **more):
    """Return Egypt's Movement next to a German army, with these of Germany's units seen."""
    game = position(
        phase="movement",
        egypt={"armies": ["G7"], "units": egypt, **more},
        germany={"armies": ["H7"], "units": germany},
    )
    game.players[1].seen_units = seen
    return game


def act(game, seat, kind, **fields):
    referee.apply(game, seat, Seat(game, seat).choices.complete(Action(kind, fields)))
    assert invariants.broken(game) == []


def test_survivors_and_saved_units_are_seen_but_not_the_dead_or_barbarians():
    game = position(
        seats=["china", "germany"],
        phase="movement",
        markers={"G8": "village"},
        decks={"infantry": ["infantry3"], "mounted": ["mounted3"], "artillery": ["artillery3"]},
        china={"armies": ["G7"], "units": ["infantry1", "infantry2"]},
        play=[
            "china move to=G8",
            "germany battle unit=artillery3",
            "china battle unit=infantry1 front=1",
            "germany battle unit=infantry3 front=new",
            "china battle front=1",
            "germany battle",
            "china save_unit unit=infantry2",
        ],
    )
    assert [player.seen_units for player in game.players] == [["infantry2"], []]


def test_a_unit_that_stays_at_home_is_not_seen_and_one_that_fights_twice_counts_once():
    seen = []
    for _ in range(2):  # the same position draws the same three
        game = facing([], ["infantry1", "infantry2", "mounted1", "mounted2"], seen)
        act(game, 0, "move", to="H7")
        drawn = list(game.hands[1].battle)
        while game.battle:
            seat = referee.debts(game)[0].seat
            act(game, seat, "battle" if game.hands[seat].battle else "done")
        seen = game.players[1].seen_units
        assert seen == drawn and len(drawn) == 3


def test_playing_barbarians_tells_nothing_of_a_seats_own_units():
    game = position(
        phase="movement",
        markers={"G8": "village"},
        decks={"infantry": ["infantry3"]},
        egypt={"armies": ["G7"], "units": ["mounted1"]},
        germany={"units": ["infantry3"]},
    )
    game.players[1].seen_units = ["infantry3"]
    act(game, 0, "move", to="G8")
    act(game, 1, "battle", unit="infantry3")
    assert game.players[1].seen_units == ["infantry3"]


def test_a_random_loss_strikes_off_one_copy_whichever_it_was():
    game = position(
        phase="city",
        egypt={"techs": ["pottery", "writing", "monarchy"], "resources": ["silk"]},
        germany={"units": ["mounted3", "mounted3"]},
    )
    game.players[1].seen_units = ["mounted3"]
    act(game, 0, "ability", ability="monarchy", effect="kill_unit")
    assert (game.hands[1].units, game.players[1].seen_units) == (["mounted3"], [])


def test_a_hand_that_is_given_up_is_struck_off():
    game = position(
        variants=["fame_and_fortune"],
        phase="movement",
        egypt={
            "armies": ["G7"],
            "units": ["infantry1"],
            "people": ["gustavus_adolphus"],
            "pieces": {"B2": "general"},
        },
        germany={"armies": ["H7"], "units": ["infantry1"]},
    )
    game.players[0].seen_units = ["infantry1"]
    act(game, 0, "move", to="H7")
    act(game, 0, "battle_card", card="gustavus_adolphus")
    assert game.players[0].seen_units == []


def test_a_seen_unit_that_is_not_held_breaks_an_invariant():
    game = facing([], ["mounted3"], ["mounted3", "mounted3"])
    assert invariants.broken(game) == ["seat 1 lacks a unit that it was seen to keep"]


@pytest.mark.parametrize("moment", ["before", "in battle", "with the hand shown"])
def test_an_imagined_rival_holds_what_it_was_seen_to_keep(moment):
    seen = ["artillery3", "infantry3", "mounted3"]
    oracle = {"pieces": {"B2": "oracle"}} if moment == "with the hand shown" else {}
    game = facing(["infantry1"], [*seen, "infantry1", "mounted1"], seen, **oracle)
    if moment != "before":
        act(game, 0, "move", to="H7")
    view = view_of(game, 0)
    dreams = [imagine(view, Random(n)) for n in range(20)]
    for dream in dreams:
        assert not Counter(seen) - Counter([*dream.hands[1].units, *dream.hands[1].battle])
        assert invariants.broken(dream) == [] and view_of(dream, 0) == view
    if moment == "in battle":  # which of them were drawn is still a secret
        assert {"mounted3" in dream.hands[1].battle for dream in dreams} == {True, False}


def test_a_sampler_that_remembers_deals_seen_units_to_their_owner_alone():
    game = position(
        seats=["egypt", "germany", "rome"], germany={"units": ["mounted3", "infantry1"]}, rome={"units": ["infantry2"]}
    )
    game.players[1].seen_units = ["mounted3"]
    germany, rome = (ForceSampler(view_of(game, 0), seat, remembers=True) for seat in (1, 2))
    for rng in map(Random, range(20)):
        assert "mounted3" in germany.sample_rival_hand(2, rng)
        assert rome.sample_rival_hand(1, rng)[0].startswith("infantry")


@pytest.mark.parametrize(("card", "chance"), [("mounted1", 1), ("mounted3", 0)])
def test_the_odds_count_seen_units_only_when_asked(card, chance):
    game = facing(["mounted2"], [card], [card])
    forgotten = copy(game)
    forgotten.players[1].seen_units = []
    plain = odds(view_of(game, 0), "H7", 1, Random(0))
    assert plain == odds(view_of(forgotten, 0), "H7", 1, Random(0)) and 0 < plain.win < 1
    assert odds(view_of(game, 0), "H7", 1, Random(0), remembers=True).win == chance


def test_a_battle_turn_counts_seen_units_only_when_asked():
    def first_plays(card, remembers):
        game = facing([card], ["mounted1", "mounted3"], [])
        game.players[0].seen_units = [card]
        act(game, 0, "move", to="H7")
        return choose_battle_action(Seat(game, 1), Random(0), remembers=remembers).fields["unit"]

    assert first_plays("mounted1", False) == first_plays("mounted3", False)
    assert first_plays("mounted1", True) != first_plays("mounted3", True)
