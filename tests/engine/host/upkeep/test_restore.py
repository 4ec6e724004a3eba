"""What each game's channel is told after `civbot restore`."""

import pytest

from engine.host.storage.reader import DatabaseReader
from tests.engine.host.games import begin, civbot, corrupt, move, open_host

pytestmark = pytest.mark.usefixtures("no_drawing")

RESTORED = "The game was restored from a backup"


async def restore(server, backup):
    await server.env.bot.stop_serving()
    assert (await civbot("restore", backup))[0] == 0
    await server.restart()
    await server.settle()


def statuses(server):
    return [post.content.partition("🗺️")[0] for post in server.posts() if post.pinned]  # without the link to a board


async def test_the_status_and_the_call_name_whoever_is_to_move_in_the_backup(home, table):
    player, _ = await table.next_move()
    then = statuses(table)
    await civbot("backup", "then.db")
    while (await table.next_move())[0] is player:
        await move(table)
    assert len(then) == 1 and statuses(table) != then
    pings = len(table.sent_pings())
    await restore(table, "then.db")
    assert statuses(table) == then
    (call,) = table.sent_pings()[pings:]
    assert f"<@{player.actor.id}>" in call.content
    await table.restart()
    await table.wait(0)
    assert table.said().count(RESTORED) == 1 and len(table.sent_pings()) == pings + 1


async def test_a_lobby_shows_the_players_that_it_had_in_the_backup(home, server):
    anna, biel, *_ = server.players
    await anna.slash("game new")
    await civbot("backup", "then.db")
    await biel.slash("game join")
    assert str(biel.actor.id) in server.posts()[0].content
    await restore(server, "then.db")
    assert str(biel.actor.id) not in server.posts()[0].content and RESTORED in server.said()


async def test_a_damaged_game_does_not_keep_the_others_from_being_told(home, table, logged):
    table.errors_expected, table.channel = True, table.guild.create_text_channel("second")
    await table.start()
    await corrupt(table.host, 1)
    await civbot("backup", "then.db")
    await restore(table, "then.db")
    assert RESTORED in table.said() and "game 1: its channel could not be told" in logged()


async def test_the_posts_of_the_backup_are_dropped_and_no_posts_id_is_used_again(home, path, clock):
    async with open_host(path, clock) as host:
        await begin(host, 1)
        await civbot("backup", "then.db")
        await begin(host, 2)
        last = (await host.outbox.queued(2))[-1].id
    await civbot("restore", "then.db")
    with DatabaseReader.open(path) as reader:
        assert reader.posts_waiting() == 0
    async with open_host(path, clock) as host:
        assert (await host.outbox.queued(await begin(host, 2)))[0].id > last
