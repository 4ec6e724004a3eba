"""Checks the database and its games. It changes nothing, may run beside the bot, and names no secret."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from engine import invariants
from engine.host import logs
from engine.host.match import timers
from engine.host.match.state import Instant
from engine.host.storage import copies, saves
from engine.host.storage.errors import LostDatabase, UnreadableSave, UnusableDatabase
from engine.host.storage.reader import DatabaseReader, GameRow
from engine.host.storage.shards import Shards
from engine.host.upkeep import backups

OVERDUE_SECONDS = 600


class Finding(NamedTuple):
    fine: bool
    text: str


def examine(path: Path, backup_folder: Path, shards: Shards, wall: float) -> Iterator[Finding]:
    """Report on the file, its games, its undelivered posts, its backups and its disk."""
    try:
        if copies.is_new(path, backup_folder):
            yield Finding(True, f"There is no database at {path} yet; the bot makes it when it first starts.")
            return
        with DatabaseReader.open(path) as reader:
            if damage := reader.damage():
                yield Finding(False, copies.with_advice(f"{path} is damaged: {damage}.", path, backup_folder))
            else:
                yield Finding(True, f"{path} is intact.")
            yield from _check_games(reader)
            yield from _check_outbox(reader)
            if strays := reader.strays(shards):
                yield Finding(False, f"Games of other shards: {len(strays)}. Move them with `civbot export --strays`.")
            yield from _check_backups(reader, path, backup_folder, wall)
    except LostDatabase as error:
        yield Finding(False, copies.with_advice(str(error), path, backup_folder))
    except UnusableDatabase as error:
        yield Finding(False, str(error))
    if path.parent.is_dir():
        free = shutil.disk_usage(path.parent).free
        yield Finding(free > copies.SPARE_BYTES, f"Free on its disk: {free >> 20:,} MB.")


def _check_games(reader: DatabaseReader) -> Iterator[Finding]:
    counts = ", ".join(f"{count} {status}" for status, count in reader.games_by_status().items())
    yield Finding(True, f"Games: {counts or 'none'}.")
    now = reader.clock()
    for game in reader.games_in_progress():
        if problem := _problem(game, now):
            yield Finding(False, f"Game {game.id} (channel {game.channel}) {problem}.")
        if (saved := reader.saved_game(game.id)) and any(saved.unreadable):
            damage = f"has damaged history, and goes on without it ({saved.unreadable})"
            yield Finding(False, f"Game {game.id} (channel {game.channel}) {damage}.")
    if people := reader.unreadable_preferences():
        yield Finding(False, f"People whose preferences are damaged, and who have the defaults: {people}.")


def _problem(game: GameRow, now: Instant) -> str | None:
    """Say what is wrong with a game, as the end of a sentence about it."""
    try:
        match = saves.load_match(game.match)
        # The faults themselves would name hidden cards.
        if match.game and invariants.broken(match.game):
            return "is in a position that the rules do not allow"
        if game.wake_at not in (0, timers.wake_at(match)):  # an upgrade has every game wake at once
            return "is stuck: its timer or its computer player failed, and the log says where"
    except UnreadableSave as error:
        return f"is {error}"
    except Exception as error:
        return f"cannot be played ({logs.summary(error)})"
    return "is stuck: its timer is overdue" if game.wake_at and game.wake_at < now - OVERDUE_SECONDS else None


def _check_outbox(reader: DatabaseReader) -> Iterator[Finding]:
    yield Finding(True, f"Posts waiting: {reader.posts_waiting()}.")
    for game, channel, count, given_up in reader.backlogs():
        outlook = "wait until its players act or use /game move" if given_up else "will be tried again"
        yield Finding(False, f"Game {game} cannot post in channel {channel}: {count} posts {outlook}.")


def _check_backups(reader: DatabaseReader, path: Path, folder: Path, wall: float) -> Iterator[Finding]:
    if reader.meta("backup failed"):
        yield Finding(False, "The last daily backup failed, and the log says why.")
    for kept in backups.kept_for_lost_games(path, folder):
        advice = "export them from it or restore it, and then delete it"
        yield Finding(False, f"{kept} holds games that later backups lack or cannot read: {advice}.")
    if made := backups.dailies(path, folder):
        hours = (wall - made[-1].stat().st_mtime) / 3600
        yield Finding(True, f"The latest daily backup is {made[-1]}, made {hours:.0f} h ago.")
    else:
        yield Finding(True, f"There is no daily backup in {folder} yet.")
