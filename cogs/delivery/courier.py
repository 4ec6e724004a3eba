"""Delivers each game's posts in order. Games do not wait for each other, and a dead channel is soon left alone."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from copy import copy

import discord
from discord.ext import commands, tasks

from cogs.core.client import GAME, NETWORK_ERRORS, Client
from cogs.delivery.messages import Poster
from engine.host import logs
from engine.host.match import posts
from engine.host.storage.outbox import Queued, Sent

log = logging.getLogger(__name__)

TICK_SECONDS = 30
AT_A_TIME = 12  # posts in memory, for each game with a backlog
_PICTURED = (posts.Board, posts.Fighting, posts.Finale)
_CLOSED_THREAD = (50083, 160005)
_UNWANTED = (10008, 200000)  # sent before and deleted since; blocked by AutoMod
_NO_FILES = (40005, 50013)  # too large; no permission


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
    def __init__(self, client: Client, chores: Callable[[], Awaitable[None]] | None = None) -> None:
        self.client, self.host, self._chores = client, client.host, chores
        self._unrecorded: dict[int, tuple[int, dict[str, Sent]]] = {}
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self._shards_down: set[int] = set()
        self._cut_off_since = 0.0
        self.host.on_posts = self.wake

    async def cog_load(self) -> None:
        self.ticking.start()

    async def cog_unload(self) -> None:
        self.ticking.cancel()
        self.host.on_posts = lambda game: None
        for task in self._draining.values():
            task.cancel()
        await asyncio.gather(*self._draining.values(), return_exceptions=True)
        await asyncio.gather(*map(self._record, list(self._unrecorded)), return_exceptions=True)

    @tasks.loop(seconds=TICK_SECONDS)
    async def ticking(self) -> None:
        try:
            await self.tick()
            if self._chores:
                await self._chores()
        except Exception:
            log.exception("a tick failed")

    @commands.Cog.listener("on_shard_disconnect")
    async def cut_off(self, shard: int) -> None:
        """Nobody can play while Discord is out of reach, so that time counts like the bot being down."""
        if not self._shards_down:
            self._cut_off_since = self.host.wall()
        self._shards_down.add(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def back(self, shard: int) -> None:
        if self._shards_down == {shard}:
            self.host.downtime += self.host.wall() - self._cut_off_since
        self._shards_down.discard(shard)

    async def tick(self) -> None:
        """Fire timers, and retry what could not be delivered."""
        if self._shards_down:
            return
        await self.host.tick()
        for game in await self.host.outbox.games_due(self.host.wall()):
            self.wake(game)

    def wake(self, game: int) -> None:
        self._again.add(game)
        if game not in self._draining:
            self._draining[game] = asyncio.create_task(self._drain(game))

    async def _drain(self, game: int) -> None:
        GAME.set(game)
        try:
            while game in self._again:
                self._again.discard(game)
                await self._record(game)
                await self._deliver_queue(game)
        except Exception:
            log.exception("game %d: its posts could not be read or recorded", game)
        finally:
            del self._draining[game]

    async def _record(self, game: int) -> None:
        """What has left is remembered until it is recorded, so that a full disk cannot have it sent over and over."""
        if game in self._unrecorded:
            await self.host.outbox.delivered(game, *self._unrecorded[game])
            del self._unrecorded[game]

    async def _deliver_queue(self, game: int) -> None:
        outbox = self.host.outbox
        queue = await outbox.queued(game, AT_A_TIME)
        more = len(queue) == AT_A_TIME
        try:
            poster = await Poster.for_game(self.client, game) if queue else None
            while poster and queue:
                batch = _batch(queue)
                await _deliver(poster, batch[-1])
                self._unrecorded[game] = (batch[-1].id, {slot: copy(sent) for slot, sent in poster.messages.items()})
                del queue[: len(batch)]
                # Words leave within a moment of each other, and are recorded together; pictures take longer.
                if not queue or poster.attached or isinstance(queue[0].post, _PICTURED):
                    await self._record(game)
        except sqlite3.Error:
            raise
        except Exception as error:
            log.warning("game %d: a post was not delivered: %s", game, logs.summary(error))
            await self._record(game)
            await outbox.failed(queue[0], self.host.wall(), hopeless=getattr(error, "status", 0) in (400, 403, 404))
        else:
            if more:
                self._again.add(game)


async def _deliver(poster: Poster, queued: Queued) -> None:
    """Raises if the post should wait. One that could never leave is skipped, so that the game goes on without it."""
    game = poster.hosted.id
    try:
        try:
            await poster.deliver(queued.post, nonce=f"{game}-{queued.id}")
        except discord.HTTPException as error:
            if not (poster.attached and (error.code in _NO_FILES or error.status == 413)):
                raise
            log.warning("game %d: a post goes without its pictures: %s", game, error)
            await poster.deliver(queued.post, nonce=f"{game}-{queued.id}", illustrated=False)
    except discord.HTTPException as error:
        if error.code not in _UNWANTED and (error.status != 400 or error.code in _CLOSED_THREAD):
            raise
        log.warning("game %d: Discord refuses a post, which is skipped: %s", game, error)
    except (*NETWORK_ERRORS, sqlite3.Error):
        raise
    except Exception:
        log.exception("game %d: a post could not be composed, and is skipped", game)
