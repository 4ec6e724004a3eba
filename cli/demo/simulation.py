"""Runs the bot on simcord as one server whose ids, games and clock carry over from run to run."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self
from unittest.mock import patch

import simcord
from simcord.backend.models import Message
from simcord.enums import InteractionType

from bot import Bot
from cogs.delivery.courier import Courier
from engine.host.config import Settings
from engine.host.match import notices, settings
from render.text.words import DEFAULT_LANGUAGE, Words

PEOPLE = 4
# The database holds these ids, so they never change.
GUILD, MAIN_CHANNEL, FIRST_USER = 1000, 2000, 3000
PAUSE_SECONDS = 120
"""A longer gap between two visits to the clock means that no page was open, or that the machine slept."""
_SETTLE_SECONDS = 120


class GameSummary(NamedTuple):
    """What anyone may know of a channel's game."""

    seated: set[int]  # users
    awaited: set[int]
    board: str  # changes whenever the board may have; empty before the start


class DemoBot(Bot):
    """The bot without the loop that ticks its courier, which would run every missed tick after a pause."""

    courier: Courier

    async def add_cog(self, cog: Any, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        if isinstance(cog, Courier):
            cog.ticking.cancel()
            self.courier = cog


class Simulation:
    """The simulated server, its people and its clock. Whatever acts on them does so inside `turn`."""

    def __init__(self, env: simcord.Env, bot: DemoBot, wall: Callable[[], float]) -> None:
        self.env, self.bot, self.backend, self._wall = env, bot, env.backend, wall
        self._lock = asyncio.Lock()
        self._revision = 0
        self._greeted = False
        self.commands_used: dict[str, str] = {}
        """The full name of each slash command that has been used, by interaction. simcord keeps only its first word."""
        self.backend.subscribers.append(self._note_command)
        users = []
        for number in range(PEOPLE):
            with self._next_id(FIRST_USER + number):
                users.append(env.create_user(f"player{number + 1}"))
        self.guild = env.create_guild("civbot", id=GUILD, owner=users[0])
        self.people = [self.guild.add_member(user) for user in users]
        self._spectator = self.guild.add_member(env.create_user("spectator"))
        self._add_channel(MAIN_CHANNEL, "civilization")

    @classmethod
    @asynccontextmanager
    async def running(cls, database: Path, wall: Callable[[], float] = time.time) -> AsyncIterator[Self]:
        """Start the bot on a database, and have it post every game in progress anew."""
        bot = DemoBot(Settings(database=database, workers=0, commands_a_minute=0, backups_kept=0))
        env = simcord.Env(bot, settle_timeout=_SETTLE_SECONDS)
        env.backend.bot_user.name = "civbot"
        env.backend.advance_clock(wall() - env.now().timestamp())
        try:
            await env.start()
            simulation = cls(env, bot, wall)
            await simulation._resume_games()
            yield simulation
        finally:
            with env.time_context():
                await bot.stop_serving()
            await env.shutdown()

    def _note_command(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE" and payload["type"] == InteractionType.APPLICATION_COMMAND:
            command = payload["data"]
            self.commands_used[payload["id"]] = " ".join(
                [command["name"], *(option["name"] for option in command["options"] if "value" not in option)]
            )

    def _next_id(self, number: int) -> AbstractContextManager[object]:
        """Choose the id of what simcord makes next, which it allows only for servers."""
        return patch.object(self.backend, "snowflake", lambda: number)

    def _add_channel(self, number: int, name: str) -> None:
        with self._next_id(number):
            self.guild.create_text_channel(name)

    async def _resume_games(self) -> None:
        async with self.turn():
            await self.bot.tree.sync()  # the bot remembers that Discord has its commands, but simcord forgets them
            for game in await self.bot.host.store.games_on(GUILD):
                if game.channel not in self.backend.channels:  # it was a thread
                    self._add_channel(game.channel, f"civilization-{game.id}")
                await self._run_as_bot(self.bot.host.apply(game.id, settings.post_anew))

    async def _run_as_bot(self, work: Coroutine[Any, Any, object]) -> None:
        """Run work as the bot's own, so that simcord also waits for the posts and the moves that it sets off."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        await task

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait until simcord is free, since it handles one thing at a time, and bring its clock up to real time."""
        async with self._lock:
            with self.env.time_context():
                gap = max(0.0, self._wall() - self.env.now().timestamp())
                if paused := gap > PAUSE_SECONDS:
                    self.bot.host.clock.stop("discord")
                self.backend.advance_clock(gap)
                if paused:
                    self.bot.host.clock.start("discord")
                yield

    async def tick(self) -> None:
        """Fire the bot's timers, and free the pictures that no message shows any more."""
        async with self.turn():
            await self._run_as_bot(self.bot.courier.tick())
            shown = {file["url"] for file in self.attachments()}
            stored = self.backend.cdn._blobs  # simcord has no way to delete an upload
            for url in stored.keys() - shown:
                del stored[url]

    async def greet(self, language: str) -> None:
        """For the first page: give a new server its language, name the people, and open a lobby if there is no game."""
        async with self.turn():
            if self._greeted:
                return
            self._greeted, store = True, self.bot.host.store
            if not (chosen := await store.guild_language(GUILD)):
                await store.set_guild_language(GUILD, chosen := language)
            for number, person in enumerate(self.people, start=1):
                self.backend.users[person.id].name = Words(chosen)("demo-person", number=number)
            if not await store.players_in(MAIN_CHANNEL):
                made = await self.people[0].slash(self.channel(MAIN_CHANNEL), "game new")
                self.dismiss(made.response)

    # Reading

    def revision(self) -> int:
        """Return a number that has risen if any message may have changed. It empties simcord's records of traffic."""
        self._revision += len(self.backend.transcript)
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        return self._revision

    def channel(self, number: int) -> simcord.ChannelHandle:
        return simcord.ChannelHandle(self.env, self.guild, self.backend.get_channel(number))

    def channel_names(self) -> dict[int, str]:
        return {number: each.name or "" for number, each in self.backend.channels.items() if each.guild_id == GUILD}

    def messages(self, person: simcord.MemberActor, channel: int) -> list[Message]:
        """List what a person can see in a channel, with their direct messages among it, the oldest first."""
        inbox = self.backend.messages.get(self.backend.dm_channels.get(person.id, 0), {})
        visible = (each for each in self.backend.messages[channel].values() if each.visible_to(person.id))
        return sorted([*visible, *inbox.values()], key=lambda message: message.id)

    def attachments(self) -> Iterator[dict[str, Any]]:
        """Yield the files of every message, in all channels."""
        for channel in self.backend.messages.values():
            for message in channel.values():
                yield from message.attachments

    def commands(self, person: simcord.MemberActor, channel: int) -> list[dict[str, Any]]:
        return self.backend.visible_commands(user_id=person.id, channel_id=channel)

    async def language_of(self, person: simcord.MemberActor, channel: int) -> str:
        """Return the language in which the bot answers a person in a channel."""
        store = self.bot.host.store
        own, hosted = (await store.preferences(person.id)).language, await store.game_in(channel)
        return own or (hosted.language if hosted else await store.guild_language(GUILD)) or DEFAULT_LANGUAGE

    async def summary(self, channel: int) -> GameSummary:
        if not (hosted := await self.bot.host.store.game_in(channel)):
            return GameSummary(set(), set(), "")
        return GameSummary(
            {person.user for person in hosted.people.values()},
            {hosted.people[seat].user for seat in notices.publicly_awaited(hosted.match)},
            f"{hosted.id}-{hosted.match.last_entry}" if hosted.match.game else "",
        )

    # Acting

    def dismiss(self, message: Message | simcord.ResponseMessage | None) -> None:
        """Remove a private reply."""
        if message and message.id in self.backend.messages[message.channel_id]:
            self.backend.delete_message(message.channel_id, message.id)
            self._revision += 1

    async def present_board(self, channel: int) -> dict[str, Any] | None:
        """Ask for the board as a spectator would, and return its attachment."""
        async with self.turn():
            for earlier in self.messages(self._spectator, channel):
                if earlier.is_ephemeral:
                    self.dismiss(earlier)
            reply = (await self._spectator.slash(self.channel(channel), "board")).response
            return next(iter(self.backend.get_message(channel, reply.id).attachments), None) if reply else None
