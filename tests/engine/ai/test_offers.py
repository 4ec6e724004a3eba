"""Which offers `expert` finds, and which it takes back."""

from random import Random

import pytest

from engine import referee
from engine.ai.agent import Seat
from engine.ai.expert.offers import choose_offer, choose_withdrawal
from engine.model.actions import Action
from engine.model.state import copy
from engine.views import imagine, view_of
from tests.positions import position

LIBRARIES = dict.fromkeys(("B2", "C2", "D2", "B3", "D3", "B4"), "library")


def table(egypt=None, germany=None, **more):
    """Return a position in which Germany has incense that only Egypt's Currency can use."""
    return position(
        **{"phase": "city", "turn": "germany", **more},
        egypt={"techs": ["currency", "chivalry"], "trade": 20, "pieces": LIBRARIES, **(egypt or {})},
        germany={"resources": ["incense"], **(germany or {})},
    )


def offered(game, refused=()):
    """Make Germany's offer to Egypt, and return it."""
    if action := choose_offer(Seat(game, 1), [0], refused):
        referee.apply(game, 1, action)
        return game.offers[-1]
    return None


def test_it_sells_a_resource_that_only_the_partner_can_use():
    deal = offered(table())
    assert (deal.give, set(deal.want), deal.promise) == (["incense"], {"trade"}, "")


def test_it_swaps_resources_that_each_side_can_use():
    game = table({"resources": ["iron"], "trade": 0, "techs": ["currency"]}, {"techs": ["ballistics"]})
    deal = offered(game)
    assert (deal.give, deal.want) == (["incense"], ["iron"])


def test_it_shows_the_face_of_a_marker():
    deal = offered(table(germany={"resources": [], "markers": ["hut.incense"]}))
    assert (deal.give, deal.shown) == (["hut.incense"], True)


@pytest.mark.parametrize(
    ("egypt", "germany"),
    [
        pytest.param({"techs": []}, {}, id="the partner has no use for it"),
        pytest.param({}, {"techs": ["currency", "chivalry"]}, id="it needs it itself"),
        pytest.param({"resources": ["iron"], "trade": 0}, {"techs": ["ballistics"]}, id="the partner gains far more"),
        pytest.param({"trade": 1}, {}, id="the partner cannot pay enough"),
        pytest.param({"tokens": {"sheet": 13}}, {}, id="the partner is near victory"),
        pytest.param({}, {"tokens": {"sheet": 13}}, id="it is near victory itself"),
    ],
)
def test_it_makes_no_offer_when(egypt, germany):
    assert offered(table(egypt, germany)) is None


def test_the_partners_secrets_make_no_difference():
    game = table({"markers": ["hut.incense", "hut.incense"], "cards": ["drought"]})
    twins = [imagine(view_of(game, 1), Random(n)) for n in range(6)]
    expected = choose_offer(Seat(game, 1), [0])
    assert expected and all(choose_offer(Seat(twin, 1), [0]) == expected for twin in twins)


def test_it_makes_no_offer_while_one_stands():
    assert offered(game := table()) and offered(game) is None


def test_a_refused_resource_rests_for_three_rounds_and_refused_terms_never_return():
    first = offered(table(round=2))
    assert offered(table(round=5), [(2, first)]) is None
    later = offered(table(round=6), [(2, first)])
    assert later.give == first.give and later.want != first.want


CHANGES = {
    "spent": lambda game: game.players[1].resources.clear(),
    "partner near victory": lambda game: game.players[0].tokens.update(sheet=13),
    "needed": lambda game: game.players[1].techs.extend(["currency", "chivalry"]),
    "partner cannot pay": lambda game: setattr(game.players[0], "trade", 0),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_withdraws_an_offer_that_no_longer_fits_but_keeps_its_word_if_it_safely_can(change):
    deal = offered(game := table())
    referee.apply(agreed := copy(game), 0, Action("accept", {"offer": deal.id}))
    assert choose_withdrawal(Seat(game, 1)) is None
    for each in (game, agreed):
        CHANGES[change](each)
    assert choose_withdrawal(Seat(game, 1)) == Action("withdraw", {"offer": deal.id})
    assert bool(choose_withdrawal(Seat(agreed, 1))) == (change in ("spent", "partner near victory"))
