"""The statements that keep people's results. They run inside a transaction; stats.py adds the results up."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from engine.host.match import results
from engine.host.match.change import Change, FormerHolder, HostedMatch
from engine.host.match.people import Person
from engine.host.match.results import PlayerResult, Rating
from engine.host.storage import saves
from engine.host.storage.errors import UnreadableSave

COLUMNS = "user, name, seat, origin, starter, civ, outcome, victory, ended_wall, mu, sigma, rated_games"
SELECT_OF_GAME = f"SELECT {COLUMNS} FROM results WHERE game = ? ORDER BY seat, user"
LATEST_RATING = "rated_games IS NOT NULL ORDER BY rated_games DESC, ended_wall DESC LIMIT 1"
"""Ends a query on one person's results in one server. Each result has the rating after it, so the last has theirs."""


def from_row(row: Sequence[Any]) -> PlayerResult:
    user, name, seat, origin, starter, civ, outcome, victory, ended_wall, mu, sigma, games = row
    rating = Rating(mu, sigma, games) if games else None
    return PlayerResult(user, name, seat, origin, bool(starter), civ, outcome, victory, ended_wall, rating)


def of_game(db: sqlite3.Connection, game: int) -> list[PlayerResult]:
    return [from_row(row) for row in db.execute(SELECT_OF_GAME, (game,))]


def insert(db: sqlite3.Connection, game: int, guild: int, added: list[PlayerResult]) -> None:
    for each in added:
        rating = (each.rating.mu, each.rating.sigma, each.rating.games) if each.rating else (None, None, None)
        part = (each.user, each.name, each.seat, each.origin, each.starter, each.civ)
        row = (game, guild, *part, each.outcome, each.victory, each.ended_wall, *rating)
        db.execute(f"INSERT INTO results (game, guild, {COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)


def update(db: sqlite3.Connection, change: Change) -> None:
    """Store what a change does to its game's results, and so to the ladder."""

    def rating_of(user: int) -> Rating:
        query = f"SELECT mu, sigma, rated_games FROM results WHERE guild = ? AND user = ? AND {LATEST_RATING}"
        return Rating(*db.execute(query, (change.guild, user)).fetchone() or ())

    if results.are_affected(change):
        now = results.after(change, of_game(db, change.id), rating_of)
        db.execute("DELETE FROM results WHERE game = ?", (change.id,))
        insert(db, change.id, change.guild, now)


def insert_imported(db: sqlite3.Connection, game: int, guild: int, imported: list[PlayerResult]) -> None:
    """Store a game's results from another database, unless an earlier import has brought them."""
    known = "SELECT 1 FROM results WHERE user = ? AND guild = ? AND origin = ? AND ended_wall = ?"
    if not any(db.execute(known, (each.user, guild, each.origin, each.ended_wall)).fetchall() for each in imported):
        insert(db, game, guild, imported)


def add_for_earlier_games(db: sqlite3.Connection) -> None:
    """Give results to the games that were stored when none were kept. One that cannot be read gets none."""
    for game, guild, saved in db.execute("SELECT id, guild, match FROM games WHERE status != 'damaged'"):
        seats = db.execute("SELECT seat, user, name FROM seats WHERE game = ?", (game,))
        people = {seat: Person(user, name) for seat, user, name in seats}
        former = [
            FormerHolder(*row) for row in db.execute("SELECT user, seat FROM former_holders WHERE game = ?", (game,))
        ]
        with suppress(UnreadableSave):
            hosted = HostedMatch(game, guild, 0, saves.load_match(saved), people, former_holders=former)
            insert(db, game, guild, results.of_earlier_release(hosted))
