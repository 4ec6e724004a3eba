"""Every game in every released database opens, takes a click on an old button, and can be played to its end."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine import invariants
from engine.host.match import lobby, pace, seats
from engine.host.match.posts import Post
from engine.host.match.state import LogItem, Match
from engine.host.selfplay import play_on
from engine.host.storage import saves
from engine.host.storage.reader import DatabaseReader
from engine.host.storage.shards import Shards
from engine.host.upkeep import doctor, transfer
from engine.model.state import Game, View
from tests.engine.host import games
from tests.saves.make import STEPS, TABLES

pytestmark = pytest.mark.usefixtures("no_drawing")

RELEASED = sorted(Path(__file__).parent.glob("*.db.xz"))
each_release = pytest.mark.parametrize("released", RELEASED, ids=lambda file: file.name)


def unpack(released, path):
    path.write_bytes(lzma.decompress(released.read_bytes()))
    return path


def test_every_kind_of_pending_step_has_a_saved_game(tmp_path):
    titles = set()
    for released in RELEASED:
        with closing(sqlite3.connect(unpack(released, tmp_path / "civbot.db"))) as db:
            titles |= {saves.load_match(saved).settings.title for (saved,) in db.execute("SELECT match FROM games")}
    assert titles >= STEPS | TABLES


@each_release
@pytest.mark.parametrize(
    ("table", "column", "shape"),
    [
        ("games", "match", Match),
        ("log", "played", list[LogItem]),
        ("snapshots", "state", Game),
        ("boards", "view", View),
        ("outbox", "post", Post),
    ],
)
def test_everything_stored_loads(released, tmp_path, table, column, shape):
    with closing(sqlite3.connect(unpack(released, tmp_path / "civbot.db"))) as db:
        assert [saves.load(saved, shape) for (saved,) in db.execute(f"SELECT {column} FROM {table}")]


async def test_a_log_of_format_1_tells_a_rewind_what_was_seen(tmp_path):
    async with games.open_host(unpack(RELEASED[0], tmp_path / "civbot.db"), games.Clock()) as host:
        events = [event for _, entry in await host.store.log(1, limit=1000) for item in entry for event in item.events]
    revealing = {event.key for event in events if event.reveals}
    assert "unit-drawn" in revealing and "first-player" not in revealing
    assert all(event.reveals for event in events if event.key in revealing)


@each_release
async def test_each_game_is_played_out(released, tmp_path):
    path = unpack(released, tmp_path / "civbot.db")
    async with games.open_host(path, games.Clock()) as host:
        await host.tick()
        await games.computers_done(host)
        assert all(finding.fine for finding in doctor.examine(path, tmp_path, Shards(), 0))
        for (number,) in await host.store.database.rows("SELECT id FROM games"):
            async with host.change(number) as change:
                for seat in change.match.unconfirmed:
                    lobby.join_without_choosing(change, change.people[seat])
                    lobby.start_if_full(change, "seed")
                if change.match.status == "lobby":
                    lobby.add_computer(change, games.CREATOR, "easy", None)
                    lobby.start(change, games.CREATOR, "seed")
                elif change.match.status == "paused":
                    seats.resume(change, 0)
            match = await games.play_on(host, number, 5)
            assert await host.store.log(number) and await host.store.boards(number, match.last_board)
            for _ in play_on(match.game, ["easy"] * len(match.controls), 80, check=False):
                pass
            assert match.game.result and not invariants.broken(match.game), match.settings.title


@each_release
async def test_each_game_can_be_exported_and_imported(released, tmp_path):
    path, clock = unpack(released, tmp_path / "civbot.db"), games.Clock()
    async with games.open_host(path, clock) as old, games.open_host(tmp_path / "new.db", clock) as new:
        with DatabaseReader.open(path) as reader:
            db = reader.connection
            for (number,) in db.execute("SELECT id FROM games").fetchall():
                await transfer.import_game(new, transfer.read(transfer.export(reader, number)), Shards())
                assert (await new.game(number)).match.game == (await old.game(number)).match.game


@each_release
async def test_each_game_delivers_its_posts_and_answers_its_old_button(released, server):
    await server.env.bot.stop_serving()
    channels = {}
    with closing(sqlite3.connect(unpack(released, server.settings.database))) as db, db:
        for (number,) in db.execute("SELECT id FROM games").fetchall():
            channels[number] = channel = server.guild.create_text_channel(f"game-{number}")
            db.execute("UPDATE games SET guild = ?, channel = ? WHERE id = ?", (server.guild.id, channel.id, number))
        users = [(player.actor.id, user) for user, player in enumerate(server.players, start=1)]
        db.executemany("UPDATE seats SET user = ? WHERE user = ?", users)
    await server.restart()
    await server.wait(0)
    assert await games.backlog(server.host) == 0
    for number, server.channel in channels.items():
        assert server.posts()
        if button := await server.host.store.meta(f"button {number}"):
            player = server.players[pace.owed((await server.hosted()).match)[0].seat]
            answer = await player.click(button, await games.post_button(server, button))
            assert "out of date" not in answer and "🚫" not in answer
