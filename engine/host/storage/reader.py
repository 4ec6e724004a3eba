"""Reads a database or a backup without claiming it, for the commands that may run beside the bot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from engine.host.match.people import Person
from engine.host.match.state import Instant
from engine.host.storage import datafile
from engine.host.storage.commits import SavedHistory
from engine.host.storage.errors import UnusableDatabase
from engine.host.storage.outbox import NEVER
from engine.host.storage.shards import Shards
from engine.host.storage.store import IN_PROGRESS, SELECT_GAME, read_people


class SavedGame(NamedTuple):
    """All that is stored about a game, with its saves unread."""

    guild: int
    channel: int
    guild_language: str | None
    people: dict[int, Person]
    match: bytes
    history: SavedHistory


class GameRow(NamedTuple):
    id: int
    channel: int
    wake_at: Instant | None
    match: bytes


class Backlog(NamedTuple):
    """The posts of a game whose channel has refused one."""

    game: int
    channel: int
    posts: int
    given_up: bool


class DatabaseReader:
    """Sees the database as it stood at one instant, however long it takes to read."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    @classmethod
    @contextmanager
    def open(cls, path: Path) -> Iterator[Self]:
        with datafile.opened(path) as db:
            db.execute("BEGIN")
            if datafile.versions(db, path).schema < len(datafile.MIGRATIONS):
                advice = "start the bot on it once to upgrade it"
                raise UnusableDatabase(f"{path} is empty or from an older civbot; {advice}.")
            yield cls(db)

    def damage(self) -> str | None:
        return datafile.damage(self.connection)

    def meta(self, key: str) -> float | str | None:
        return datafile.meta(self.connection, key)

    def clock(self) -> Instant:
        """Return the time on the host's clock at its last tick."""
        return float(self.meta("clock") or 0)

    def games_by_status(self) -> dict[str, int]:
        return dict(self.connection.execute("SELECT status, count(*) FROM games GROUP BY status"))

    def games_in_progress(self) -> Iterator[GameRow]:
        query = f"SELECT id, channel, wake_at, match FROM games WHERE {IN_PROGRESS} ORDER BY id"
        return map(GameRow._make, self.connection.execute(query))

    def strays(self, shards: Shards) -> list[int]:
        """List the games that belong to a shard other than these."""
        return [number for (number,) in self.connection.execute(shards.select_strays)]

    def latest_game_in(self, channel: int) -> int | None:
        ((latest,),) = self.connection.execute("SELECT max(id) FROM games WHERE channel = ?", (channel,))
        return int(latest) if latest else None

    def posts_waiting(self) -> int:
        ((count,),) = self.connection.execute("SELECT count(*) FROM outbox")
        return int(count)

    def backlogs(self) -> list[Backlog]:
        rows = self.connection.execute(
            f"""SELECT game, channel, count(*), max(retry_wall) FROM outbox JOIN games ON games.id = game
                WHERE {IN_PROGRESS} GROUP BY game HAVING max(failures)"""
        )
        return [Backlog(game, channel, posts, retry_wall >= NEVER) for game, channel, posts, retry_wall in rows]

    def saved_game(self, number: int) -> SavedGame | None:
        def rows(query: str) -> sqlite3.Cursor:
            return self.connection.execute(f"{query} WHERE game = ? ORDER BY 1", (number,))

        for _, guild, channel, match, seats, language in self.connection.execute(
            f"{SELECT_GAME} WHERE id = ?", (number,)
        ).fetchall():
            history = SavedHistory(
                rows("SELECT entry, played FROM log").fetchall(),
                rows("SELECT entry, round, state FROM snapshots").fetchall(),
                rows("SELECT number, entry, undone, view FROM boards").fetchall(),
            )
            return SavedGame(guild, channel, language, read_people(seats), match, history)
        return None
