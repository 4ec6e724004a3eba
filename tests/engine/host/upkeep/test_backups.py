"""`civbot backup`, `restore` and `doctor`, and the daily chores."""

import shutil
import stat

import pytest

from engine.host.match import timers
from engine.host.match.state import HOUR
from engine.host.storage import copies
from engine.host.upkeep import backups, chores
from tests.engine.host.games import GUILD, begin, civbot, corrupt, open_host, play_on

pytestmark = pytest.mark.usefixtures("no_drawing")


async def test_a_backup_of_a_running_bot_is_restored_with_the_time_that_was_left(home, path, clock):
    async with open_host(path, clock) as host:
        then = await play_on(host, await begin(host, 1), 3)
        left = timers.wake_at(then) - host.now()
        code, output = await civbot("backup")
        backup = home / output.strip()
        assert code == 0 and stat.S_IMODE(backup.stat().st_mode) == 0o600
        later = await play_on(host, 1, 3)
        assert "Another civbot is running" in (await civbot("restore", backup))[1]
    assert (await civbot("restore", backup))[0] == 0
    clock.wall += 100 * HOUR
    async with open_host(path, clock) as host:
        assert (await host.game(1)).match == then
        assert timers.wake_at(then) - host.now() == left
    (replaced,) = (home / "backups").glob("*before-restore*.db")
    async with open_host(replaced, clock) as host:
        assert (await host.game(1)).match == later


async def test_a_ruined_database_is_restored_over_and_kept(home, path, clock):
    async with open_host(path, clock) as host:
        await begin(host, 1)
    await civbot("backup", "good.db")
    path.write_bytes(b"ruin" * 5000)
    (home / "civbot.db-wal").write_bytes(b"stale" * 5000)
    assert (await civbot("restore", "good.db"))[0] == 0
    assert next((home / "backups").glob("*.db")).read_bytes() == b"ruin" * 5000
    async with open_host(path, clock) as host:
        assert (await host.game(1)).match.status == "running"


async def test_a_bad_backup_replaces_nothing(home, path, clock):
    async with open_host(path, clock) as host:
        await begin(host, 1)
    before = path.read_bytes()
    cases = {"empty": (b"", "is empty"), "text": (b"text" * 999, "no database"), "cut": (before[:-9000], "is damaged")}
    for name, (data, cause) in cases.items():
        (home / name).write_bytes(data)
        code, output = await civbot("restore", name)
        assert code == 1 and cause in output
    assert "There is no database at missing" in (await civbot("restore", "missing"))[1]
    assert "exists already" in (await civbot("backup", path))[1]
    assert path.read_bytes() == before


async def test_a_backup_does_not_fill_the_disk(home, host, monkeypatch):
    monkeypatch.setattr(copies, "SPARE_BYTES", shutil.disk_usage(home).total)
    assert "not enough room" in (await civbot("backup"))[1]
    assert not list((home / "backups").iterdir())


async def test_daily_backups_rotate_and_leave_other_files_alone(host, path, clock):
    folder = copies.default_folder(path)
    manual = copies.back_up(path, copies.new_name(path, folder, "manual", 0))
    for _ in range(5 * 24):
        await chores.run_due(host, path, folder, 3, [GUILD])
        clock.wall += HOUR
    days = [file.name for file in sorted(folder.iterdir()) if file != manual]
    assert days == [f"civbot-daily-202701{day}-090000.db" for day in (17, 18, 19)] and manual.exists()


async def test_a_failed_daily_backup_is_reported_and_tried_again(home, host, path, clock):
    folder = copies.default_folder(path)
    folder.write_text("in the way")
    for _ in range(2):
        await chores.run_due(host, path, folder, 3, [])
        clock.wall += HOUR
    assert "PROBLEM The last daily backup failed" in (await civbot("doctor"))[1]
    folder.unlink()
    await chores.run_due(host, path, folder, 3, [])
    output = (await civbot("doctor"))[1]
    assert "The latest daily backup is" in output and "backup failed" not in output


async def test_the_bot_makes_its_daily_backup(table):
    for _ in range(2):
        with table.env.time_context():
            await table.env.bot.get_cog("Courier").ticking()
        await table.env.advance_time(HOUR)
    assert len(backups.dailies(table.settings.database, table.settings.backup_folder)) == 1


async def test_doctor_passes_a_healthy_bot_and_a_new_one(home, path, clock, monkeypatch):
    assert "PROBLEM There is no DISCORD_TOKEN" in (await civbot("doctor"))[1]
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    assert (await civbot("doctor"))[0] == 0 and not path.exists()
    async with open_host(path, clock) as host:
        await begin(host, 1)
        code, output = await civbot("doctor")
    assert code == 0 and "is intact" in output and "Games: 1 running." in output


async def test_doctor_names_each_ailing_game_and_no_secret(home, host, clock):
    for channel in range(1, 6):
        await begin(host, channel)
    await corrupt(host, 1)
    async with host.change(2) as change:
        lost = change.match.game.decks["culture1"].pop()
    await host.store.put_off(3, host.now() + 1000 * HOUR)
    await host.outbox.failed((await host.outbox.queued(4))[0], clock(), hopeless=True)
    code, output = await civbot("doctor")
    for ailment in (
        "1 (channel 1) is damaged",
        "2 (channel 2) is in a position",
        "3 (channel 3) is stuck",
        "4 cannot post",
    ):
        assert f"PROBLEM Game {ailment}" in output
    assert code == 1 and "Game 5" not in output and lost not in output and "seed of" not in output
    await host.store.set_meta("clock", host.now() + 100 * HOUR)
    assert "Game 5 (channel 5) is stuck: its timer is overdue" in (await civbot("doctor"))[1]


@pytest.mark.parametrize("start", [0, 8192])
async def test_doctor_finds_a_damaged_file(home, path, clock, start):
    async with open_host(path, clock) as host:
        await begin(host, 1)
    with path.open("rb+") as file:
        file.seek(start)
        file.write(b"\xff" * 4096)
    code, output = await civbot("doctor")
    assert code == 1 and f"PROBLEM {path} is damaged" in output
