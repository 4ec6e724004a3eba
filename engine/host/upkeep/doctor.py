"""A check-up of the database. It changes nothing, may run beside the bot, and names no secret."""

import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine import invariants
from engine.host import logs
from engine.host.match import clocks
from engine.host.shards import Shards
from engine.host.storage import datafile, saves
from engine.host.storage.outbox import NEVER
from engine.host.storage.store import OPEN
from engine.host.upkeep import backups

LATE_SECONDS = 600


class Finding(NamedTuple):
    fine: bool
    text: str


def examine(path: Path, backup_folder: Path, shards: Shards, wall: float) -> Iterator[Finding]:
    if not path.exists():
        yield Finding(True, f"There is no database at {path} yet; the bot makes it when it first starts.")
        return
    try:
        with datafile.snapshot(path) as db:
            damage = datafile.damage(db)
            yield Finding(not damage, f"{path} is damaged: {damage}." if damage else f"{path} is intact.")
            yield from _games(db)
            yield from _outbox(db)
            if strays := db.execute(shards.strays).fetchall():
                yield Finding(False, f"Games of other shards: {len(strays)}. Move them with `civbot export --strays`.")
            yield from _backups(db, path, backup_folder, wall)
    except datafile.UnusableDatabase as error:
        yield Finding(False, str(error))
    free = shutil.disk_usage(path.parent).free
    yield Finding(free > backups.SPARE_BYTES, f"Free on its disk: {free >> 20:,} MB.")


def _games(db: sqlite3.Connection) -> Iterator[Finding]:
    counts = db.execute("SELECT count(*), status FROM games GROUP BY status").fetchall()
    yield Finding(True, f"Games: {', '.join(f'{count} {status}' for count, status in counts) or 'none'}.")
    now = float(datafile.meta(db, "clock") or 0)
    for number, channel, wake_at, saved in db.execute(
        f"SELECT id, channel, wake_at, match FROM games WHERE status IN {OPEN} ORDER BY id"
    ):
        if ailment := _ailment(saved, wake_at, now):
            yield Finding(False, f"Game {number} (channel {channel}) {ailment}.")


def _ailment(saved: bytes, wake_at: float | None, now: float) -> str | None:
    try:
        match = saves.load_match(saved)
        # The faults themselves would name hidden cards.
        if match.game and invariants.broken(match.game):
            return "is in a position that the rules do not allow"
        if wake_at != clocks.wake_at(match):
            return "is stuck: its timer or its computer player failed, and the log says where"
    except saves.UnreadableSave as error:
        return f"is {error}"
    except Exception as error:
        return f"cannot be played ({logs.summary(error)})"
    return "is stuck: its timer is overdue" if wake_at and wake_at < now - LATE_SECONDS else None


def _outbox(db: sqlite3.Connection) -> Iterator[Finding]:
    ((waiting,),) = db.execute("SELECT count(*) FROM outbox")
    yield Finding(True, f"Posts waiting: {waiting}.")
    for number, channel, count, retry_wall in db.execute(
        f"""SELECT game, channel, count(*), max(retry_wall) FROM outbox JOIN games ON games.id = game
            WHERE status IN {OPEN} GROUP BY game HAVING max(failures)"""
    ):
        outlook = "wait until its players act or use /game move" if retry_wall >= NEVER else "will be tried again"
        yield Finding(False, f"Game {number} cannot post in channel {channel}: {count} posts {outlook}.")


def _backups(db: sqlite3.Connection, path: Path, folder: Path, wall: float) -> Iterator[Finding]:
    if datafile.meta(db, "backup failed"):
        yield Finding(False, "The last daily backup failed, and the log says why.")
    if made := backups.dailies(path, folder):
        hours = (wall - made[-1].stat().st_mtime) / 3600
        yield Finding(True, f"The latest daily backup is {made[-1]}, made {hours:.0f} h ago.")
    else:
        yield Finding(True, f"There is no daily backup in {folder} yet.")
