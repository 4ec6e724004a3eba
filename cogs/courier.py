"""Delivers each game's posts in order. Games do not wait for each other, and a dead channel is soon left alone."""

import asyncio
import logging

import discord
from discord.ext import commands, tasks

from cogs.client import Client
from cogs.posting import Poster
from engine.host import posts
from engine.host.outbox import Queued

log = logging.getLogger(__name__)

TICK_SECONDS = 30


def _batch(queue: list[Queued]) -> list[Queued]:
    """The first post, with those after it that can leave as one with it."""
    first, count = queue[0].post, 1
    for queued in queue[1:]:
        post = queued.post
        same_battle = (
            isinstance(post, posts.Fighting) and isinstance(first, posts.Fighting) and post.number == first.number
        )
        if not (same_battle or (type(post) is type(first) and isinstance(post, posts.Status | posts.Lobby))):
            break
        if isinstance(post, posts.Fighting) and isinstance(previous := queue[count - 1].post, posts.Fighting):
            post.actions[:0] = previous.actions
        count += 1
    return queue[:count]


class Courier(commands.Cog):
    def __init__(self, client: Client) -> None:
        self.client, self.host = client, client.host
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self.host.on_posts = self.wake

    async def cog_load(self) -> None:
        self.ticking.start()

    async def cog_unload(self) -> None:
        self.ticking.cancel()
        for task in self._draining.values():
            task.cancel()
        await asyncio.gather(*self._draining.values(), return_exceptions=True)

    @tasks.loop(seconds=TICK_SECONDS)
    async def ticking(self) -> None:
        try:
            await self.tick()
        except Exception:
            log.exception("a tick failed")

    async def tick(self) -> None:
        """Fire timers, and retry what could not be delivered."""
        await self.host.tick()
        for game in await self.host.outbox.games_due(self.host.wall()):
            self.wake(game)

    def wake(self, game: int) -> None:
        self._again.add(game)
        if game not in self._draining:
            self._draining[game] = asyncio.create_task(self._drain(game))

    async def _drain(self, game: int) -> None:
        try:
            while game in self._again:
                self._again.discard(game)
                if not await self._deliver_queue(game):
                    break
        except Exception:
            log.exception("game %d: its posts could not be read", game)
        finally:
            del self._draining[game]

    async def _deliver_queue(self, game: int) -> bool:
        outbox = self.host.outbox
        while queue := await outbox.queued(game):
            poster = await Poster.for_game(self.client, game)
            while queue:
                batch = _batch(queue)
                try:
                    await poster.deliver(batch[-1].post, nonce=f"{game}-{batch[-1].id}")
                except (discord.HTTPException, OSError, TimeoutError) as error:
                    status = getattr(error, "status", 500)
                    log.warning("game %d: a post was not delivered: %s", game, error)
                    # Discord will never take a malformed or AutoModded post; the game must go on without it.
                    if status != 400 or getattr(error, "code", 0) in (50083, 160005):
                        await outbox.failed(batch[0], self.host.wall(), hopeless=status in (400, 403, 404))
                        return False
                except Exception:
                    log.exception("game %d: a post could not be composed, and is skipped", game)
                await outbox.delivered(game, batch[-1].id, poster.messages)
                del queue[: len(batch)]
        return True
