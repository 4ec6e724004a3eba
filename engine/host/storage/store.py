"""Reads and writes games, their history, people and servers."""

import sqlite3
from hashlib import blake2b
from itertools import takewhile
from typing import NamedTuple

import msgspec

from engine.host.match.change import Change, FormerHolder, HostedMatch
from engine.host.match.history import Checkpoint, LogEntry, RewindPoint, point_of
from engine.host.match.people import Person, Preferences
from engine.host.match.settings import ServerDefaults
from engine.host.match.state import Instant, LogItem, Status
from engine.host.storage import commits, readable, saves
from engine.host.storage.database import Database
from engine.host.storage.shards import Shards
from engine.model.actions import Action
from engine.model.messages import Event
from engine.model.state import View

IN_PROGRESS = "status IN ('lobby', 'running', 'paused')"
SELECT_GAME = """
    SELECT games.id, guild, channel, match, (
        SELECT json_group_array(json_array(seat, user, name, hex(coalesce(preferences, '{}')), hex(private)))
        FROM seats LEFT JOIN people USING (user) WHERE game = games.id
    ), (SELECT language FROM guilds WHERE guilds.guild = games.guild),
    (SELECT user FROM creators WHERE game = games.id),
    (SELECT json_group_array(json_array(user, seat)) FROM former_holders WHERE game = games.id),
    (SELECT json_group_object(CAST(number AS TEXT), user) FROM invitations WHERE game = games.id) FROM games"""
"""Selects a game's id, server, channel, save, seats, server's language, creator, former holders and guests.

Preferences and notes come as hex, so that no damage to them can make the query fail.
"""
GAMES_DELETED = "games deleted"
"""The key in the meta table of how many games were deleted on purpose, which tells them from lost ones."""
_SEATS = msgspec.json.Decoder(list[tuple[int, int, str, str, str]])
_TABLES_NAMING_PEOPLE = ("seats", "creators", "former_holders", "invitations", "results")
_WAS_PLAYED = "EXISTS (SELECT 1 FROM boards WHERE game = games.id)"  # which a cancelled lobby was not

read_former_holders = msgspec.json.Decoder(list[FormerHolder]).decode
read_invited = msgspec.json.Decoder(dict[int, int]).decode


class ListedGame(NamedTuple):
    id: int
    channel: int
    status: Status
    waiting: bool = False  # for the person whose games are listed
    voting: bool = False  # for that person's vote


class GamePlayers(NamedTuple):
    game: int
    users: list[int]


def read_people(seats: str) -> dict[int, Person]:
    return {
        seat: Person(
            user,
            name,
            readable.preferences(bytes.fromhex(preferences)) or Preferences(),
            *readable.private(bytes.fromhex(private)),
        )
        for seat, user, name, preferences, private in _SEATS.decode(seats)
    }


def _read_log_entry(saved: bytes) -> list[LogItem]:
    """Load a log entry, or a notice in its place. A rewind's ballot lists the notice: anything may have been seen."""
    items = readable.log_entry(saved)
    return [LogItem([Event("log-unreadable", reveals=True)])] if items is None else items


class Store:
    """Every query and write of the running bot, apart from those of the outbox."""

    def __init__(self, database: Database) -> None:
        self.database = database

    async def _execute(self, statement: str, *values: object) -> None:
        await self.database.write(lambda db: db.execute(statement, values))

    # Games

    async def _game(self, where: str, value: int) -> HostedMatch | None:
        query = f"{SELECT_GAME} WHERE status != 'damaged' AND {where}"
        for row in await self.database.rows(query, value):
            number, guild, channel, match, seats, language, creator, former, invited = row
            hosted = HostedMatch(number, guild, channel, saves.load_match(match), read_people(seats))
            hosted.guild_language, hosted.creator = language, creator
            hosted.former_holders, hosted.invited = read_former_holders(former), read_invited(invited)
            return hosted
        return None

    async def game(self, number: int) -> HostedMatch | None:
        return await self._game("id = ?", number)

    async def game_in(self, channel: int) -> HostedMatch | None:
        """Load the channel's game in progress, or else its last."""
        return await self._game(f"channel = ? ORDER BY {IN_PROGRESS} DESC, id DESC LIMIT 1", channel)

    async def moved_from(self, channel: int) -> ListedGame | None:
        """Find the last game that was moved out of a channel, if it is still in progress in another."""
        rows = await self.database.rows(
            f"""SELECT id, games.channel, status FROM moves JOIN games ON id = game
                WHERE moves.channel = ?1 AND games.channel != ?1 AND {IN_PROGRESS}""",
            channel,
        )
        return ListedGame(*rows[0]) if rows else None

    async def last_over(self, channel: int) -> HostedMatch | None:
        """Load the channel's last game that has been played and is over."""
        return await self._game(
            f"channel = ? AND NOT {IN_PROGRESS} AND {_WAS_PLAYED} ORDER BY id DESC LIMIT 1", channel
        )

    async def played_in(self, channel: int) -> list[int]:
        """List the channel's games that have started, the latest first."""
        query = f"SELECT id FROM games WHERE channel = ? AND status != 'damaged' AND {_WAS_PLAYED} ORDER BY id DESC"
        return [number for (number,) in await self.database.rows(query, channel)]

    async def players_in(self, channel: int) -> GamePlayers | None:
        """Find the channel's game in progress and its players, without reading its save."""
        rows = await self.database.rows(
            f"""SELECT id, user FROM games LEFT JOIN seats ON game = id AND seat >= 0
                WHERE channel = ? AND {IN_PROGRESS}""",
            channel,
        )
        return GamePlayers(rows[0][0], [user for _, user in rows]) if rows else None

    async def games_on(self, guild: int) -> list[ListedGame]:
        """List a server's games in progress."""
        query = f"SELECT id, channel, status FROM games WHERE guild = ? AND {IN_PROGRESS}"
        return [ListedGame(*row) for row in await self.database.rows(query, guild)]

    async def lobbies_on(self, guild: int) -> list[ListedGame]:
        """List a server's lobbies, the latest first."""
        query = "SELECT id, channel, status FROM games WHERE guild = ? AND status = 'lobby' ORDER BY id DESC"
        return [ListedGame(*row) for row in await self.database.rows(query, guild)]

    async def games_of(self, user: int, guild: int | None = None) -> list[ListedGame]:
        """List a person's games in progress, those that wait for them first."""
        rows = await self.database.rows(
            f"""SELECT id, channel, status, waiting, voting FROM seats JOIN games ON id = game
                WHERE user = ? AND seat >= 0 AND {IN_PROGRESS} AND guild = coalesce(?, guild)
                ORDER BY waiting OR voting DESC, id""",
            user,
            guild,
        )
        return [ListedGame(number, channel, status, *map(bool, owes)) for number, channel, status, *owes in rows]

    async def has_strays(self, shards: Shards) -> bool:
        """Tell whether any game belongs to a shard other than these."""
        return bool(await self.database.rows(f"{shards.select_strays} LIMIT 1"))

    async def games_due(self, now: Instant, limit: int) -> list[int]:
        """List the games whose next timer is due, the earliest first."""
        rows = await self.database.rows("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now, limit)
        return [number for (number,) in rows]

    async def put_off(self, number: int, until: Instant) -> None:
        """Delay a game's next timer."""
        await self._execute("UPDATE games SET wake_at = ? WHERE id = ? AND wake_at < ?1", until, number)

    async def commit(self, change: Change) -> None:
        """Store a change's state, log and posts, all or nothing."""
        await self.database.write(lambda db: commits.write_change(db, change))

    async def commit_import(
        self, change: Change, former_id: int, history: commits.SavedHistory, club: commits.ClubRecords
    ) -> None:
        """Store a game from another database, all or nothing."""
        await self.database.write(lambda db: commits.write_import(db, change, former_id, history, club))

    async def set_aside(self, number: int) -> None:
        """Free the channel of a game that cannot be read. Its save is kept."""
        statements = (
            "UPDATE games SET status = 'damaged', wake_at = NULL WHERE id = ?",
            "DELETE FROM outbox WHERE game = ?",
        )
        await self.database.write(lambda db: [db.execute(statement, (number,)) for statement in statements])

    async def delete_games(self, numbers: list[int]) -> None:
        """Delete games with all their rows in other tables."""
        rows = [(number,) for number in numbers]

        def delete(db: sqlite3.Connection) -> None:
            count = db.executemany("DELETE FROM games WHERE id = ?", rows).rowcount
            db.execute(
                "INSERT INTO meta (key, value) VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET value = value + ?2",
                (GAMES_DELETED, count),
            )

        await self.database.write(delete)

    # History. A damaged row stops nothing, and `civbot doctor` reports it.

    async def log(self, game: int, since: int = 0, limit: int = -1) -> list[LogEntry]:
        """Load the last `limit` entries from `since` on, the oldest first."""
        rows = await self.database.rows(
            "SELECT entry, CAST(played AS BLOB) FROM log WHERE game = ? AND entry >= ? ORDER BY entry DESC LIMIT ?",
            *(game, since, limit),
        )
        return [(entry, _read_log_entry(saved)) for entry, saved in reversed(rows)]

    async def _checkpoints(self, where: str, *values: int) -> list[Checkpoint]:
        rows = await self.database.rows(
            f"""SELECT entry, round, CAST(played AS BLOB), CAST(state AS BLOB)
                FROM snapshots JOIN log USING (game, entry) WHERE {where} ORDER BY entry DESC""",
            *values,
        )
        return [
            Checkpoint(entry, game, point_of(entry, round_, _read_log_entry(played)))
            for entry, round_, played, state in rows
            if (game := readable.snapshot(state))
        ]

    async def checkpoint(self, game: int, entry: int) -> Checkpoint | None:
        """Load the game as it was before a log entry, if that is still kept and can be read."""
        return next(iter(await self._checkpoints("game = ? AND entry = ?", game, entry)), None)

    async def rewind_points(self, game: int) -> list[RewindPoint]:
        """List the actions that have a checkpoint, the latest first."""
        return [checkpoint.point for checkpoint in await self._checkpoints("game = ?", game) if checkpoint.point]

    async def boards(self, game: int, last: int, limit: int = -1) -> list[View]:
        """Load end-of-phase views up to number `last`, the oldest first, without those that were undone before it.

        A damaged one is left out. With a `limit` so are those before it, which would be taken for later ones.
        """
        rows = await self.database.rows(
            """SELECT CAST(view AS BLOB) FROM boards WHERE game = ? AND (number = ? OR number < ? AND NOT undone)
               ORDER BY number DESC LIMIT ?""",
            *(game, last, last, limit),
        )
        views = [readable.board(view) for (view,) in rows]
        if limit >= 0:
            views = list(takewhile(bool, views))
        return [view for view in reversed(views) if view]

    async def boards_of_entry(self, game: int, entry: int) -> list[View]:
        """Load the views that were kept with one entry of the log, without those undone or damaged."""
        query = "SELECT CAST(view AS BLOB) FROM boards WHERE game = ? AND entry = ? AND NOT undone ORDER BY number"
        return [view for (saved,) in await self.database.rows(query, game, entry) if (view := readable.board(saved))]

    async def keep_draft(self, game: int, round_: int, action: Action) -> str:
        """Store a half-filled action until the end of the next round, and return a short key for it."""
        text = msgspec.json.encode(action)
        key = blake2b(text, digest_size=8).hexdigest()
        statement = "REPLACE INTO drafts (game, key, round, action) VALUES (?, ?, ?, ?)"
        await self._execute(statement, game, key, round_, text.decode())
        return key

    async def draft(self, game: int, key: str) -> Action | None:
        rows = await self.database.rows("SELECT CAST(action AS BLOB) FROM drafts WHERE game = ? AND key = ?", game, key)
        return readable.draft(rows[0][0]) if rows else None

    # People

    async def preferences(self, user: int) -> Preferences:
        """Load a person's preferences, or the defaults if they have none that can be read."""
        rows = await self.database.rows("SELECT CAST(preferences AS BLOB) FROM people WHERE user = ?", user)
        return (readable.preferences(rows[0][0]) if rows else None) or Preferences()

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        text = msgspec.json.encode(preferences).decode()
        await self._execute("REPLACE INTO people (user, preferences) VALUES (?, ?)", user, text)

    async def delete_preferences(self, user: int) -> None:
        """Delete what a person has chosen, for all their games or for a server's ladder."""
        statements = [f"DELETE FROM {table} WHERE user = ?" for table in ("people", "off_ladder")]
        await self.database.write(lambda db: [db.execute(statement, (user,)) for statement in statements])

    async def games_naming(self, user: int) -> list[int]:
        """List every stored game that a person has made, has or had a seat in, or is asked to join."""
        query = " UNION ".join(f"SELECT game FROM {table} WHERE user = ?1" for table in _TABLES_NAMING_PEOPLE)
        return [game for (game,) in await self.database.rows(query, user)]

    async def delete_person(self, game: int, user: int) -> None:
        """Delete the rows of a game that name a person."""
        statements = [f"DELETE FROM {table} WHERE game = ? AND user = ?" for table in _TABLES_NAMING_PEOPLE]
        await self.database.write(lambda db: [db.execute(statement, (game, user)) for statement in statements])

    async def rename(self, game: int, user: int, name: str) -> None:
        await self._execute("UPDATE seats SET name = ? WHERE game = ? AND user = ?", name, game, user)

    async def has_players(self, game: int) -> bool:
        """Tell whether anyone has a seat or a result in a game."""
        query = "SELECT 1 FROM seats WHERE game = ?1 AND seat >= 0 UNION ALL SELECT 1 FROM results WHERE game = ?1"
        return bool(await self.database.rows(query, game))

    # Servers

    async def guild_language(self, guild: int) -> str | None:
        rows = await self.database.rows("SELECT language FROM guilds WHERE guild = ?", guild)
        return rows[0][0] if rows else None

    async def set_guild_language(self, guild: int, language: str | None) -> None:
        statement = (
            "INSERT INTO guilds (guild, language) VALUES (?1, ?2) ON CONFLICT (guild) DO UPDATE SET language = ?2"
        )
        await self._execute(statement, guild, language)

    async def server_defaults(self, guild: int) -> ServerDefaults:
        rows = await self.database.rows("SELECT CAST(defaults AS BLOB) FROM guilds WHERE guild = ?", guild)
        return (readable.server_defaults(rows[0][0]) if rows else None) or ServerDefaults()

    async def set_server_defaults(self, guild: int, defaults: ServerDefaults) -> None:
        statement = (
            "INSERT INTO guilds (guild, defaults) VALUES (?1, ?2) ON CONFLICT (guild) DO UPDATE SET defaults = ?2"
        )
        await self._execute(statement, guild, msgspec.json.encode(defaults).decode())

    async def guilds_left(self) -> dict[int, float | None]:
        """Return, for every known server, the Unix time at which the bot was found to have left it, or None."""
        known = "SELECT guild FROM games UNION SELECT guild FROM guilds UNION SELECT guild FROM off_ladder"
        return dict(await self.database.rows(f"SELECT guild, left_wall FROM ({known}) LEFT JOIN guilds USING (guild)"))

    async def set_guild_left(self, guild: int, wall: float | None) -> None:
        statement = (
            "INSERT INTO guilds (guild, left_wall) VALUES (?1, ?2) ON CONFLICT (guild) DO UPDATE SET left_wall = ?2"
        )
        await self._execute(statement, guild, wall)

    async def all_games_on(self, guild: int) -> list[int]:
        return [number for (number,) in await self.database.rows("SELECT id FROM games WHERE guild = ?", guild)]

    async def delete_guild(self, guild: int) -> None:
        statements = [f"DELETE FROM {table} WHERE guild = ?" for table in ("guilds", "off_ladder")]
        await self.database.write(lambda db: [db.execute(statement, (guild,)) for statement in statements])

    # The bot's own notes

    async def meta(self, key: str) -> float | str | None:
        rows = await self.database.rows("SELECT value FROM meta WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def set_meta(self, key: str, value: float | str) -> None:
        await self._execute("REPLACE INTO meta (key, value) VALUES (?, ?)", key, value)

    async def delete_meta(self, key: str) -> None:
        await self._execute("DELETE FROM meta WHERE key = ?", key)
