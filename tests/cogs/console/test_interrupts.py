"""Egypt acts. Germany really holds an answer, America only might, and China plainly cannot."""

import pytest

from engine.host.match.state import Playing
from tests.cogs.server import labels, widgets
from tests.engine.host.games import post_button
from tests.positions import position

SEATS = ["egypt", "germany", "america", "china"]


def city_phase(holder="hut.spy", **keys):
    return position(
        seats=SEATS,
        phase="city",
        egypt={"cities": ["F3"], "cards": ["despot_day"]},
        germany={"techs": ["writing"], "markers": [holder]},
        america={"techs": ["writing"], "markers": ["hut.silk"]},
        **keys,
    )


async def test_no_window_opens_when_nobody_really_can_respond(server):
    await server.arrange(city_phase(holder="hut.wheat"))
    pings = len(server.sent_pings())
    await server.players[0].slash("city arts", city="C3")
    assert ((await server.game()).players[0].culture, len(server.sent_pings())) == (1, pings)


async def test_a_window_pings_all_who_might_tells_each_privately_and_survives_a_restart(server):
    anna, biel, carla, dani = server.players
    await server.arrange(city_phase())
    await anna.slash("city arts", city="C3")
    ping = server.pings()[-1]
    assert {user.id for user in ping.mentions} == {biel.actor.id, carla.actor.id}
    assert "Waiting for 🟦 Germany" not in "".join(
        [await dani.slash("turn"), await anna.slash("turn"), await carla.slash("turn")]
    )
    waiting = (await dani.slash("game status")).partition("**Waiting for**")[2]
    assert "Germany" not in waiting

    await server.restart()
    assert "nothing to respond with" in await carla.press("Can I respond?", ping)
    assert "You can respond" in await biel.press("Can I respond?", ping)
    await biel.press("Use an ability")
    await biel.pick("writing")
    assert "The action of 🔺 Egypt's city on C3 is cancelled" in server.said()
    assert (await server.game()).players[0].culture == 0


async def test_an_old_button_still_waves_through_the_rest_of_a_part(server):
    anna, biel = server.players[:2]
    await server.arrange(city_phase())
    await anna.slash("city arts", city="C3")
    await biel.slash("turn")
    passes = next(each["custom_id"] for each in widgets(biel.screen) if each.get("label") == "Let it pass")
    await biel.press("Old", await post_button(server, passes.replace(":pass:", ":wave:")))
    await anna.slash("city arts", city="F3")
    assert (await server.game()).players[0].culture == 2


async def test_the_acting_seat_goes_on_while_a_window_is_open(server):
    anna, biel = server.players[:2]
    await server.arrange(city_phase())
    await anna.slash("city arts", city="C3")
    assert "planning ahead" in anna.text
    await anna.press("Arts F3")
    await anna.tap_done()
    for _ in range(2):
        await biel.slash("done")
    assert ((await server.game()).players[0].culture, await server.debts()) == (2, [(1, "city")])


@pytest.mark.parametrize(("order", "asked"), [("always", True), ("targeted", False), ("never", False)])
async def test_standing_orders_for_a_play_aimed_at_nobody(server, order, asked):
    await server.arrange(city_phase())
    await server.players[1].slash("orders")
    await server.players[1].pick(order)
    await server.players[0].slash("city arts", city="C3")
    assert (await server.debts() == [(1, "respond")]) == asked


async def test_only_when_i_am_the_target_asks_then(server):
    await server.arrange(position(egypt={"cards": ["citizens_revolt_1"]}, germany={"cards": ["jousting_tourney"]}))
    await server.players[1].slash("orders")
    await server.players[1].pick("targeted")
    await server.players[0].slash("card", card="citizens_revolt_1")
    assert await server.debts() == [(1, "respond")]


async def test_a_window_lapses_early_without_naming_or_blaming_anyone(server):
    await server.arrange(city_phase())
    await server.players[0].slash("city arts", city="C3")
    pings = len(server.sent_pings())
    await server.wait(7)
    assert (await server.debts(), len(server.sent_pings())) == ([(1, "respond")], pings)
    await server.wait(1)
    hosted = await server.hosted()
    assert (hosted.match.game.players[0].culture, hosted.match.controls[1].presence) == (1, Playing())
    assert "missed" not in server.ever_said()


async def test_sealed_windows_open_on_public_facts_and_pass_after_a_delay(server):
    await server.arrange(city_phase(holder="hut.wheat", variants=["sealed_interrupts"]))
    await server.players[0].slash("city arts", city="C3")
    assert await server.debts() == [(1, "respond"), (2, "respond")]
    delays = {each.due for each in (await server.hosted()).match.window.passes}
    assert len(delays) == 2
    await server.wait(2)
    assert (await server.game()).players[0].culture == 1


async def test_consent_is_asked_in_the_console(server):
    await server.arrange(position(egypt={"cards": ["citizens_revolt_1"]}, germany={"pieces": {"M2": "united_nations"}}))
    await server.players[0].slash("card", card="citizens_revolt_1")
    await server.players[1].press("Play", server.pings()[-1])
    assert labels(server.players[1].screen)[:2] == ["Allow it", "Forbid it"]
    await server.players[1].press("Forbid it")
    assert (await server.game()).hands[0].cards == ["citizens_revolt_1"]


async def test_reminders_do_not_give_the_holder_away_even_by_leaving_it_out(server):
    await server.arrange(city_phase(), pace="quick", deadline="none")
    await server.players[0].slash("city arts", city="C3")
    assert "nothing to respond with" in await server.players[2].slash("turn")
    pings = len(server.sent_pings())
    await server.wait(24)
    orders, window = (set(ping.notified) for ping in server.sent_pings()[pings:])
    assert orders == {player.actor.id for player in server.players}
    assert window == {player.actor.id for player in server.players[1:3]}


async def test_setting_a_deadline_frees_a_window_that_had_none(server):
    await server.arrange(city_phase(), deadline="none")
    await server.players[0].slash("city arts", city="C3")
    await server.players[0].slash("game settings", deadline="6h")
    await server.wait(7 * 24)  # the silent holder does not vote either
    assert (await server.game()).players[0].culture == 0
    await server.wait(1)
    assert (await server.game()).players[0].culture == 1


async def test_a_holder_who_is_never_asked_does_not_show_by_closing_undo(server):
    await server.arrange(city_phase())
    await server.players[1].slash("orders")
    await server.players[1].pick("never")
    await server.players[0].slash("city arts", city="C3")
    assert "Undo" in labels(server.players[0].screen)


async def test_an_answer_that_waits_for_another_holder_is_acknowledged(server):
    holds = {"techs": ["writing"], "markers": ["hut.spy"]}
    await server.arrange(position(seats=SEATS[:3], phase="city", germany=holds, america=holds))
    await server.players[0].slash("city arts")
    text = await server.players[2].slash("ability", ability="writing")
    assert "Your answer is in" in text and "nothing to respond with" not in text
