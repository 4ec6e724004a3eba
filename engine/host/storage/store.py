"""Games, their history and their players, in the database."""

import sqlite3
from hashlib import blake2b

import msgspec

from engine.host.match.change import Change, Hosted
from engine.host.match.people import Person, Preferences
from engine.host.match.state import Played
from engine.host.storage import saves
from engine.host.storage.database import Database
from engine.model.actions import Action
from engine.model.state import Game, View

OPEN = "('lobby', 'running', 'paused')"
_GAME = """
    SELECT games.id, guild, channel, match, (
        SELECT json_group_array(json_array(seat, user, name, json(coalesce(preferences, '{}'))))
        FROM seats LEFT JOIN people USING (user) WHERE game = games.id
    ), (SELECT language FROM guilds WHERE guilds.guild = games.guild) FROM games"""
_SEATS = msgspec.json.Decoder(list[tuple[int, int, str, Preferences]])


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def _game(self, where: str, value: int) -> Hosted | None:
        query = f"{_GAME} WHERE status != 'damaged' AND {where}"
        for number, guild, channel, match, seats, language in await self.database.rows(query, value):
            people = {seat: Person(*person) for seat, *person in _SEATS.decode(seats)}  # type: ignore[arg-type]
            return Hosted(number, guild, channel, saves.load_match(match), people, guild_language=language)
        return None

    async def game(self, number: int) -> Hosted | None:
        return await self._game("id = ?", number)

    async def game_in(self, channel: int) -> Hosted | None:
        """The channel's game in progress, or else its last."""
        return await self._game(f"channel = ? ORDER BY status IN {OPEN} DESC, id DESC LIMIT 1", channel)

    async def last_over(self, channel: int) -> Hosted | None:
        return await self._game(f"channel = ? AND status NOT IN {OPEN} ORDER BY id DESC LIMIT 1", channel)

    async def holder(self, channel: int) -> tuple[int, list[int]] | None:
        """The game in progress in a channel, and its players, found without reading its save."""
        rows = await self.database.rows(
            f"""SELECT id, user FROM games LEFT JOIN seats ON game = id AND seat >= 0
                WHERE channel = ? AND status IN {OPEN}""",
            channel,
        )
        return (rows[0][0], [user for _, user in rows]) if rows else None

    async def set_aside(self, number: int) -> None:
        """Free the channel of a game that cannot be read. Its save is kept."""
        async with self.database.transaction() as db:
            await db.execute("UPDATE games SET status = 'damaged', wake_at = NULL WHERE id = ?", (number,))
            await db.execute("DELETE FROM outbox WHERE game = ?", (number,))

    async def games_on(self, guild: int) -> list[tuple[int, int]]:
        """Game and channel, for each game in progress on a server."""
        rows = await self.database.rows(f"SELECT id, channel FROM games WHERE guild = ? AND status IN {OPEN}", guild)
        return [(number, channel) for number, channel in rows]

    async def open_games(self, guild: int) -> list[int]:
        """The channels of a server that have a game in progress."""
        return [channel for _, channel in await self.games_on(guild)]

    async def games_of(self, user: int, guild: int | None = None) -> list[tuple[int, int, str, bool]]:
        """Game, channel, status and whether it waits for this person, which come first."""
        rows = await self.database.rows(
            f"""SELECT id, channel, status, waiting FROM seats JOIN games ON id = game
                WHERE user = ? AND seat >= 0 AND status IN {OPEN} AND guild = coalesce(?, guild)
                ORDER BY waiting DESC, id""",
            user,
            guild,
        )
        return [(number, channel, status, bool(waiting)) for number, channel, status, waiting in rows]

    async def due(self, now: float, limit: int) -> list[int]:
        rows = await self.database.rows("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", now, limit)
        return [number for (number,) in rows]

    async def put_off(self, number: int, until: float) -> None:
        await self.database.write("UPDATE games SET wake_at = ? WHERE id = ? AND wake_at < ?1", until, number)

    async def commit(self, change: Change, waiting: list[int], wake_at: float | None) -> None:
        """State, log and posts, all or nothing. A change with id 0 is a new game, and gets its id here."""
        await self.database.at_once(lambda db: write(db, change, waiting, wake_at))

    async def log(self, game: int, since: int = 0, limit: int = -1, skip: int = 0) -> list[tuple[int, list[Played]]]:
        """The last `limit` entries from `since` on, leaving out the `skip` latest; oldest first."""
        rows = await self.database.rows(
            "SELECT entry, played FROM log WHERE game = ? AND entry >= ? ORDER BY entry DESC LIMIT ? OFFSET ?",
            *(game, since, limit, skip),
        )
        return [(entry, saves.load(played, list[Played])) for entry, played in reversed(rows)]

    async def snapshot(self, game: int, entry: int) -> Game | None:
        rows = await self.database.rows("SELECT state FROM snapshots WHERE game = ? AND entry = ?", game, entry)
        return saves.load(rows[0][0], Game) if rows else None

    async def rewind_points(self, game: int) -> list[tuple[int, int, Played]]:
        """Entry, round and action for each kept snapshot, the latest first."""
        rows = await self.database.rows(
            """SELECT entry, round, played FROM snapshots JOIN log USING (game, entry)
               WHERE game = ? ORDER BY entry DESC""",
            game,
        )
        return [
            (entry, round_, played)
            for entry, round_, saved in rows
            for played in saves.load(saved, list[Played])
            if played.by == "person"
        ]

    async def boards(self, game: int, last: int, limit: int = -1) -> list[View]:
        """End-of-phase views up to number `last`, oldest first, without those that were undone before it."""
        rows = await self.database.rows(
            """SELECT view FROM boards WHERE game = ? AND (number = ? OR number < ? AND NOT undone)
               ORDER BY number DESC LIMIT ?""",
            *(game, last, last, limit),
        )
        return [saves.load(view, View) for (view,) in reversed(rows)]

    async def keep_draft(self, game: int, round_: int, action: Action) -> str:
        text = msgspec.json.encode(action)
        key = blake2b(text, digest_size=8).hexdigest()
        await self.database.write("REPLACE INTO drafts VALUES (?, ?, ?, ?)", game, key, round_, text.decode())
        return key

    async def draft(self, game: int, key: str) -> Action | None:
        rows = await self.database.rows("SELECT action FROM drafts WHERE game = ? AND key = ?", game, key)
        return msgspec.json.decode(rows[0][0], type=Action) if rows else None

    async def preferences(self, user: int) -> Preferences:
        rows = await self.database.rows("SELECT preferences FROM people WHERE user = ?", user)
        return msgspec.json.decode(rows[0][0], type=Preferences) if rows else Preferences()

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        await self.database.write("REPLACE INTO people VALUES (?, ?)", user, msgspec.json.encode(preferences).decode())

    async def guild_language(self, guild: int) -> str | None:
        rows = await self.database.rows("SELECT language FROM guilds WHERE guild = ?", guild)
        return rows[0][0] if rows else None

    async def set_guild_language(self, guild: int, language: str | None) -> None:
        await self.database.write(
            "INSERT INTO guilds (guild, language) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET language = ?2",
            guild,
            language,
        )

    async def meta(self, key: str) -> float | str | None:
        rows = await self.database.rows("SELECT value FROM meta WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def set_meta(self, key: str, value: float | str) -> None:
        await self.database.write("REPLACE INTO meta VALUES (?, ?)", key, value)


def write(db: sqlite3.Connection, change: Change, waiting: list[int], wake_at: float | None) -> None:
    match, entry = change.match, change.entry
    match.entries += bool(change.played)
    row = (change.guild, change.channel, match.status, wake_at, saves.dump("match", match))
    if change.id:
        db.execute(
            "UPDATE games SET (guild, channel, status, wake_at, match) = (?, ?, ?, ?, ?) WHERE id = ?",
            (*row, change.id),
        )
    else:
        cursor = db.execute("INSERT INTO games (guild, channel, status, wake_at, match) VALUES (?, ?, ?, ?, ?)", row)
        change.id = cursor.lastrowid or 0
    db.execute("DELETE FROM seats WHERE game = ?", (change.id,))
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
        [(change.id, seat, person.user, person.name, seat in waiting) for seat, person in change.people.items()],
    )
    _write_history(db, change, entry)
    if change.moved:
        db.execute("DELETE FROM messages WHERE game = ?", (change.id,))
    if change.outbox:
        posts = [(change.id, saves.dump("post", post)) for post in change.outbox]
        db.executemany("INSERT INTO outbox (game, post) VALUES (?, ?)", posts)


def _write_history(db: sqlite3.Connection, change: Change, entry: int) -> None:
    game, number = change.match.game, change.id
    if change.rewound_to is not None:
        db.execute("DELETE FROM snapshots WHERE game = ? AND entry >= ?", (number, change.rewound_to))
        db.execute("UPDATE boards SET undone = 1 WHERE game = ? AND entry >= ?", (number, change.rewound_to))
    if change.played:
        db.execute("INSERT INTO log VALUES (?, ?, ?)", (number, entry, saves.dump("log", change.played)))
    if change.before:
        round_, state = change.before
        db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", (number, entry, round_, saves.dump("game", state)))
    for board, view in change.boards:
        db.execute("INSERT INTO boards VALUES (?, ?, ?, 0, ?)", (number, board, entry, saves.dump("view", view)))
    if game and (change.boards or change.match.over):
        oldest = game.round + 1 if change.match.over else game.round - 1
        for table in ("snapshots", "drafts"):
            db.execute(f"DELETE FROM {table} WHERE game = ? AND round < ?", (number, oldest))
