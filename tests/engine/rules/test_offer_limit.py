import pytest
from msgspec.structs import replace

from engine import invariants, referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.messages import Refused
from tests.engine.playouts import load, save
from tests.positions import position

AGREED = ["egypt offer partner=germany give1=trade give1_count=1 want1=none", "germany accept"]
SEATS = ["egypt", "germany", "america"]


def gift(partner):
    return Action(
        "offer", {"partner": str(partner), "give1": "trade", "give1_count": "2", "give2": "none", "want1": "none"}
    )


def with_offers(agreed):
    return position(seats=SEATS, phase="research", egypt={"trade": 20}, germany={"trade": 2}, play=AGREED * agreed)


def test_an_eleventh_offer_is_refused_with_the_limit():
    game = with_offers(10)
    with pytest.raises(Refused, match=r"no-too-many-offers.*10"):
        referee.apply(game, 0, gift(2))
    assert Choices(game, 0).refusal(Action("offer")).key == "no-too-many-offers"
    assert Choices(game, 1).possible(gift(0))


def test_at_the_limit_an_unanswered_offer_can_still_be_replaced():
    game = with_offers(9)
    referee.apply(game, 0, gift(2))
    referee.apply(game, 0, gift(2))
    assert len(game.offers) == 10
    assert not Choices(game, 0).possible(gift(1))


def test_a_saved_game_over_the_limit_settles_all_its_deals():
    game = with_offers(1)
    game.offers = [replace(game.offers[0], id=str(n)) for n in range(15)]
    game = load(save(game))
    assert invariants.broken(game) == []
    while game.phase != "trade":
        referee.apply(game, referee.debts(game)[0].seat, Action("done"))
    assert ([player.trade for player in game.players], game.offers) == ([5, 17, 0], [])
