"""An offer pings its partner when it is made, and the ping tells the table nothing else."""

import pytest

from engine.choices import Choices
from engine.host.match import play
from engine.model.actions import Action
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")

SEATS = {"egypt": {"trade": 9, "armies": ["F6"]}, "germany": {"trade": 9}, "china": {"trade": 9}}


@pytest.fixture
async def table(server):
    await server.arrange(position(seats=list(SEATS), phase="city", **SEATS))
    return server


def offer_pings(server):
    return [ping for ping in server.sent_pings() if "You have an offer" in ping.content]


async def offer(player, trade=7):
    await player.slash("trade offer", partner="china", give=f"{trade} trade", promise="no war")


async def answer(player, how):
    await player.slash(f"trade {how}", offer=(await player.server.game()).offers[0].id)


async def test_the_ping_names_neither_sender_nor_terms_and_leads_to_the_offer(table):
    anna, biel, carla, _ = table.players
    await offer(anna)
    ping = table.pings()[-1]
    assert (ping.content, table.pinged()) == (f"{carla.actor.mention} 🤝 You have an offer.", [2])
    assert "no war" in await carla.press("Read it privately", ping)
    assert "no war" not in await biel.press("Read it privately", ping) + table.ever_said()


async def test_it_comes_once_a_phase_for_each_sender(table):
    anna, biel, carla, _ = table.players
    await offer(anna)
    await answer(carla, "decline")
    await offer(anna, 6)
    assert len(offer_pings(table)) == 1
    await offer(biel)
    assert len(offer_pings(table)) == 2
    await answer(carla, "decline")
    for player in (anna, biel, carla):
        await player.tap_done()
    assert len(offer_pings(table)) == 2
    await offer(anna, 5)
    assert len(offer_pings(table)) == 3


async def test_it_waits_for_the_end_of_quiet_hours(table):
    await table.players[2].slash("reminders", timezone="UTC", quiet_from=23, quiet_until=8)
    await offer(table.players[0])  # at midnight
    await table.wait(7.9)
    assert offer_pings(table) == []
    await table.wait(0.1)
    assert len(offer_pings(table)) == 1


async def test_an_offer_withdrawn_in_the_night_wakes_nobody(table):
    await table.players[2].slash("reminders", timezone="UTC", quiet_from=23, quiet_until=8)
    await offer(table.players[0])
    await answer(table.players[0], "withdraw")
    await table.wait(9)
    assert offer_pings(table) == []


async def test_a_computers_offer_does_not_ping(server):
    await server.arrange(position(phase="city", germany={"trade": 9}), computers=["easy"])
    with server.env.time_context():
        async with server.host.change((await server.hosted()).id) as change:
            play.act_for(change, 1, Choices(change.match.game, 1).complete(Action("offer", {"promise": "peace"})))
    await server.settle()
    assert (await server.game()).offers and offer_pings(server) == []


@pytest.mark.parametrize("answered", [True, False])
async def test_it_goes_with_the_next_post_once_the_offer_is_answered(table, answered):
    await offer(table.players[0])
    if answered:
        await answer(table.players[2], "decline")
    await table.players[0].tap_done()
    assert ("You have an offer" in table.said()) != answered


@pytest.fixture
async def in_trade(server):
    """Trade waits for Egypt alone, so an offer calls its partner back."""
    egypt = {"trade": 9, "techs": ["horseback_riding"], "resources": ["silk"]}
    await server.arrange(position(seats=list(SEATS), phase="trade", egypt=egypt))
    assert await server.debts() == [(0, "trade")]
    return server


async def test_a_call_back_to_trade_waits_for_the_end_of_quiet_hours(in_trade):
    carla = in_trade.players[2]
    await carla.slash("reminders", timezone="UTC", quiet_from=23, quiet_until=8)
    pings = len(in_trade.sent_pings())
    await offer(in_trade.players[0])
    await in_trade.wait(7.9)
    assert 2 not in in_trade.pinged(pings)
    await in_trade.wait(0.1)
    assert "no war" in await carla.press("Read it privately", in_trade.pings()[-1])


async def test_a_second_call_back_by_one_sender_pings_only_when_it_has_held_up_trade_for_an_hour(in_trade):
    anna, pings = in_trade.players[0], len(in_trade.sent_pings())
    await offer(anna)
    await answer(anna, "withdraw")
    await offer(anna, 6)
    await in_trade.wait(0.9)
    assert in_trade.pinged(pings).count(2) == 1
    await in_trade.wait(0.1)
    assert in_trade.pinged(pings).count(2) == 2
