"""Delivers each game's posts in order. Games do not wait for each other, and a dead channel is soon left alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from copy import copy

import discord
from discord.ext import commands, tasks

from cogs.core.client import CURRENT_GAME, NETWORK_ERRORS, Client
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.messages import tidy_up, write_post
from engine.host import logs
from engine.host.match import clocks, posts
from engine.host.match.change import HostedMatch
from engine.host.storage.errors import StorageError
from engine.host.storage.outbox import QueuedPost, SentMessage

log = logging.getLogger(__name__)

TICK_SECONDS = 30
POSTS_IN_MEMORY = 12  # for each game with a backlog
_WITH_PICTURES = (posts.Board, posts.BattleReport, posts.Finale)
# Discord's error codes
_CLOSED_THREAD = (50083, 160005)
_NEVER_ACCEPTED = (10008, 200000)  # sent before and deleted since; blocked by AutoMod
_FILES_REFUSED = (40005, 50013)  # too large; no permission


class Courier(commands.Cog):
    """Empties the outbox after every commit. Its tick retries what failed, and drives the timers and the chores."""

    def __init__(self, client: Client, chores: Callable[[], Awaitable[None]]) -> None:
        self.client, self.host, self._chores = client, client.host, chores
        self._unrecorded: dict[int, tuple[int, dict[str, SentMessage]]] = {}
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._has_new_posts: set[int] = set()
        self._shards_down: set[int] = set()
        self._views_lock = asyncio.Lock()
        self.host.on_posts = self.wake

    async def cog_load(self) -> None:
        self.host.clock.stop("connecting")
        self.ticking.start()

    async def cog_unload(self) -> None:
        self.ticking.cancel()
        self.host.on_posts = lambda game: None
        for task in self._draining.values():
            task.cancel()
        await asyncio.gather(*self._draining.values(), return_exceptions=True)
        await asyncio.gather(*map(self._record_delivered, list(self._unrecorded)), return_exceptions=True)

    @tasks.loop(seconds=TICK_SECONDS)
    async def ticking(self) -> None:
        try:
            await self.tick()
            await self._chores()
        except Exception:
            log.exception("a tick failed")

    @ticking.before_loop
    async def watch_clock(self) -> None:
        self.host.clock.watched = True

    @ticking.after_loop
    async def leave_clock(self) -> None:
        self.host.clock.watched = False

    @commands.Cog.listener("on_ready")
    async def connected(self) -> None:
        self.host.clock.start("connecting")

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_down(self, shard: int) -> None:
        """Stop the clocks, since nobody can play while Discord is out of reach."""
        self.host.clock.stop("discord")
        self._shards_down.add(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_up(self, shard: int) -> None:
        self._shards_down.discard(shard)
        if not self._shards_down:
            self.host.clock.start("discord")

    @commands.Cog.listener("on_guild_channel_delete")
    async def channel_deleted(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id)

    @commands.Cog.listener("on_raw_thread_delete")
    async def thread_deleted(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id)

    async def _lose_channel(self, channel: int) -> None:
        if found := await self.host.store.players_in(channel):
            await self.host.apply(found.game, clocks.set_channel_open, False)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_thread_update")
    async def channel_changed(self, before: discord.abc.Snowflake, after: discord.abc.Snowflake) -> None:
        """Try the channel's waiting posts again, since the bot may have been let back in."""
        if found := await self.host.store.players_in(after.id):
            self.wake(found.game)

    async def tick(self) -> None:
        """Fire timers, and retry what could not be delivered."""
        if self._shards_down:
            return
        await self.host.tick()
        for game in await self.host.outbox.games_due(self.host.wall()):
            self.wake(game)

    def wake(self, game: int) -> None:
        """Have a game's posts delivered, by a task that ends when none is left."""
        self._has_new_posts.add(game)
        if game not in self._draining:
            self._draining[game] = asyncio.create_task(self._drain(game))

    async def _drain(self, game: int) -> None:
        CURRENT_GAME.set(game)
        try:
            while game in self._has_new_posts:
                self._has_new_posts.discard(game)
                await self._record_delivered(game)
                await self._deliver_queue(game)
        except Exception:
            log.exception("game %d: its posts could not be read or recorded", game)
        finally:
            del self._draining[game]

    async def _record_delivered(self, game: int) -> None:
        """Store what has left. Until that works it is remembered, so that a full disk cannot have it sent again."""
        if game in self._unrecorded:
            await self.host.outbox.delivered(game, *self._unrecorded[game])
            del self._unrecorded[game]

    async def _deliver_queue(self, game: int) -> None:
        """Deliver a game's next posts, and put off the rest if one fails."""
        outbox = self.host.outbox
        if not (queue := await outbox.queued(game, POSTS_IN_MEMORY + 1)):
            return
        more_follow, hosted = len(queue) > POSTS_IN_MEMORY, None
        del queue[POSTS_IN_MEMORY:]
        try:
            hosted = await self.host.game(game)
            channel = ChannelWriter(self.client, hosted, await outbox.messages(game), self._views_lock)
            while queue:
                batch = _first_batch(queue)
                await _deliver(channel, batch[-1], is_last=len(batch) == len(queue) and not more_follow)
                self._unrecorded[game] = (batch[-1].id, {slot: copy(sent) for slot, sent in channel.messages.items()})
                del queue[: len(batch)]
                # After a crash an edit can be made again, so edits are recorded together. Whether a message is sent
                # may turn out otherwise, and the posts after it depend on that.
                if not queue or channel.has_sent or channel.has_picture or isinstance(queue[0].post, _WITH_PICTURES):
                    await self._record_delivered(game)
        except StorageError:
            raise
        except Exception as error:
            log.warning("game %d: a post was not delivered: %s", game, logs.summary(error))
            await self._record_delivered(game)
            await outbox.failed(queue[0], self.host.wall(), hopeless=getattr(error, "status", 0) in (400, 403, 404))
            await self._note_channel(hosted, is_open=False)
        else:
            if more_follow:
                self._has_new_posts.add(game)
            else:
                await self._note_channel(hosted, is_open=True)

    async def _note_channel(self, hosted: HostedMatch | None, is_open: bool) -> None:
        """Have a game's clocks stand still for as long as its posts do not get through."""
        if hosted and not hosted.match.over and (hosted.match.channel == "open") != is_open:
            await self.host.apply(hosted.id, clocks.set_channel_open, is_open)


def _first_batch(queue: list[QueuedPost]) -> list[QueuedPost]:
    """Return the first post with those that supersede it. Only the last needs writing: it gets a battle's events."""
    first, count = queue[0].post, 1
    for queued in queue[1:]:
        post, previous = queued.post, queue[count - 1].post
        if isinstance(post, posts.BattleReport) and isinstance(previous, posts.BattleReport):
            if post.number != previous.number:
                break
            post.actions[:0] = previous.actions
        elif not (type(post) is type(first) and isinstance(post, posts.Status | posts.Lobby)):
            break
        count += 1
    return queue[:count]


async def _deliver(channel: ChannelWriter, queued: QueuedPost, is_last: bool) -> None:
    """Write a post, and raise if it should wait. One that could never leave is skipped, so that the game goes on."""
    game = channel.hosted.id
    try:
        try:
            channel.begin_post(queued.id, with_pictures=True)
            await write_post(channel, queued.post)
        except discord.HTTPException as error:
            if not (channel.has_picture and (error.code in _FILES_REFUSED or error.status == 413)):
                raise
            log.warning("game %d: a post goes without its pictures: %s", game, error)
            channel.begin_post(queued.id, with_pictures=False)
            await write_post(channel, queued.post)
        await (tidy_up(channel) if is_last else channel.delete_retired())
    except discord.HTTPException as error:
        if error.code not in _NEVER_ACCEPTED and (error.status != 400 or error.code in _CLOSED_THREAD):
            raise
        log.warning("game %d: Discord refuses a post, which is skipped: %s", game, error)
    except (*NETWORK_ERRORS, StorageError):
        raise
    except Exception:
        log.exception("game %d: a post could not be composed, and is skipped", game)
