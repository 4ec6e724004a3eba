"""One live message has the round's news and the present call, and nobody is pinged while at the console."""

import pytest

from benchmarks import channel
from tests.cogs.server import labels
from tests.positions import position

pytestmark = pytest.mark.usefixtures("no_drawing")

MINUTE = 1 / 60
SEATS = {"egypt": {"cities": ["F3"], "armies": ["F6"]}, "germany": {"armies": ["M4"]}, "china": {"armies": ["M12"]}}


@pytest.fixture
async def table(server):
    """Anna owes her City Management, and Biel and Carla follow."""
    await server.arrange(position(seats=list(SEATS), phase="city", **SEATS))
    return server


def live(server):
    (message,) = (post for post in server.posts() if post.content.startswith(("**Your turn**", "> ")))
    return message


async def test_a_new_call_takes_the_place_of_the_answered_one(table):
    anna, biel = table.players[:2]
    old = live(table)
    await anna.slash("city arts", city="C3")
    await anna.tap_done()
    new = live(table)
    assert new.id != old.id and new == table.posts()[-1]
    assert "devotes C3 to the arts" in new.content and anna.actor.mention not in new.content
    assert (new.mentions[0].id, table.pinged()) == (biel.actor.id, [1])


async def test_the_new_call_is_sent_before_the_old_one_is_deleted(table):
    old = live(table)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await table.players[0].tap_done()
    assert live(table).id == old.id
    table.env.backend.faults.clear()
    await table.wait(MINUTE)
    assert "(🟦 Germany): City Management" in live(table).content


@pytest.mark.parametrize("status", [500, 503])
async def test_a_deletion_that_fails_is_made_up_for_after_a_restart(table, status):
    old = live(table)
    table.env.inject_error("DELETE", f"/channels/{table.channel.id}/messages/*", status=status, times=None)
    await table.players[0].tap_done()
    assert old in table.posts() and table.pinged() == [1]
    table.env.backend.faults.clear()
    await table.restart()
    await table.players[1].tap_done()
    assert "China): City Management" in live(table).content


async def test_a_call_that_a_moderator_has_deleted_holds_nothing_up(table):
    table.env.backend.delete_message(table.channel.id, live(table).id)
    await table.players[0].slash("city arts", city="C3")
    assert "devotes C3 to the arts" in live(table).content
    table.env.backend.delete_message(table.channel.id, live(table).id)
    await table.players[0].tap_done()
    assert table.pinged() == [1]


async def test_news_is_edited_into_a_young_message(table):
    sent = len(table.sent())
    await table.wait(0.5)
    await table.players[0].slash("city arts", city="C3")
    assert "devotes C3 to the arts" in live(table).content and len(table.sent()) == sent


async def test_news_waits_for_the_next_message_once_this_one_is_an_hour_old(table):
    anna, old = table.players[0], live(table)
    await table.wait(1)
    await table.restart()
    await anna.slash("city arts", city="C3")
    assert (live(table).id, live(table).content) == (old.id, old.content)
    await table.restart()
    await anna.tap_done()
    assert "devotes C3 to the arts" in live(table).content


async def test_the_call_names_all_who_owe_and_pings_only_the_newly_called(server):
    anna, biel, carla, _ = server.players
    await server.arrange(position(seats=list(SEATS), phase="city", **SEATS), pace="quick")
    await biel.tap_done()
    await server.wait(1)
    await server.players[0].slash("game replace", newcomer=server.players[3].actor, player="egypt")
    assert server.pinged() == [3]
    assert carla.actor.mention in live(server).content
    assert not any(player.actor.mention in live(server).content for player in (anna, biel))


async def test_someone_who_has_answered_is_no_longer_named(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="research", egypt={"trade": 6}, germany={"trade": 6}))
    await server.wait(3)
    pings = len(server.sent_pings())
    await anna.slash("research", tech="pottery")
    assert anna.actor.mention not in live(server).content and biel.actor.mention in live(server).content
    assert len(server.sent_pings()) == pings


async def test_the_log_keeps_the_news_that_has_left_the_channel(server):
    await server.arrange(position(phase="city"))
    await server.players[0].slash("city arts", city="C3")
    while (await server.game()).round == 1:
        await (await server.next_move())[0].tap_done()
    assert "to the arts" not in server.said() and "to the arts" in await server.players[3].slash("log")


# At the console


async def test_the_ping_comes_once_two_minutes_after_the_last_click(table):
    anna, biel = table.players[:2]
    await biel.slash("turn")
    pings = len(table.sent_pings())
    await anna.tap_done()
    assert biel.actor.mention in live(table).content
    await table.wait(1.5 * MINUTE)
    await biel.press("More")
    await table.wait(1.5 * MINUTE)
    assert table.pinged(pings) == []
    await table.wait(0.5 * MINUTE)
    assert table.pinged(pings) == [1]
    await table.wait(1)
    assert table.pinged(pings) == [1]


async def test_no_ping_comes_for_a_turn_that_was_played_meanwhile(table):
    anna, biel = table.players[:2]
    await biel.slash("turn")
    pings = len(table.sent_pings())
    await anna.tap_done()
    await biel.tap_done()
    await table.wait(1)
    assert table.pinged(pings) == [2]


async def test_the_ping_that_waits_outlives_a_restart(table):
    await table.players[1].slash("turn")
    pings = len(table.sent_pings())
    await table.players[0].tap_done()
    await table.restart()
    await table.leave_consoles()
    assert table.pinged(pings) == [1]


async def test_the_clock_starts_with_the_ping(table):
    await table.players[1].slash("turn")
    await table.players[0].tap_done()
    assert "deadline" not in live(table).content
    await table.leave_consoles()
    assert table.in_hours(48) in live(table).content


async def test_the_clock_starts_with_a_reply_that_shows_the_turn(table):
    biel = table.players[1]
    await biel.slash("turn")
    await table.players[0].tap_done()
    await table.wait(MINUTE)
    due = table.in_hours(48)
    assert due in await biel.slash("turn")
    await table.leave_consoles()
    assert table.pinged() == [1] and due in live(table).content


@pytest.mark.parametrize("pace", ["strict", "quick"])
async def test_a_four_player_round_keeps_to_its_budget(server, pace):
    rounds = await channel.play(server, channel.CIVS[:4], last_round=3, pace=pace)
    assert len(rounds) == 3
    for counts in rounds:
        assert 0 < counts["messages left, less one a battle"] <= 6
        assert 0 < counts["pictures left, less one a battle"] <= 2
        assert 0 < counts["sent: ordinary"] <= 20


async def test_a_newcomer_is_called_at_once_although_the_seats_last_player_has_just_clicked(table):
    anna, dani = table.players[0], table.players[3]
    await anna.slash("turn")
    await anna.slash("game replace", newcomer=dani.actor, player="egypt")
    assert dani.actor.mention in live(table).content and table.in_hours(48) in live(table).content


async def test_a_reminder_waits_while_its_player_is_at_the_console(table):
    await table.wait(24 - MINUTE)
    await table.players[0].slash("turn")
    pings = len(table.sent_pings())
    await table.wait(MINUTE)
    assert table.pinged(pings) == []
    await table.wait(MINUTE)
    assert table.pinged(pings) == [0]


async def test_a_reminder_stops_asking_for_a_vote_that_has_ended(table):
    await table.players[0].slash("game end")
    await table.wait(24)
    assert "your vote" in table.said()
    await table.players[1].press("No", next(post for post in table.posts() if "Agree" in labels(post)))
    assert "your vote" not in table.said()
