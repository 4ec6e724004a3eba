"""Discord resets the token of a bot that logs in 1,000 times in a day. A crash loop must never get there."""

from contextlib import suppress
from pathlib import Path

from engine.host.storage import datafile

DAY = 24 * 3600
FREE = 10
LONGEST_GAP = 300  # seconds for each shard, which allows 288 logins a day


def _diary(database: Path) -> Path:
    return database.with_name(f"{database.name}.logins")


def _recent(database: Path, wall: float) -> list[int]:
    with suppress(OSError, ValueError):  # missing or torn
        return [time for time in map(int, _diary(database).read_text().split()) if wall - DAY < time <= wall]
    return []


def delay(database: Path, wall: float, shard_count: int) -> float:
    """How long to wait before logging in. The gap doubles with each start of the last day after the first few."""
    recent = _recent(database, wall)
    beyond = len(recent) - FREE // shard_count
    if not recent or beyond < 0:
        return 0
    return max(0.0, recent[-1] + min(5 << beyond, LONGEST_GAP) * shard_count - wall)


def record(database: Path, wall: float) -> None:
    with datafile.explained(_diary(database)):
        _diary(database).write_text("".join(f"{time}\n" for time in [*_recent(database, wall), int(wall)]))
