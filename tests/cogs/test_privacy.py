"""/privacy, /game export, and servers that have removed the bot."""

import gzip
import json
import sqlite3
import zlib
from random import Random

import pytest

from engine.host.match import lobby
from engine.host.match.people import Person
from engine.host.match.state import HOUR, Late, LogItem, MatchSettings
from engine.host.storage import copies, database
from engine.host.storage.reader import DatabaseReader
from engine.host.upkeep import chores, privacy
from engine.model.messages import Event
from render.text.words import LANGUAGES
from tests.cogs.server import labels
from tests.engine.host.games import GUILD, begin, corrupt, move, open_host, play_on

pytestmark = pytest.mark.usefixtures("no_drawing")


async def forget(player):
    await player.slash("privacy")
    await player.press("Delete my data")
    return await player.press("Yes, delete it")


def traces_of(server, player):
    """In every table, saves unpacked, as a fresh backup would hold them."""
    path = server.settings.database
    copy = copies.back_up(path, copies.new_name(path, path.parent, "test", 0))
    with DatabaseReader.open(copy) as reader:
        db = reader.connection
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        cells = [cell for name in tables for row in db.execute(f"SELECT * FROM {name}") for cell in row]
    text = str([zlib.decompress(cell) if isinstance(cell, bytes) else cell for cell in cells])
    return [trace for trace in (str(player.actor.id), player.actor.name) if trace in text]


async def test_a_person_is_forgotten_everywhere_and_the_others_play_on(server):
    anna, biel, *_ = server.players
    channels = {name: server.guild.create_text_channel(name) for name in ("over", "lobby", "alone", "running")}
    server.channel = channels["over"]
    await server.start()
    await anna.slash("game end")
    await biel.press("Agree", next(post for post in server.posts() if "Agree" in labels(post)))
    server.channel = channels["lobby"]
    await biel.slash("game new")
    await anna.slash("game join")
    server.channel = channels["alone"]
    await biel.slash("game new")
    server.channel = channels["running"]
    await server.start()
    await biel.slash("reminders", timezone="Madrid")
    assert "You are in 4 stored games" in await biel.slash("privacy")
    await biel.press("Delete my data")
    assert len(traces_of(server, biel)) == 2

    assert "Your data is deleted" in await forget(biel)
    assert traces_of(server, biel) == []
    assert "in no stored game" in await biel.slash("privacy")
    assert await server.host.store.game_in(channels["alone"].id) is None
    await move(server, 3)
    for name in ("over", "lobby", "running"):
        server.channel = channels[name]
        status = await anna.slash("game status")
        assert str(anna.actor.id) in status and str(biel.actor.id) not in status


async def test_the_confirmation_says_what_stays_and_can_be_cancelled(server):
    anna = server.players[0]
    await anna.slash("game new")
    for text in (await anna.slash("privacy"), await anna.press("Delete my data")):
        assert "does not remove the promises" in text and "already posted" in text
    assert labels(anna.screen) == ["Yes, delete it", "Cancel"]
    assert "Nothing was deleted" in await anna.press("Cancel")
    assert "Yes, delete it" not in labels(anna.screen) and len(traces_of(server, anna)) == 2


def files_with(path, text):
    return [file.name for file in sorted(path.parent.glob(f"{path.name}*")) if text.encode() in file.read_bytes()]


@pytest.fixture
def plain_sqlite(monkeypatch):
    """As where SQLite is built without secure deletion."""
    connect = sqlite3.connect

    def without_secure_delete(*args, **more):
        db = connect(*args, **more)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", without_secure_delete)


async def test_a_forgotten_name_is_in_none_of_the_databases_files(plain_sqlite, server):
    path, biel = server.settings.database, server.players[1]
    await server.start()
    await server.restart()
    await move(server, 3)
    assert files_with(path, "biel") == ["civbot.db", "civbot.db-wal"]
    await forget(biel)
    assert files_with(path, "biel") == []


async def test_no_name_stays_in_the_free_space_of_a_table_of_many_pages(plain_sqlite, path, clock):
    names, rng = {user: f"person-{user:04}-{'x' * (user % 19)}" for user in range(1, 601)}, Random(1)
    async with open_host(path, clock) as host:
        for channel in range(1, 201):
            await host.create(channel, channel, MatchSettings(), Person(channel, names[channel]), None)
        for user in rng.sample(range(201, 601), 400):
            await host.apply(user % 200 + 1, lobby.join, Person(user, names[user]), None)
        for user in rng.sample(sorted(names), 300):
            await privacy.forget(host, user)
            assert files_with(path, names[user]) == []


async def test_a_name_that_a_long_read_holds_in_the_files_is_erased_at_the_next_tick(host, path, monkeypatch):
    monkeypatch.setattr(database, "_CHECKPOINT_MILLISECONDS", 0)
    await begin(host, 1)
    with DatabaseReader.open(path):
        await privacy.forget(host, 2)
        assert files_with(path, "player 2")
    await chores.run_due(host, path, path.parent, 0, [GUILD])
    assert files_with(path, "player 2") == []


async def test_a_proposed_newcomer_and_a_player_of_a_damaged_game_are_forgotten(server):
    anna, biel, _, dani = server.players
    await server.start(["america", "china", "rome"])
    async with server.host.change(1) as change:
        change.match.controls[2].presence = Late()
    await anna.slash("game replace", newcomer=dani.actor, player="Rome")
    assert traces_of(server, dani)
    await forget(dani)
    assert not traces_of(server, dani) and not (await server.hosted()).match.vote
    server.errors_expected = True
    await corrupt(server.host, 1)
    await forget(biel)
    assert await server.host.store.games_naming(biel.actor.id) == []


async def test_a_server_is_forgotten_30_days_after_it_removes_the_bot(table):
    await begin(table.host, 77, guild=(staying := table.env.create_guild()).id)
    await table.settle()
    table.settings.backups_kept = 0

    async def after(days):
        await table.env.advance_time(days * 24 * HOUR)
        with table.env.time_context():
            await table.env.bot.do_chores()
        return await table.host.store.database.rows("SELECT guild FROM games")

    await after(0)
    table.env.backend.remove_guild(table.guild.id)
    assert len(await after(1)) == len(await after(29)) == 2
    assert await after(1) == [(staying.id,)]
    for name in ("seats", "log", "boards", "snapshots", "messages", "outbox"):
        assert not await table.host.store.database.rows(f"SELECT 1 FROM {name} WHERE game = 1")


async def test_a_server_that_invites_the_bot_back_keeps_its_games(host, clock):
    await begin(host, 1, guild=5)
    for present in ([], [5], [], [5]):
        await privacy.forget_left_servers(host, present)
        clock.wall += 40 * 24 * HOUR
    assert await host.store.game(1)


async def test_a_player_exports_a_finished_game_without_the_others_secrets(table):
    anna, _, carla, _ = table.players
    assert "No game has finished" in await anna.slash("game export")
    table.host.on_posts = lambda game: None
    async with table.host.change(1) as change:
        change.log(LogItem([Event("deadline-extended", {"seat": 1, "hours": 4242}, audience=[1])]))
    match = await play_on(table.host, 1, 2000)
    assert match.status == "finished"
    await anna.slash("game new")
    assert "no seat" in await carla.slash("game export")
    await anna.slash("game export")
    story, packed = [await file.read() for file in anna.screen.attachments]
    record = json.loads(gzip.decompress(packed))
    assert record["final"]["result"]["winners"] == match.game.result.winners
    assert len(record["boards"]) == match.last_board
    assert "anna" in story.decode() and len(story.splitlines()) > len(record["events"]) > 500
    assert all(0 in event.get("audience", [0]) for event in record["events"])
    assert "seed" not in record["final"] and "hands" not in record["final"] and b"4242" not in story.replace(b",", b"")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_statement_is_in_every_language(server, language):
    await server.host.store.set_guild_language(server.guild.id, language)
    statement = await server.players[0].slash("privacy")
    assert "30" in statement and ("What I store" in statement) == (language == "en")
