"""Reads a database or a backup without claiming it, for the commands that may run beside the bot."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from engine.host.match.change import FormerHolder
from engine.host.match.people import Person
from engine.host.match.state import Instant
from engine.host.storage import datafile, readable, results
from engine.host.storage.commits import ClubRecords, SavedHistory
from engine.host.storage.outbox import NEVER
from engine.host.storage.shards import Shards
from engine.host.storage.store import IN_PROGRESS, SELECT_GAME, read_former_holders, read_invited, read_people


class Unreadable(NamedTuple):
    """The keys of a game's damaged rows."""

    log_entries: list[int]
    snapshots: list[int]
    boards: list[int]
    drafts: list[str]

    def __str__(self) -> str:
        """Count them, as in "log entries: 2, boards: 1". It is empty if there is none."""
        return ", ".join(f"{kind.replace('_', ' ')}: {len(keys)}" for kind, keys in self._asdict().items() if keys)


class SavedGame(NamedTuple):
    """All that is stored about a game, with its saves still packed."""

    guild: int
    channel: int
    guild_language: str | None
    people: dict[int, Person]
    creator: int | None
    former_holders: list[FormerHolder]
    match: bytes
    history: SavedHistory  # the rows that can be read
    unreadable: Unreadable
    invited: dict[int, int]
    club: ClubRecords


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
        """Read a file without changing it. One with an older schema is read through a migrated copy."""
        with datafile.opened(path) as db:
            db.execute("BEGIN")
            if (schema := datafile.versions(db, path).schema) == len(datafile.MIGRATIONS):
                yield cls(db)
                return
            # With no name, SQLite makes a private file and deletes it on closing.
            with closing(sqlite3.connect("", isolation_level=None)) as copy:
                db.backup(copy)
                datafile.migrate(copy, schema)
                yield cls(copy)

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

    def unreadable_preferences(self) -> int:
        """Count the people whose preferences are damaged."""
        rows = self.connection.execute("SELECT CAST(preferences AS BLOB) FROM people")
        return sum(not readable.preferences(text) for (text,) in rows)

    def saved_game(self, number: int) -> SavedGame | None:
        if not (found := self.connection.execute(f"{SELECT_GAME} WHERE id = ?", (number,)).fetchall()):
            return None
        ((_, guild, channel, match, seats, language, creator, former, invited),) = found

        def sort_out(query: str, read: Callable[[bytes], object]) -> tuple[list[Any], list[Any]]:
            """Return the game's rows whose last column can be read, and the first column of the others."""
            sound, damaged = [], []
            for row in self.connection.execute(f"{query} WHERE game = ? ORDER BY 1", (number,)):
                if read(row[-1]) is None:
                    damaged.append(row[0])
                else:
                    sound.append(row)
            return sound, damaged

        log, bad_log = sort_out("SELECT entry, CAST(played AS BLOB) FROM log", readable.log_entry)
        states, bad_states = sort_out("SELECT entry, round, CAST(state AS BLOB) FROM snapshots", readable.snapshot)
        boards, bad_boards = sort_out("SELECT number, entry, undone, CAST(view AS BLOB) FROM boards", readable.board)
        _, bad_drafts = sort_out("SELECT key, CAST(action AS BLOB) FROM drafts", readable.draft)
        unreadable = Unreadable(bad_log, bad_states, bad_boards, bad_drafts)
        history = SavedHistory(log, states, boards)
        people, holders = read_people(seats), read_former_holders(former)
        invited, club = read_invited(invited), self._club_records(number, guild)
        return SavedGame(guild, channel, language, people, creator, holders, match, history, unreadable, invited, club)

    def _club_records(self, number: int, guild: int) -> ClubRecords:
        db = self.connection
        users = "SELECT user FROM seats WHERE game = ?2 UNION SELECT user FROM results WHERE game = ?2"
        off_ladder = db.execute(f"SELECT user FROM off_ladder WHERE guild = ?1 AND user IN ({users})", (guild, number))
        row = db.execute("SELECT CAST(defaults AS BLOB) FROM guilds WHERE guild = ?", (guild,)).fetchone()
        defaults = readable.server_defaults(row[0]) if row else None
        return ClubRecords(results.of_game(db, number), [user for (user,) in off_ladder], defaults)
