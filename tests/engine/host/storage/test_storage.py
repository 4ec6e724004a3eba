"""A full disk, a locked file, a corrupt game, a second process; and work that does not grow with the stored games."""

import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from engine import referee
from engine.host import host as hosting
from engine.host.host import Host
from engine.host.match import clocks
from engine.host.match.state import HOUR
from engine.host.storage import outbox, saves
from engine.host.storage.errors import StorageUnavailable, UnusableDatabase
from tests.engine.host.games import act_once, begin, corrupt, move, open_host, play_on, sql

pytestmark = pytest.mark.usefixtures("no_drawing")


async def test_a_full_disk_leaves_the_game_as_it_was(host):
    number = await begin(host, 1)
    await sql(host, "PRAGMA max_page_count = 1")  # as low as it goes: the present size
    with pytest.raises(StorageUnavailable, match="full"):
        for _ in range(50):
            before = (await host.game(number)).match, await host.store.log(number), await host.outbox.queued(number)
            await play_on(host, number)
    assert ((await host.game(number)).match, await host.store.log(number), await host.outbox.queued(number)) == before
    await sql(host, "PRAGMA max_page_count = 1000000")
    assert (await play_on(host, number)).last_entry > before[0].last_entry


async def test_a_locked_database_is_explained_and_can_still_be_read(table):
    table.errors_expected, anna = True, table.players[0]
    await sql(table.host, "PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(table.settings.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "cannot save just now, so nothing was done" in await anna.slash("game pause")
        assert "Waiting for" in await anna.slash("game status")
    assert "pauses the game" in await anna.slash("game pause")


async def test_an_action_cancelled_at_any_point_is_whole_or_absent(host):
    number, outcomes = await begin(host, 1), set()
    for statements in range(12):
        before = (await host.game(number)).match.last_entry

        async def act():
            async with host.change(number) as change:
                act_once(change)

        task, loop, seen = asyncio.create_task(act()), asyncio.get_running_loop(), []

        def cancel_at(statement, task=task, seen=seen, statements=statements, loop=loop):
            seen.append(statement)
            if len(seen) == statements:
                loop.call_soon_threadsafe(task.cancel)

        if not statements:
            loop.call_soon(task.cancel)
        await host.store.database._writer.set_trace_callback(cancel_at)
        await asyncio.gather(task, return_exceptions=True)
        entries = (await host.game(number)).match.last_entry
        assert (await host.store.log(number, limit=1))[0][0] == entries
        outcomes.add(entries - before)
    assert outcomes == {0, 1}


async def test_a_corrupt_game_starves_no_timer(host, clock, monkeypatch, logged):
    monkeypatch.setattr(hosting, "TIMERS_A_TICK", 1)
    broken = await begin(host, 1)
    clock.wall += 1
    sound = await begin(host, 2)
    await corrupt(host, broken)
    clock.wall += 25 * HOUR
    for _ in range(3):
        await host.tick()
    assert (await host.outbox.queued(sound))[-1].post.reason == "reminder"
    assert logged().count(f"game {broken}: its timer failed") == 1


async def test_a_corrupt_game_is_explained_and_its_players_can_free_the_channel(table):
    table.errors_expected, (anna, _, carla, _) = True, table.players
    await corrupt(table.host, 1)
    for command in ("turn", "game new"):
        assert "cannot read this channel's game (number 1)" in await anna.slash(command)
    assert "🚫" not in await anna.slash("help")
    assert "no seat" in await carla.slash("game end")
    assert "set aside" in await anna.slash("game end")
    await table.start()
    await move(table)
    assert await table.host.store.database.rows("SELECT length(match) FROM games WHERE id = 1") == [(200,)]


async def test_a_corrupt_games_posts_are_not_tried_every_tick(table):
    await sql(
        table.host, "INSERT INTO outbox (game, post) VALUES (1, ?)", saves.dump("post", outbox._dropped_posts_notice())
    )
    await corrupt(table.host, 1)
    await table.wait(0)
    assert await table.host.outbox.games_due(1_800_000_000) == [1]
    assert await table.host.outbox.games_due(table.env.now().timestamp()) == []


async def test_a_second_process_is_refused_until_the_first_has_gone(path, clock):
    async with open_host(path, clock) as host:
        number = await begin(host, 1)
        (link := path.with_name("link.db")).symlink_to(path)
        for name in (path, link):
            with pytest.raises(UnusableDatabase, match="Another civbot is running"):
                await Host.open(name, clock)
        await play_on(host, number)
    async with open_host(path, clock) as host:
        assert (await host.game(number)).match.status == "running"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


async def test_an_error_shows_no_secret_in_the_log_or_the_reply(table, monkeypatch, logged):
    table.errors_expected, game = True, await table.game()
    secrets = [game.seed, game.decks["culture1"][-1], "the.secret.token"]

    def update(change):
        try:
            raise KeyError(secrets)
        except KeyError as error:
            raise RuntimeError(secrets) from error

    monkeypatch.setattr(clocks, "update", update)
    reply = await table.players[0].slash("game pause")
    assert "The game is as it was" in reply
    assert all(part in logged() for part in ("game 1: error", "in update", "KeyError", "RuntimeError"))
    assert not any(secret in logged() + reply for secret in secrets[1:])
    assert f"'{game.seed}'" not in logged()
    assert referee.debts(await table.game()) == referee.debts(game)


async def test_a_librarys_log_lines_show_no_secret(logged):
    async def fail():
        raise KeyError("nuclear" + "_theory")

    task = asyncio.create_task(fail())
    await asyncio.wait([task])
    context = {"message": "Task exception was never retrieved", "exception": task.exception(), "future": task}
    asyncio.get_running_loop().default_exception_handler(context)
    hosting.log.warning("header %s", "Bot the.secret.token")
    assert "never retrieved" in logged() and "Bot [token]" in logged()
    assert "nuclear_theory" not in logged()


async def test_starting_and_ticking_cost_the_same_with_many_games(path, clock, monkeypatch):
    """Counted in steps of SQLite's virtual machine, on every connection."""
    steps, connect = [], sqlite3.connect

    def counting(*args, **more):
        db = connect(*args, **more)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    async def cost():
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            async with open_host(path, clock) as host:
                await host.tick()
                await host.outbox.games_due(clock())
                await host.game_in(1)
        return len(steps)

    async with open_host(path, clock) as host:
        await begin(host, 1)
    few = await cost()
    with closing(sqlite3.connect(path)) as db, db:
        copy = "INSERT INTO games SELECT NULL, guild + ?1, ?1, status, wake_at, match FROM games WHERE id = 1"
        db.executemany(copy, [(channel,) for channel in range(2, 1000)])
        db.execute("INSERT INTO outbox SELECT NULL, id, x'00', 1, ? FROM games WHERE id > 1", (outbox.NEVER,))
    assert 0 < await cost() < few + 50
