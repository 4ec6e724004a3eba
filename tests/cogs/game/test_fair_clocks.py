"""Nobody loses time, a seat or a secret to a clock that they could not see. Each test begins at midnight UTC."""

import asyncio

import pytest

from engine.host.match.state import Playing
from tests.cogs.console.test_interrupts import city_phase
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")

MINUTE = 1 / 60


@pytest.fixture
async def table(server):
    """Anna owes her City Management, with 48 hours."""
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}, germany={"armies": ["M4"]}))
    return server


async def presence(server, seat):
    return (await server.hosted()).match.controls[seat].presence


async def test_one_player_cannot_shorten_the_deadline_even_by_pausing(table):
    anna, biel = table.players[:2]
    await biel.slash("game settings", deadline="1h")
    await biel.slash("game pause")
    await biel.slash("game resume")
    await table.wait(2)
    assert table.in_hours(46) in await anna.slash("turn")


async def test_an_agreed_deadline_is_for_the_next_clock_only(table):
    anna, biel = table.players[:2]
    await biel.slash("game settings", deadline="1h")
    await anna.press("Agree", table.pings()[-1])
    assert table.in_hours(48) in await anna.slash("turn")
    await anna.tap_done()
    assert table.in_hours(1) in await biel.slash("turn")


async def test_a_deadline_for_a_game_without_one_passes_after_a_silent_week(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city"), deadline="none")
    await biel.slash("game settings", deadline="1h")
    await server.wait(7 * 24 - 1)
    assert "<t:" not in await anna.slash("turn")
    await server.wait(1)
    assert server.in_hours(1) in server.pings()[-1].content and server.pinged() == [0]


async def test_neither_a_pause_nor_the_same_deadline_adds_time(table):
    anna = table.players[0]
    await table.wait(40)
    await anna.slash("game pause")
    await table.wait(5)
    await anna.slash("game resume")
    await anna.slash("game settings", deadline="48h")
    assert table.in_hours(8) in await anna.slash("turn")


async def test_a_restart_during_an_outage_counts_against_nobody(table):
    with table.env.time_context():
        table.env.bot.dispatch("shard_disconnect", 0)
        await asyncio.sleep(0)
    await table.wait(100)
    await table.restart()
    assert table.in_hours(48) in await table.players[0].slash("turn")


@pytest.fixture
async def offered(server):
    """Biel has an offer to answer, in Trade."""
    await server.arrange(position(egypt={"trade": 3, "scouts": ["F3"]}))
    await server.players[0].slash("trade offer", give="3 trade")
    await server.wait(20)  # no part of the offer's time
    await server.players[0].tap_done()
    return server


async def test_the_ping_for_trade_names_the_offer_and_its_time_and_both_read_that_it_lapsed(offered):
    ping = offered.pings()[-1].content
    assert "An offer is waiting" in ping and offered.in_hours(8) in ping
    await offered.wait(8)
    for player in offered.players[:2]:
        text = await player.slash("turn")
        assert "has lapsed without an answer" in text and "decline" not in text


async def test_accepting_without_pressing_done_is_no_miss(offered):
    await offered.players[1].slash("trade accept", offer=(await offered.game()).offers[0].id)
    assert "trade" in [kind for _, kind in await offered.debts()]
    await offered.wait(48)
    assert (await offered.game()).phase == "city" and "missed" not in offered.ever_said()
    assert await presence(offered, 1) == Playing()


async def test_a_deadline_that_finds_only_done_left_is_no_miss(table):
    anna, biel, carla = table.players[:3]
    await anna.slash("city arts")
    await table.wait(49)
    assert await table.debts() == [(1, "city")] and "missed" not in table.ever_said()
    assert "not missed a deadline" in await biel.slash("game replace", newcomer=carla.actor, player="egypt")


async def test_an_interrupt_can_be_extended(server):
    await server.arrange(city_phase())
    await server.players[0].slash("city arts", city="C3")
    assert "extends the deadline" in await server.players[1].slash("game extend", time="1d")
    assert server.in_hours(32) in server.players[1].text


async def test_a_miss_and_a_takeover_ping_their_player(table):
    for words in ("has missed the deadline", "computer holds the seat"):
        pings = len(table.sent_pings())
        await table.wait(48)
        (alert,) = (ping for ping in table.sent_pings()[pings:] if words in ping.content)
        assert alert.notified == [table.players[0].actor.id]
        await table.players[1].tap_done()


async def test_a_game_that_pauses_itself_pings_everyone_and_again_ever_more_seldom(table):
    await table.wait(48)
    await table.wait(48)
    assert "Everyone has gone quiet" in table.pings()[-1].content and table.pinged() == [0, 1]
    reminded = []
    for week in range(1, 8):
        pings = len(table.sent_pings())
        await table.wait(7 * 24)
        reminded += [week] * (table.pinged(pings) == [0, 1])
    assert reminded == [1, 3, 7]


async def test_a_live_evening_has_deadlines_in_minutes_and_three_for_an_interrupt(server):
    anna, biel = server.players[:2]
    assert "from 5 minutes" in await anna.slash("game new", deadline="4m")
    await server.arrange(city_phase(), deadline="5m")
    assert server.in_hours(5 * MINUTE) in await anna.slash("turn")
    await anna.slash("city arts", city="C3")
    assert server.in_hours(3 * MINUTE) in await biel.slash("turn")


@pytest.mark.parametrize("sleeper", [1, 2], ids=["holder", "pinged only"])
async def test_an_interrupt_skips_the_quiet_hours_of_all_who_are_pinged_and_a_lost_chance_is_told(server, sleeper):
    await server.arrange(city_phase())
    await server.players[sleeper].slash("reminders", quiet_from=23, quiet_until=8)
    await server.wait(23)
    await server.players[0].slash("city arts", city="C3")
    assert server.in_hours(9 + 8) in server.pings()[-1].content
    await server.wait(16.9)
    assert await server.debts() == [(1, "respond")]
    await server.wait(0.1)
    assert "Your time to respond to this ran out" in await server.players[1].slash("turn")
    assert "ran out" not in await server.players[2].slash("turn") + server.ever_said()


async def test_quiet_hours_add_one_deadline_at_most(server):
    await server.arrange(city_phase(), deadline="1h")
    await server.players[1].slash("reminders", quiet_from=0, quiet_until=8)
    await server.players[0].slash("city arts", city="C3")
    assert server.in_hours(1 + 10 * MINUTE) in server.pings()[-1].content


async def test_a_defender_who_answers_each_card_in_ten_hours_misses_nothing(server):
    units = {
        "armies": ["K6", "K6", "K6"],
        "techs": ["masonry"],
        "units": ["infantry1", "infantry2", "infantry3", "mounted1", "mounted2"],
    }
    germany = {"armies": ["L6", "L6"], "units": ["artillery1", "artillery2", "artillery3", "mounted3", "infantry2"]}
    await server.arrange(position(phase="movement", egypt=units, germany=germany))
    await server.players[0].slash("move", to="L6", figures="2 armies")
    await server.players[0].press("Attack L6")
    cards = 0
    while (await server.game()).battle and (debt := (await server.debts())[0])[1] == "battle":
        cards += debt[0]
        await server.wait(10 * debt[0])
        player, action = await server.next_move()
        await player.slash("turn")
        await player.tap_through(action)
    assert cards == 5 and "missed" not in server.ever_said()


async def test_a_second_seat_for_one_person_takes_a_vote(server):
    anna, biel, carla, dani = server.players
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city"))
    await anna.slash("game replace", newcomer=dani.actor)
    await biel.slash("game replace", newcomer=anna.actor)
    assert "has played 🔺 Egypt" in server.pings()[-1].content and {2, 3} <= set(server.pinged())
    assert "no seat" in await anna.slash("hand")
    for voter in (carla, dani):
        await voter.press("Agree", server.pings()[-1])
    assert (await server.hosted()).seat_of(anna.actor.id) == 1


async def test_no_clock_runs_until_discord_has_been_reached(table):
    """As after a start: the courier is loaded, and the bot is not ready yet."""
    with table.env.time_context():
        await table.env.bot.get_cog("Courier").cog_load()
        table.env.bot.get_cog("Courier").ticking.cancel()
    await table.wait(100)
    with table.env.time_context():
        table.env.bot.dispatch("ready")
        await asyncio.sleep(0)
    await table.wait(1)
    assert table.in_hours(47) in await table.players[0].slash("turn")
