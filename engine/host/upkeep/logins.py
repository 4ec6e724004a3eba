"""Spaces out the logins of a crash loop, since Discord resets the token of a bot that logs in 1,000 times a day."""

from contextlib import suppress
from pathlib import Path

from engine.host.storage.errors import as_unusable_database

DAY = 24 * 3600
UNDELAYED_LOGINS = 10
LONGEST_GAP = 300  # seconds for each shard, which allows 288 logins a day


def _login_file(database: Path) -> Path:
    return database.with_name(f"{database.name}.logins")


def _recent(database: Path, wall: float) -> list[int]:
    with suppress(OSError, ValueError):  # missing or torn
        return [time for time in map(int, _login_file(database).read_text().split()) if wall - DAY < time <= wall]
    return []


def delay(database: Path, wall: float, shard_count: int) -> float:
    """Return how long to wait before logging in. After a day's first few logins, each doubles the gap."""
    recent = _recent(database, wall)
    beyond = len(recent) - UNDELAYED_LOGINS // shard_count
    if not recent or beyond < 0:
        return 0
    return max(0.0, recent[-1] + min(5 << beyond, LONGEST_GAP) * shard_count - wall)


def record(database: Path, wall: float) -> None:
    """Note a login, in a file beside the database."""
    with as_unusable_database(_login_file(database)):
        _login_file(database).write_text("".join(f"{time}\n" for time in [*_recent(database, wall), int(wall)]))
