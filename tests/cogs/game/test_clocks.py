"""Nobody is left guessing, and nobody blocks a game. The clock is simcord's, which starts at midnight UTC."""

import asyncio
import re

import pytest

from tests.cogs.server import HOUR
from tests.cogs.test_whole_games import type_in
from tests.positions import position


def status(server):
    (pinned,) = server.channel.pinned_messages()
    return pinned.content


@pytest.fixture
async def table(server):
    """Anna owes her City Management."""
    await server.arrange(position(phase="city", egypt={"armies": ["F6"]}, germany={"armies": ["M4"]}))
    return server


async def test_one_pinned_status_stays_current_with_the_deadline(table):
    due = int(table.env.now().timestamp()) + 48 * HOUR
    assert f"(🔺 Egypt): City Management (deadline <t:{due}:R>)" in status(table)
    await table.players[0].tap_done()
    assert "(🟦 Germany): City Management" in status(table)
    assert "(🔺 Egypt):" not in status(table)


async def test_a_reminder_then_a_warning_then_a_cautious_computer(table):
    pings = len(table.sent_pings())
    await table.wait(23)
    assert len(table.sent_pings()) == pings
    await table.wait(1)
    await table.wait(12)
    assert [re.search(r"reminder|running out", ping.content)[0] for ping in table.sent_pings()[pings:]] == [
        "reminder",
        "running out",
    ]
    await table.wait(12)
    assert "Egypt has missed the deadline" in table.said()
    assert await table.debts() == [(1, "city")]
    await table.players[1].tap_done()
    assert await table.debts() == [(0, "movement")]  # the seat is still hers


async def test_reminders_wait_for_the_end_of_quiet_hours_in_ones_own_time_zone(table):
    assert "Europe/Madrid" in await table.players[0].slash("reminders", timezone="madrid", quiet_from=23, quiet_until=9)
    pings = len(table.sent_pings())
    await table.wait(24)  # 01:00 in Madrid
    await table.wait(7.5)
    assert len(table.sent_pings()) == pings
    await table.wait(0.5)
    assert len(table.sent_pings()) == pings + 1


async def test_direct_messages_are_opt_in_and_a_closed_inbox_breaks_nothing(table):
    anna, biel = table.players[:2]
    await anna.tap_done()
    assert not any("@me/channels" in request.path for request in table.env.http_requests)
    await anna.slash("reminders", dm=True)
    await biel.tap_done()
    await table.leave_consoles()
    direct = anna.actor.user.dm_channel.last_message.content
    assert "is calling you" in direct and direct.endswith(f"/channels/{table.guild.id}/{table.channel.id}")
    table.env.inject_error("POST", f"/channels/{anna.actor.user.dm_channel.id}/messages", status=403, code=50007)
    await table.wait(24)
    assert "reminder" in table.pings()[-1].content
    assert await table.host.outbox.queued((await table.hosted()).id) == []


async def test_after_repeated_misses_the_computer_keeps_the_seat_until_its_owner_returns(table):
    anna, biel = table.players[:2]
    await table.wait(48)
    await biel.tap_done()
    await table.wait(48)
    assert "computer holds the seat" in table.said()
    assert "(away" in status(table)
    await anna.slash("turn")
    await anna.press("I'm back")
    assert "(away" not in status(table)


async def test_the_game_pauses_when_everyone_has_gone_quiet(table):
    await table.wait(48)
    await table.wait(48)
    before = await table.game()
    assert "Everyone has gone quiet" in table.said()
    await table.wait(500)
    assert await table.game() == before
    await table.players[1].slash("turn")
    assert "You owe: City Management" in await table.players[1].press("Resume")


async def test_time_while_the_bot_was_down_counts_against_nobody(table):
    await table.wait(40)
    await table.restart(down_for=100)
    await table.wait(7)
    assert await table.debts() == [(0, "city")]
    await table.wait(1)
    assert await table.debts() == [(1, "city")]


async def test_time_cut_off_from_discord_counts_against_nobody(table):
    for event, hours in (("shard_disconnect", 100), ("shard_resumed", 47)):
        with table.env.time_context():
            table.env.bot.dispatch(event, 0)
            await asyncio.sleep(0)
        await table.wait(hours)
        assert await table.debts() == [(0, "city")]
    await table.wait(1)
    assert await table.debts() == [(1, "city")]


async def test_pause_stops_play_and_clocks_and_anyone_resumes(table):
    anna, biel = table.players[:2]
    await anna.slash("game pause")
    assert "paused" in await anna.slash("city arts")
    await table.wait(100)
    await biel.slash("game resume")
    await table.wait(47)
    assert await table.debts() == [(0, "city")]


async def test_extend_gives_more_time_but_only_once_to_oneself(table):
    anna, biel = table.players[:2]
    await anna.slash("game extend", time="1d")
    assert "already extended" in await anna.slash("game extend")
    assert "not a time" in await biel.slash("game extend", time="soon")
    await biel.slash("game extend", time="2h")
    await biel.slash("game settings", reminders="12h")
    await table.wait(73)
    assert await table.debts() == [(0, "city")]
    await table.wait(1)
    assert await table.debts() == [(1, "city")]


async def test_a_vote_can_remove_the_deadline(table):
    assert "takes the table's vote" in await table.players[1].slash("game settings", deadline="none", reminders="none")
    await table.players[0].press("Agree", table.posts()[-1])
    assert "No deadline. No reminders" in await table.players[1].slash("game settings")
    pings = len(table.sent_pings())
    await table.wait(1000)
    assert (await table.debts(), len(table.sent_pings())) == ([(0, "city")], pings)


async def test_a_holiday_lends_the_seat_to_the_computer_and_ends_by_itself(table):
    await table.players[0].slash("game holiday", days=1)
    assert await table.debts() == [(1, "city")]
    await table.wait(24)
    assert "Egypt's player is back" in table.said()


async def test_a_replacement_gets_the_secrets_and_the_one_replaced_loses_them(server):
    anna, biel, carla = server.players[:3]
    await server.arrange(position(phase="city", egypt={"cards": ["sabotage"]}))
    await anna.slash("turn")
    old_console = anna.screen
    assert "not missed a deadline" in await biel.slash("game replace", newcomer=carla.actor, player="egypt")
    assert "already has a seat" in await anna.slash("game replace", newcomer=biel.actor)
    await anna.slash("game replace", newcomer=carla.actor)
    assert "Sabotage" in await carla.slash("hand")
    assert anna.actor.mention not in status(server)
    assert [user.id for user in server.pings()[-1].mentions] == [carla.actor.id]
    assert "no seat" in await anna.press("Hand", old_console)


async def test_the_table_can_vote_to_replace_someone_who_has_vanished(server):
    _, biel, carla, dani = server.players
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city"))
    await server.wait(48)
    await biel.slash("game replace", newcomer=dani.actor, player="egypt")
    assert "no seat" in await dani.slash("hand")
    await carla.press("Agree", server.posts()[-1])
    assert (await server.hosted()).seat_of(dani.actor.id) == 0


async def test_resigning_leaves_a_computer_in_the_seat_and_the_last_to_resign_ends_the_game(table):
    for player, after in zip(table.players, ("running", "ended"), strict=False):
        await player.slash("game resign")
        await player.press("Resign")
        match = (await table.hosted()).match
        assert (match.status, match.controls[0].computer) == (after, "strong")


async def test_games_lists_those_waiting_for_me_first(table):
    anna, biel = table.players[:2]
    first, table.channel = table.channel, table.guild.create_text_channel("other")
    await table.arrange(position(phase="city", turn="germany"))
    assert (await biel.slash("games")).startswith(f"▶️ {table.channel.mention}")
    assert (await anna.slash("games")).startswith(f"▶️ {first.mention}")


async def test_a_game_reaches_a_victory_although_one_player_never_answers(server):
    rich = {"tokens": {"sheet": 11}, "techs": ["democracy"], "trade": 27}
    await server.arrange(position(squares={"B2 B3 B4 C2 C4 D2": "D"}, egypt=rich))
    for turn in range(200):
        player, action = await server.next_move(among=[0])
        if (await server.game()).result:
            break
        await (type_in(player, action) if player else server.wait(48))
        if turn == 5:
            await server.restart(down_for=3)
    assert (await server.game()).result.victory
    assert "Germany has missed" in server.said()


async def test_a_holiday_protects_the_seat_and_wakes_a_game_that_everyone_left(table):
    anna, biel, carla = table.players[:3]
    await biel.slash("game holiday", days=3)
    assert "on holiday" in await anna.slash("game replace", newcomer=carla.actor, player=biel.actor.mention)
    await anna.slash("game holiday", days=1)
    assert (await table.hosted()).match.status == "paused"
    await table.wait(24)
    match = (await table.hosted()).match
    assert (match.status, match.present) == ("running", [0])


async def test_a_missed_defence_does_not_cost_the_defender_its_own_movement(server):
    germany = {"armies": ["L6", "M4"], "units": ["infantry2", "mounted2"]}
    await server.arrange(position(phase="movement", egypt={"armies": ["K6"]}, germany=germany))
    await server.players[0].slash("move", to="L6")
    await server.players[0].press("Attack L6")
    await server.wait(48)
    assert "Germany beats 🔺 Egypt on L6" in server.said()
    await server.players[0].tap_done()
    assert await server.debts() == [(1, "movement")]


async def test_an_offer_lapses_without_shortening_or_showing_in_its_partners_deadline(server):
    germany = {"techs": ["horseback_riding"], "resources": ["silk"]}
    await server.arrange(position(egypt={"trade": 3, "scouts": ["F3"]}, germany=germany))
    await server.players[0].slash("trade offer", give="3 trade")
    await server.players[0].tap_done()
    assert f"<t:{int(server.env.now().timestamp()) + 48 * HOUR}:R>" in status(server)
    await server.wait(8)
    assert ((await server.game()).offers, await server.debts()) == ([], [(1, "trade")])


async def test_a_turn_is_not_taken_out_of_the_hands_of_someone_playing_it(table):
    await table.wait(47.95)
    await table.players[0].slash("city arts")
    await table.wait(0.2)
    assert await table.debts() == [(0, "city")]
    await table.wait(0.1)
    assert await table.debts() == [(1, "city")]
