import logging

import pytest

from tests.cogs.server import labels
from tests.positions import position


def consoles(server):
    return [message.id for message in server.env.backend.messages[server.channel.id].values() if message.is_ephemeral]


@pytest.fixture
async def anna(server):
    """A player with an open console, and no other private reply in the channel."""
    await server.arrange(position(phase="city"))
    for old in consoles(server):
        server.env.backend.delete_message(server.channel.id, old)
    await server.players[0].slash("turn")
    return server.players[0]


async def test_the_newest_console_is_edited_in_place(server, anna):
    opened = anna.screen.id
    await anna.press("Hand")
    await anna.press("Back to my turn")
    assert consoles(server) == [anna.screen.id] == [opened]


async def test_a_console_that_talk_has_pushed_up_is_replaced_below_it(server, anna):
    talk = await server.players[1].actor.send(server.channel, "good luck")
    assert "Standing forces" in await anna.press("Hand")
    replacement = anna.screen.id
    assert replacement > talk.id
    await anna.press("Back to my turn")
    assert consoles(server) == [anna.screen.id] == [replacement]


async def test_a_newer_message_that_was_deleted_replaces_the_console_at_most_once(server, anna):
    talk = await server.players[1].actor.send(server.channel, "oops")
    server.env.backend.delete_message(server.channel.id, talk.id)
    await anna.press("Hand")
    second = anna.screen.id
    await anna.press("Back to my turn")
    assert consoles(server) == [anna.screen.id] == [second]


async def test_a_button_in_the_channel_deletes_nothing(server, anna):
    ping = server.pings()[-1]
    await server.players[1].actor.send(server.channel, "good luck")
    await anna.press(labels(ping)[0], ping)
    assert ping.id in [post.id for post in server.posts()]


async def test_an_old_console_that_cannot_be_deleted_costs_no_answer(server, anna):
    await server.players[1].actor.send(server.channel, "good luck")
    server.env.inject_error("DELETE", "/webhooks/*", status=404, code=10008)
    assert "Standing forces" in await anna.press("Hand")
    assert len(consoles(server)) == 2


async def test_the_old_console_stays_if_the_new_one_cannot_be_sent(server, anna, caplog):
    server.errors_expected = True
    opened = anna.screen.id
    await server.players[1].actor.send(server.channel, "good luck")
    server.env.inject_error("POST", "/webhooks/*", status=403, code=50001)
    assert "Sorry" in await anna.press("Hand")
    assert consoles(server) == [opened]
    assert [record.levelno for record in caplog.records].count(logging.ERROR) == 1
