"""Discord at its worst: the game goes on, and what it owes the channel arrives in order or is given up."""

import aiohttp
import discord
import pytest

from engine.host.match import posts
from engine.host.storage import outbox
from render import pictures
from tests.cogs.server import labels
from tests.engine.host.games import backlog, move, sql, tell

pytestmark = pytest.mark.usefixtures("no_drawing")

MINUTE = 1 / 60


def refuse(server, status, code=0, times=None, method="*"):
    server.env.inject_error(method, f"/channels/{server.channel.id}/messages*", status=status, code=code, times=times)


def tries(server):
    return sum(f"/channels/{server.channel.id}/" in request.path for request in server.env.http_requests)


async def extend(server, *hours):
    for each in hours:
        await tell(server, "deadline-extended", seat=0, hours=each)


def extensions(server):
    return [int(line.split()[-2]) for line in server.said().splitlines() if "extends the deadline" in line]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_news_waits_out_an_outage_and_arrives_once_in_order(table, status):
    refuse(table, status)
    await extend(table, *range(1, 11))  # more posts than there are retries
    assert extensions(table) == []
    table.env.backend.faults.clear()
    await table.wait(MINUTE)
    assert extensions(table) == list(range(1, 11))
    assert await backlog(table.host) == 0


async def test_a_dropped_connection_loses_no_post(table, monkeypatch):
    async def drop(*args, **more):
        raise aiohttp.ServerDisconnectedError

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", drop)
        await extend(table, 1)
    await table.wait(MINUTE)
    assert extensions(table) == [1]


async def test_posts_owed_outlive_a_restart_and_keep_their_nonce(table):
    refuse(table, 503, times=1)
    await extend(table, 1)
    await table.restart(down_for=1)
    await table.wait(MINUTE)
    assert extensions(table) == [1]
    first, second = (request.json["nonce"] for request in table.env.http_requests if "extends" in str(request.json))
    assert first == second and len(first) <= 25


async def test_a_channel_that_always_fails_is_given_up_on(table):
    refuse(table, 500)
    before = tries(table)
    await extend(table, 1)
    for _ in range(10):
        await table.wait(25)
    assert tries(table) - before == 1 + len(outbox.RETRY_SECONDS)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 50001), (403, 160005), (400, 160005), (400, 50083)])
async def test_a_closed_channel_is_left_alone_until_a_player_asks(table, status, code):
    refuse(table, status, code)
    await extend(table, 1)
    before = tries(table)
    await table.wait(48)
    assert tries(table) == before
    table.env.backend.faults.clear()
    await table.players[0].slash("game status")
    assert extensions(table) == [1]


async def test_a_dead_channel_holds_up_no_other_and_its_backlog_is_bounded(table, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_BACKLOG", 5)
    refuse(table, 403, 50001)
    await extend(table, *range(1, 21))
    assert await backlog(table.host) == 5
    dead, table.channel = table.channel, table.guild.create_text_channel("other")
    await table.start()
    assert "Your turn" in table.said()
    table.env.backend.faults.clear()
    table.channel = dead
    await table.players[0].slash("game status")
    assert extensions(table) == [17, 18, 19, 20]
    assert "Some earlier news could not be posted" in table.said()


async def test_a_game_moves_on_from_a_deleted_channel_with_its_news_and_its_vote(table):
    anna, biel, carla, _ = table.players
    await anna.slash("game end")
    number, old = (await table.hosted()).id, table.channel
    table.env.backend.delete_channel(old.id)
    await extend(table, 1)
    table.channel = table.guild.create_text_channel("new")
    assert "no seat" in await carla.slash("game move", game=str(number))
    assert list(await anna.suggestions("game move", "game")) == [str(number)]
    await anna.slash("game move", game=str(number))
    assert extensions(table) == [1] and table.pings()
    await move(table)
    await biel.press("Agree", next(post for post in table.posts() if "Agree" in labels(post)))
    assert (await table.hosted()).match.status == "ended"
    assert await table.host.store.game_in(old.id) is None


async def test_a_game_does_not_move_onto_another(table):
    number = (await table.hosted()).id
    table.channel = table.guild.create_text_channel("taken")
    await table.players[0].slash("game new")
    assert "already has a game" in await table.players[0].slash("game move", game=str(number))
    assert (await table.host.game(number)).channel != table.channel.id


async def test_a_deleted_server_is_tried_once(table):
    table.env.backend.remove_guild(table.guild.id)
    before = tries(table)
    await extend(table, 1)
    await table.wait(48)
    assert tries(table) == before + 1
    assert (await table.hosted()).match.status == "running"


async def test_deleted_messages_are_written_again(table):
    await extend(table, 1)
    for post in table.posts():
        table.env.backend.delete_message(table.channel.id, post.id)
    await extend(table, 2)
    await move(table)
    assert extensions(table) == [1, 2]
    assert "Waiting for" in table.said()


async def test_an_archived_thread_is_reopened_by_a_new_message(table):
    refuse(table, 400, 50083, method="PATCH")
    await table.players[0].slash("game pause")
    assert "The game is paused" in table.said()
    assert await backlog(table.host) == 0


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 200000)])
async def test_a_post_that_discord_will_never_take_is_skipped(table, status, code):
    refuse(table, status, code, times=1)
    await extend(table, 1, 2)
    assert extensions(table) == [2]


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (403, 50013)])
async def test_a_refused_picture_leaves_the_words(table, status, code):
    refuse(table, status, code, times=1)
    board = await show_board(table)
    assert not board.files and await backlog(table.host) == 0


async def test_a_failed_render_leaves_the_words(table, monkeypatch, logged):
    def board(*args):
        raise ValueError("no font")

    table.errors_expected = True
    monkeypatch.setattr(pictures, "board", board)
    assert (await show_board(table)).files == ["standings.png"]
    assert "game 1: could not draw board" in logged()


async def show_board(server):
    async with server.host.change(1) as change:
        change.post_board(posts.Event("final-board"))
    await server.settle()
    (board,) = (message for message in server.sent() if "The final position." in message.content)
    return board


async def test_a_corrupt_post_does_not_block_those_behind_it(table):
    table.errors_expected = True
    await sql(table.host, "INSERT INTO outbox (game, post) VALUES (1, x'00')")
    await extend(table, 1)
    assert extensions(table) == [1]


async def test_a_post_that_cannot_be_recorded_is_not_sent_again(table):
    table.errors_expected = True
    await sql(table.host, "CREATE TRIGGER full BEFORE DELETE ON outbox BEGIN SELECT raise(FAIL, 'full'); END")
    await extend(table, 1)
    await table.wait(1)
    await sql(table.host, "DROP TRIGGER full")
    await table.wait(1)
    assert extensions(table) == [1] and await backlog(table.host) == 0


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (500, 0)])
async def test_a_command_that_cannot_be_acknowledged_does_nothing(table, status, code):
    table.errors_expected = status == 500
    table.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await table.players[0].actor.slash(table.channel, "game pause")
    assert (await table.hosted()).match.status == "running"


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_an_action_stands_when_its_interaction_expires(table, status, code):
    table.env.inject_error("PATCH", "/webhooks/*", status=status, code=code)
    await table.players[0].actor.slash(table.channel, "game pause")
    assert "pauses the game" in table.said()


async def test_missing_permissions_are_named_at_game_new(server):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    server.channel = server.guild.create_text_channel("bare", overwrites={server.guild.me: denied})
    assert "Embed Links and Attach Files" in await server.players[0].slash("game new")
    assert await server.host.store.game_in(server.channel.id) is None
