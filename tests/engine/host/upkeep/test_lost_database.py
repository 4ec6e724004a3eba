"""A database that is emptied, cut short, deleted or replaced: at the start, under a running bot, and in its backups."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
import simcord

from bot import Bot
from engine.host import config
from engine.host.host import Host
from engine.host.storage import copies
from engine.host.storage.errors import UnusableDatabase
from engine.host.storage.inventory import Inventory
from engine.host.upkeep import backups
from engine.host.upkeep.chores import DAY
from tests.engine.host.games import begin, civbot, corrupt, move, open_host, sql

pytestmark = pytest.mark.usefixtures("no_drawing")
posix = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be deleted")


@pytest.fixture
def days_pass(path, clock):
    def with_daily_backups(days):
        for _ in range(days):
            clock.wall += DAY
            made = backups.make_daily(path, copies.default_folder(path), 3, clock())
        return made

    return with_daily_backups


async def three_games(host):
    for channel in (1, 2, 3):
        await begin(host, channel)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.suffix in (".db", ".db-wal")}


LOSSES = {
    "emptied": lambda path: os.truncate(path, 0),
    "one byte left": lambda path: os.truncate(path, 1),
    "one page left": lambda path: os.truncate(path, 4096),
    "cut within its last page": lambda path: os.truncate(path, path.stat().st_size - 100),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_lost_database_is_refused_with_the_backup_to_restore(home, path, clock, days_pass, loss):
    async with open_host(path, clock) as host:
        await three_games(host)
    latest = days_pass(7)
    LOSSES[loss](path)
    before, advice = contents(home), f"bring it back with `civbot restore {latest}`."
    with pytest.raises(UnusableDatabase) as refused:
        async with simcord.run(Bot(config.load_settings())):
            pass
    assert str(refused.value).endswith(advice)
    code, output = await civbot("doctor")
    assert code == 1 and f"PROBLEM {refused.value}" in output
    with pytest.raises(UnusableDatabase):
        days_pass(1)
    assert contents(home) == before
    assert (await civbot("restore", latest))[0] == 0
    assert "Games: 3 running." in (await civbot("doctor"))[1]


@pytest.mark.parametrize("size", [0, 8192])
async def test_a_database_that_is_cut_after_a_crash_is_refused_and_keeps_its_wal_file(tmp_path, path, clock, size):
    crashed = tmp_path / "crashed" / "civbot.db"
    async with open_host(path, clock) as host:
        await three_games(host)
    async with open_host(path, clock) as host:
        await host.store.set_meta("recent", 1)
        copies.back_up(path, copies.new_name(crashed, copies.default_folder(crashed), "manual", 0))
        for suffix in ("", "-wal"):
            shutil.copy(f"{path}{suffix}", f"{crashed}{suffix}")
    os.truncate(crashed, size)
    before = contents(crashed.parent)
    with pytest.raises(UnusableDatabase, match="civbot restore"):
        await Host.open(crashed, clock)
    assert contents(crashed.parent) == before


async def test_an_empty_file_with_no_backup_of_its_own_is_a_new_database(path, clock):
    other = path.with_name("civbot-2.db")
    async with open_host(other, clock):
        backups.make_daily(other, copies.default_folder(other), 3, clock())
    path.touch()
    async with open_host(path, clock) as host:
        assert await begin(host, 1) == 1


async def test_the_demo_can_start_afresh_beside_its_backups(path, clock, days_pass):
    async with open_host(path, clock) as host:
        await three_games(host)
    days_pass(1)
    backups.start_afresh(path, clock())
    async with open_host(path, clock) as host:
        assert await host.store.game(1) is None


@pytest.mark.parametrize("loss", ["rows deleted", "save damaged"])
async def test_the_last_backup_with_a_lost_game_is_kept_and_reported(home, host, path, days_pass, loss):
    await three_games(host)
    days_pass(5)
    await (sql(host, "DELETE FROM games") if loss == "rows deleted" else corrupt(host, 2))
    await begin(host, 4)
    days_pass(8)
    (kept,) = backups.kept_for_lost_games(path, home / "backups")
    assert kept.name == "civbot-kept-20270120-080000.db" and Inventory.of(kept) == ({1, 2, 3}, set(), 0)
    assert len(list((home / "backups").iterdir())) == 4
    assert f"PROBLEM {kept} holds games that later backups lack" in (await civbot("doctor"))[1]


async def test_a_game_that_was_deleted_on_purpose_leaves_the_backups(home, host, days_pass):
    await three_games(host)
    days_pass(3)
    await host.delete(1)
    await host.delete(3)
    days_pass(3)
    assert [Inventory.of(file).games for file in (home / "backups").iterdir()] == [{2}] * 3


async def test_a_damaged_database_makes_no_backup_and_displaces_none(home, path, clock, days_pass):
    async with open_host(path, clock) as host:
        await three_games(host)
    days_pass(3)
    with closing(sqlite3.connect(path)) as db, db:  # an index that no longer agrees with its table
        db.execute("PRAGMA writable_schema = ON")
        db.execute("UPDATE sqlite_master SET sql = replace(sql, '(user)', '(name)') WHERE name = 'seats_by_user'")
    before = contents(home / "backups")
    with pytest.raises(UnusableDatabase, match=r"civbot\.db is damaged"):
        days_pass(1)
    assert contents(home / "backups") == before and len(list((home / "backups").iterdir())) == 3


async def test_a_damaged_backup_leaves_in_its_turn(home, host, days_pass):
    await three_games(host)
    os.truncate(damaged := days_pass(1), 5000)
    days_pass(3)
    assert not damaged.exists() and len(list((home / "backups").iterdir())) == 3


ACCIDENTS = {
    "all deleted": lambda path, backup: [file.unlink() for file in path.parent.glob("civbot.db*")],
    "database deleted": lambda path, backup: path.unlink(),
    "wal deleted": lambda path, backup: path.with_name("civbot.db-wal").unlink(),
    "moved over": lambda path, backup: backup.replace(path),
    "copied over": lambda path, backup: shutil.copy(backup, path),
    "emptied": lambda path, backup: os.truncate(path, 0),
    "cut short": lambda path, backup: os.truncate(path, path.stat().st_size - 100),
}


@posix
@pytest.mark.parametrize("accident", ACCIDENTS)
async def test_no_move_is_confirmed_once_the_files_are_deleted_or_replaced(table, accident, logged):
    table.errors_expected, path = True, table.settings.database
    await move(table)
    before = (await table.hosted()).match
    ACCIDENTS[accident](path, copies.back_up(path, path.with_name("backup.db")))
    assert "cannot save just now, so nothing was done" in await table.players[0].slash("game pause")
    assert (await table.hosted()).match == before
    assert "were deleted or replaced; stop the bot" in logged()


@posix
async def test_play_goes_on_once_the_database_is_moved_back(table):
    table.errors_expected, path = True, table.settings.database
    away = path.rename(path.with_name("away.db"))
    assert "nothing was done" in await table.players[0].slash("game pause")
    away.rename(path)
    assert "pauses the game" in await table.players[0].slash("game pause")
