"""Migrations and upgrades of saved state, with steps that the tests supply."""

import sqlite3
from contextlib import closing

import pytest

from engine.host.host import Host
from engine.host.storage import datafile, restored, saves
from engine.host.storage.errors import UnreadableSave, UnusableDatabase
from engine.host.storage.reader import DatabaseReader
from engine.host.storage.shards import Shards
from engine.host.upkeep import transfer
from tests.engine.host.games import begin, civbot, open_host, play_on


@pytest.fixture
async def old(path, clock):
    async with open_host(path, clock) as host:
        return await play_on(host, await begin(host, 1, title="old"), 3)


@pytest.fixture
def release(tmp_path, monkeypatch):
    def with_migrations(*scripts):
        files = [tmp_path / f"{number}.sql" for number in range(len(scripts))]
        for file, script in zip(files, scripts, strict=True):
            file.write_text(script)
        monkeypatch.setattr(datafile, "MIGRATIONS", [*datafile.MIGRATIONS, *files])

    return with_migrations


def shape(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchall(), list(db.iterdump())


def retitle(monkeypatch):
    def step(kind, data):
        if kind == "match":
            data["settings"]["title"] += "er"
        return data

    monkeypatch.setattr(saves, "UPGRADES", {**saves.UPGRADES, saves.VERSION: step})
    monkeypatch.setattr(saves, "VERSION", saves.VERSION + 1)


async def test_migrations_run_once_after_a_backup(old, path, clock, release):
    before = shape(path)
    release("CREATE TABLE new (a);", "INSERT INTO new VALUES (1) -- with no semicolon")
    for _ in range(2):
        async with open_host(path, clock) as host:
            assert await host.store.database.rows("SELECT a FROM new") == [(1,)]
            assert (await host.game(1)).match == old
    (backup,) = (path.parent / "backups").iterdir()
    assert "before-upgrade" in backup.name and shape(backup)[0] == before[0]
    assert sorted(shape(backup)[1]) == sorted(before[1])


async def test_older_files_are_read_as_migrated_and_left_unchanged(old, home, path, clock, release, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    await civbot("backup", "old.db")
    before = {file: file.read_bytes() for file in (path, home / "old.db")}
    release("CREATE TABLE new (a); INSERT INTO new SELECT id FROM games;")
    for file in before:
        with DatabaseReader.open(file) as reader:
            assert reader.connection.execute("SELECT a FROM new").fetchall() == [(1,)]
    code, output = await civbot("doctor")
    assert code == 0 and "is intact" in output and "Games: 1 running." in output
    assert await civbot("export", 1, "--from", "old.db") == (0, "game-1.json.gz\n")
    assert {file: file.read_bytes() for file in before} == before
    assert {file.name for file in home.glob("*.db*")} == {"civbot.db", "civbot.db.lock", "old.db"}
    monkeypatch.setenv("CIVBOT_DATABASE", str(home / "new.db"))
    assert (await civbot("import", "game-1.json.gz"))[0] == 0
    async with open_host(home / "new.db", clock) as host:
        assert (await host.game(1)).match.game == old.game


async def test_an_older_bot_that_is_still_running_can_be_examined(home, host, release):
    await begin(host, 1)
    release("CREATE TABLE new (a);")
    assert "Games: 1 running." in (await civbot("doctor"))[1]


async def test_an_older_backup_is_restored_and_then_upgraded(old, home, path, clock, release):
    await civbot("backup", "old.db")
    release("CREATE TABLE new (a); INSERT INTO new SELECT id FROM games;")
    async with open_host(path, clock) as host:
        await play_on(host, 1, 2)
    assert (await civbot("restore", "old.db"))[0] == 0
    async with open_host(path, clock) as host:
        assert await host.store.database.rows("SELECT a FROM new") == [(1,)]
        assert (await host.game(1)).match == old and await restored.games(host.store) == [1]


async def test_a_game_is_removed_from_an_older_file_without_migrating_it(old, home, path, release):
    schema = shape(path)[0]
    release("CREATE TABLE new (a);")
    assert (await civbot("export", 1, "--remove"))[0] == 0
    assert shape(path)[0] == schema and "Games: none." in (await civbot("doctor"))[1]


async def test_an_upgrade_erases_the_names_that_an_earlier_release_left_in_free_space(old, path, clock, release):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("INSERT INTO seats (game, seat, user, name, waiting) VALUES (1, 3, 9, 'Forgotten Person', 0)")
        db.execute("DELETE FROM seats WHERE user = 9")
    assert b"Forgotten Person" in path.read_bytes()
    release("CREATE TABLE new (a);")
    async with open_host(path, clock):
        assert b"Forgotten Person" not in path.read_bytes()


async def test_a_failed_migration_undoes_those_before_it(old, path, clock, release):
    before = shape(path)
    release("DELETE FROM log;", "CREATE TABLE new (a); INSERT INTO nowhere VALUES (1);")
    with pytest.raises(UnusableDatabase, match="is as it was: no such table: nowhere"):
        await Host.open(path, clock)
    assert shape(path) == before


async def test_nothing_is_migrated_without_a_backup(old, path, clock, release):
    before = shape(path)
    release("DELETE FROM log;")
    (path.parent / "backups").write_text("a file in the folder's way")
    with pytest.raises(UnusableDatabase, match="backups cannot be used"):
        await Host.open(path, clock)
    assert shape(path) == before


@pytest.mark.parametrize("newer", ["PRAGMA user_version = 99", "UPDATE meta SET value = 99 WHERE key = 'saves'"])
async def test_a_newer_file_is_refused_untouched(old, path, clock, newer):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(newer)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="written by a newer civbot"):
        await Host.open(path, clock)
    assert path.read_bytes() == before


async def test_other_files_are_refused_untouched(tmp_path, clock):
    foreign, text = tmp_path / "foreign.db", tmp_path / "notes.txt"
    with closing(sqlite3.connect(foreign)) as db:
        db.execute("CREATE TABLE accounts (a)")
    text.write_text("not a database\n" * 100)
    for file, cause in ((foreign, "is not a civbot database"), (text, "is damaged or is no database")):
        before = file.read_bytes()
        with pytest.raises(UnusableDatabase, match=cause):
            await Host.open(file, clock)
        assert file.read_bytes() == before
    with pytest.raises(UnusableDatabase, match="cannot be used"):
        await Host.open(text / "civbot.db", clock)


async def test_saves_are_upgraded_once_after_a_backup(old, path, clock, monkeypatch):
    retitle(monkeypatch)
    async with open_host(path, clock) as host:
        match = await play_on(host, 1, 2)
        assert match.settings.title == "older" and match.last_entry > old.last_entry
        assert await host.store.log(1) and await host.store.boards(1, match.last_board)
    assert len(list((path.parent / "backups").iterdir())) == 1


async def test_an_older_export_is_upgraded(old, path, clock, monkeypatch):
    with DatabaseReader.open(path) as reader:
        packed = transfer.export(reader, 1)
    retitle(monkeypatch)
    async with open_host(path.with_name("new.db"), clock) as host:
        number = await transfer.import_game(host, transfer.read(packed), Shards())
        assert (await host.game(number)).match.settings.title == "older"


async def test_removing_a_game_upgrades_nothing(old, home, path, monkeypatch):
    written_as = saves.VERSION
    retitle(monkeypatch)
    assert (await civbot("export", 1, "--remove"))[0] == 0
    with DatabaseReader.open(path) as reader:
        assert (reader.meta("saves"), reader.games_by_status()) == (written_as, {})
    assert not (home / "backups").exists()


def test_a_newer_save_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        retitle(patch)
        saved = saves.dump("log", [])
    with pytest.raises(UnreadableSave, match="newer civbot"):
        saves.load(saved, list)
