"""The draft of civilizations, a house rule."""

from random import Random

import pytest

from engine import invariants, referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.model.actions import Action
from engine.model.messages import Refused
from engine.model.state import Variants
from engine.views import view_of

TABLES = [(2, []), (4, []), (4, ["learning"]), (5, ["wisdom_and_warfare", "fame_and_fortune"])]


@pytest.mark.parametrize("agent", ["random", "easy", "strong", "expert"])
@pytest.mark.parametrize(("seats", "names"), TABLES)
def test_each_seat_picks_in_reverse_turn_order_and_plays_what_it_picked(seats, names, agent):
    game, events = referee.new_game(f"draft {agent}", [None] * seats, Variants.named(["draft", *names]))
    (pool,) = (list(event.args["civs"]) for event in events if event.key == "draft-begun")
    picked, rng = {}, Random(0)
    assert len(set(pool)) == seats + 1 or "learning" in names
    for seat in reversed(game.order()):
        assert [(debt.seat, debt.kind) for debt in referee.debts(game)] == [(seat, "choose_civ")]
        assert not view_of(game, None).land
        for taken in picked.values():
            with pytest.raises(Refused):
                referee.apply(game, seat, Action("choose_civ", {"civ": taken}))
        action = AGENTS[agent](Seat(game, seat), rng)
        events = referee.apply(game, seat, action)
        picked[seat] = action.fields["civ"]
        assert (events[0].key, events[0].args) == ("civ-drafted", {"number": seat + 1, "civ": picked[seat]})
        assert len({player.civ for player in game.players}) == seats
    assert set(picked.values()) <= set(pool)
    assert [player.civ for player in game.players] == [picked[seat] for seat in game.seats]
    while game.phase == "setup":
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, AGENTS[agent](Seat(game, seat), rng))
    assert not invariants.broken(game)


@pytest.mark.parametrize(
    ("civs", "names", "key"),
    [(["rome", None], [], "no-civs-are-drafted"), ([None, None], ["advanced_setup"], "no-draft-and-advanced-setup")],
)
def test_a_draft_goes_with_no_other_way_to_get_a_civilization(civs, names, key):
    with pytest.raises(Refused, match=key):
        referee.new_game("", civs, Variants.named(["draft", *names]))
