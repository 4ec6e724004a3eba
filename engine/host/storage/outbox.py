"""Stores the posts on their way to a channel, in order, and the messages that later posts edit."""

import logging
import sqlite3
from dataclasses import dataclass

from engine.host.match.posts import Notice, Post
from engine.host.storage import saves
from engine.host.storage.database import Database
from engine.host.storage.errors import UnreadableSave
from engine.model.messages import Event

log = logging.getLogger(__name__)

RETRY_SECONDS = (30, 120, 600, 3600, 6 * 3600, 24 * 3600)
NEVER = 1e18
"""The retry time of a post that has been given up on, until something next happens in its game."""
MAX_BACKLOG = 100
"""Posts kept for a channel that does not take them. The log has everything."""


@dataclass
class QueuedPost:
    id: int
    post: Post
    failures: int
    retry_wall: float


@dataclass
class SentMessage:
    """A message that is kept current. `subject` tells one battle or vote from the next."""

    message: int  # 0 if the slot only keeps its text
    text: str
    sent_wall: float
    subject: int = 0


class Outbox:
    """What the courier reads and records. Posts are added to it with their change, in commits.py."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def queued(self, game: int, limit: int = 50) -> list[QueuedPost]:
        """Load a game's next posts."""
        rows = await self._database.rows(
            "SELECT id, post, failures, retry_wall FROM outbox WHERE game = ? ORDER BY id LIMIT ?", game, limit
        )
        return [QueuedPost(number, _load_post(game, post), *retry) for number, post, *retry in rows]

    async def games_due(self, wall: float) -> list[int]:
        """List the games with a post that may be tried now. The index keeps dead channels' posts out of the search."""
        rows = await self._database.rows(
            "SELECT DISTINCT game FROM outbox INDEXED BY outbox_by_retry WHERE retry_wall <= ?", wall
        )
        return [game for (game,) in rows]

    async def messages(self, game: int) -> dict[str, SentMessage]:
        """Load a game's editable messages, by slot."""
        rows = await self._database.rows(
            "SELECT slot, message, text, sent_wall, subject FROM messages WHERE game = ?", game
        )
        return {slot: SentMessage(*sent) for slot, *sent in rows}

    async def delivered(self, game: int, last: int, messages: dict[str, SentMessage]) -> None:
        """Record that every post up to `last` has left, and that these are the game's editable messages now."""
        rows = [(game, slot, sent.subject, sent.message, sent.text, sent.sent_wall) for slot, sent in messages.items()]

        def record(db: sqlite3.Connection) -> None:
            # With no post to delete, the game itself has been deleted meanwhile.
            if db.execute("DELETE FROM outbox WHERE game = ? AND id <= ?", (game, last)).rowcount:
                db.execute("DELETE FROM messages WHERE game = ?", (game,))
                db.executemany(
                    "INSERT INTO messages (game, slot, subject, message, text, sent_wall) VALUES (?, ?, ?, ?, ?, ?)",
                    rows,
                )

        await self._database.write(record, durable=False)  # at worst a post is repeated

    async def failed(self, queued: QueuedPost, wall: float, hopeless: bool) -> None:
        """Record a failed try, put off all the game's posts since they leave in order, and trim its backlog."""
        # A try that new posts brought forward does not count, or a lively game would use up its retries in a minute.
        early = wall < queued.retry_wall < NEVER
        failures = queued.failures if early else 1 if queued.retry_wall == NEVER else queued.failures + 1
        if hopeless or failures > len(RETRY_SECONDS):
            retry_wall = NEVER
        else:
            retry_wall = queued.retry_wall if early else wall + RETRY_SECONDS[failures - 1]
        same_game = "game = (SELECT game FROM outbox WHERE id = ?)"

        def record(db: sqlite3.Connection) -> None:
            db.execute(
                f"UPDATE outbox SET failures = ?, retry_wall = ? WHERE {same_game}", (failures, retry_wall, queued.id)
            )
            for game, oldest in db.execute(
                f"SELECT game, id FROM outbox WHERE {same_game} AND id > ?1 ORDER BY id DESC LIMIT 1 OFFSET ?",
                (queued.id, MAX_BACKLOG - 1),
            ).fetchall():
                db.execute("DELETE FROM outbox WHERE game = ? AND id < ?", (game, oldest))
                db.execute(
                    "UPDATE outbox SET post = ? WHERE id = ?", (saves.dump("post", _dropped_posts_notice()), oldest)
                )

        await self._database.write(record)


def _dropped_posts_notice() -> Notice:
    return Notice(Event("posts-dropped"))


def _load_post(game: int, saved: bytes) -> Post:
    """Load a post, or a notice in its place if it is unreadable."""
    try:
        return saves.load(saved, Post)  # type: ignore[arg-type]
    except UnreadableSave as error:
        log.error("game %d: a post is %s, and is left out", game, error)
        return _dropped_posts_notice()
