"""The statements that store a change, or a whole game from another database. They run inside `Database.write`."""

import sqlite3
from typing import NamedTuple

import msgspec

from engine.host.match.change import Change
from engine.host.match.people import Person
from engine.host.match.results import PlayerResult
from engine.host.match.settings import ServerDefaults
from engine.host.storage import results, saves


class SavedHistory(NamedTuple):
    """A game's rows of three tables, each row ending in a save."""

    log: list[tuple[int, bytes]]  # by entry
    snapshots: list[tuple[int, int, bytes]]  # by entry and round
    boards: list[tuple[int, int, bool, bytes]]  # by number, entry and whether it was undone


class ClubRecords(NamedTuple):
    """What goes with a game to another database, although it belongs to its server."""

    results: list[PlayerResult]
    off_ladder: list[int]  # those of its users who have left the ladder
    defaults: ServerDefaults | None


def write_change(db: sqlite3.Connection, change: Change) -> None:
    """Store a change's state, seats, history, results and posts. One with id 0 is a new game, and gets its id here."""
    match = change.match
    row = (change.guild, change.channel, match.status, change.wake_at, saves.dump("match", match))
    if change.id:
        db.execute(
            "UPDATE games SET (guild, channel, status, wake_at, match) = (?, ?, ?, ?, ?) WHERE id = ?",
            (*row, change.id),
        )
    else:
        cursor = db.execute("INSERT INTO games (guild, channel, status, wake_at, match) VALUES (?, ?, ?, ?, ?)", row)
        change.id = cursor.lastrowid or 0
        _insert_creator(db, change)
    _write_people(db, change)
    _write_history(db, change)
    results.update(db, change)
    if change.moved_from:
        db.execute("REPLACE INTO moves (channel, game) VALUES (?, ?)", (change.moved_from, change.id))
    if change.messages_lost:
        db.execute("DELETE FROM messages WHERE game = ? AND message != 0", (change.id,))  # news that waits has none
    posts = [(change.id, saves.dump("post", post)) for post in change.outbox]
    db.executemany("INSERT INTO outbox (game, post) VALUES (?, ?)", posts)


def _insert_creator(db: sqlite3.Connection, change: Change) -> None:
    if change.creator:
        db.execute("INSERT INTO creators (game, user) VALUES (?, ?)", (change.id, change.creator))


def _write_people(db: sqlite3.Connection, change: Change) -> None:
    waiting = {*(debt.seat for debt in change.owed), *change.match.unconfirmed}
    db.execute("DELETE FROM seats WHERE game = ?", (change.id,))
    db.executemany(
        "INSERT INTO seats (game, seat, user, name, waiting, voting, private) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (change.id, seat, person.user, person.name, seat in waiting, seat in change.voters, _private(person))
            for seat, person in change.people.items()
        ],
    )
    for holder in change.former_holders:
        db.execute("INSERT OR IGNORE INTO former_holders (game, user, seat) VALUES (?, ?, ?)", (change.id, *holder))
    if change.invited:
        db.execute("DELETE FROM invitations WHERE game = ?", (change.id,))
        invited = [(change.id, *each) for each in change.invited.items() if change.match.status == "lobby"]
        db.executemany("INSERT INTO invitations (game, number, user) VALUES (?, ?, ?)", invited)


def _private(person: Person) -> str | None:
    own = (person.notes, person.answer_times)
    return msgspec.json.encode(own).decode() if any(own) else None


def _write_history(db: sqlite3.Connection, change: Change) -> None:
    game, number = change.match.game, change.id
    if change.rewound_to is not None:
        db.execute("DELETE FROM snapshots WHERE game = ? AND entry >= ?", (number, change.rewound_to))
        db.execute("UPDATE boards SET undone = 1 WHERE game = ? AND entry >= ?", (number, change.rewound_to))
    snapshots = ((entry.number, *entry.snapshot) for entry in change.entries if entry.snapshot)
    added = SavedHistory(
        [(entry.number, saves.dump("log", entry.items)) for entry in change.entries],
        [(entry, round_, saves.dump("game", state)) for entry, round_, state in snapshots],
        [(board, entry, False, saves.dump("view", view)) for board, entry, view in change.boards],
    )
    _insert_history(db, number, added)
    if game and (change.boards or change.match.over):
        oldest = game.round + 1 if change.match.over else game.round - 1
        for table in ("snapshots", "drafts"):
            db.execute(f"DELETE FROM {table} WHERE game = ? AND round < ?", (number, oldest))


def _insert_history(db: sqlite3.Connection, game: int, history: SavedHistory) -> None:
    for statement, rows in (
        ("INSERT INTO log (game, entry, played) VALUES (?, ?, ?)", history.log),
        ("INSERT INTO snapshots (game, entry, round, state) VALUES (?, ?, ?, ?)", history.snapshots),
        ("INSERT INTO boards (game, number, entry, undone, view) VALUES (?, ?, ?, ?, ?)", history.boards),
    ):
        if rows:
            db.executemany(statement, [(game, *row) for row in rows])


def write_import(
    db: sqlite3.Connection, change: Change, former_id: int, history: SavedHistory, club: ClubRecords
) -> None:
    """Store a game with its history. It keeps its id if that is free, so that its channel's buttons go on working.

    Its people's preferences and its server's language and defaults are kept only where this database has none.
    """
    cursor = db.execute(
        """INSERT INTO games (id, guild, channel, status, match)
           VALUES (nullif(?1, (SELECT id FROM games WHERE id = ?1)), 0, 0, '', '')""",
        (former_id,),
    )
    change.id = cursor.lastrowid or 0
    _insert_creator(db, change)
    _insert_history(db, change.id, history)
    db.executemany(
        "INSERT OR IGNORE INTO people (user, preferences) VALUES (?, ?)",
        [(each.user, msgspec.json.encode(each.preferences).decode()) for each in change.people.values()],
    )
    db.execute("INSERT OR IGNORE INTO guilds (guild, language) VALUES (?, ?)", (change.guild, change.guild_language))
    if club.defaults:
        defaults = msgspec.json.encode(club.defaults).decode()
        db.execute("UPDATE guilds SET defaults = coalesce(defaults, ?) WHERE guild = ?", (defaults, change.guild))
    db.executemany("REPLACE INTO off_ladder VALUES (?, ?)", [(change.guild, user) for user in club.off_ladder])
    results.insert_imported(db, change.id, change.guild, club.results)
    write_change(db, change)
