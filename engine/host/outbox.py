"""Posts on their way to a channel, in order, and the messages that later posts edit."""

from dataclasses import dataclass

from engine.host import saves
from engine.host.database import Database
from engine.host.posts import Post

RETRY_SECONDS = (30, 120, 600, 3600, 6 * 3600, 24 * 3600)
NEVER = 1e18
"""The retry time of a post that has been given up on, until something next happens in its game."""


@dataclass
class Queued:
    id: int
    post: Post
    failures: int
    retry_wall: float


@dataclass
class Sent:
    """A message that is kept current. `subject` tells one battle or vote from the next."""

    message: int
    text: str
    sent_wall: float
    subject: int = 0


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def queued(self, game: int, limit: int = 50) -> list[Queued]:
        rows = await self._database.rows(
            "SELECT id, post, failures, retry_wall FROM outbox WHERE game = ? ORDER BY id LIMIT ?", game, limit
        )
        return [Queued(number, saves.load(post, Post), *retry) for number, post, *retry in rows]  # type: ignore[arg-type]

    async def games_due(self, wall: float) -> list[int]:
        """Those whose first post may be tried now."""
        rows = await self._database.rows("SELECT game, min(id), retry_wall FROM outbox GROUP BY game")
        return [game for game, _, retry_wall in rows if retry_wall <= wall]

    async def messages(self, game: int) -> dict[str, Sent]:
        rows = await self._database.rows(
            "SELECT slot, message, text, sent_wall, subject FROM messages WHERE game = ?", game
        )
        return {slot: Sent(*sent) for slot, *sent in rows}

    async def delivered(self, game: int, last: int, messages: dict[str, Sent]) -> None:
        """Every post up to `last` has left, and these are the game's editable messages now."""
        async with self._database.transaction() as db:
            await db.execute("DELETE FROM outbox WHERE game = ? AND id <= ?", (game, last))
            await db.execute("DELETE FROM messages WHERE game = ?", (game,))
            await db.executemany(
                "INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?)",
                [
                    (game, slot, sent.subject, sent.message, sent.text, sent.sent_wall)
                    for slot, sent in messages.items()
                ],
            )

    async def failed(self, queued: Queued, wall: float, hopeless: bool) -> None:
        give_up = hopeless or queued.failures >= len(RETRY_SECONDS)
        retry_wall = NEVER if give_up else wall + RETRY_SECONDS[queued.failures]
        await self._database.write(
            "UPDATE outbox SET failures = failures + 1, retry_wall = ? WHERE id = ?", retry_wall, queued.id
        )
