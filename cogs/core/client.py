"""The Discord client: its handlers, its rate limit and the requests in progress."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, TypeAlias

import aiohttp
import discord
from discord.ext import commands

from cogs.core.late_pictures import LatePictures
from cogs.core.newest import watch_channels
from engine.host.host import Host
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES

log = logging.getLogger(__name__)

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
MANY_REQUESTS = 40
"""With more than this in progress, the bot is falling behind."""
CURRENT_GAME: ContextVar[int | None] = ContextVar("game", default=None)
"""The game that this task works on, for the log."""

Handler: TypeAlias = Callable[..., Awaitable[None]]
"""Takes a `Request`, and then the options of a command or the parts of a component's address."""


class Client(commands.AutoShardedBot):
    host: Host

    def __init__(self, commands_a_minute: int = 0, **options: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.handlers: dict[str, Handler] = {}
        """By verb, for the buttons and menus that belong to no game."""
        self.game_handlers: dict[str, Handler] = {}
        """By verb, for those whose address goes on with a game's id. The router checks it and leaves it out."""
        self.modal_verbs: set[str] = set()
        """The verbs whose handlers open a modal. A modal must be a click's first answer, so they are not deferred."""
        self.commands_a_minute = commands_a_minute  # for each person; 0 is no limit
        self._minute, self._uses = 0, Counter[int]()
        self._requests: set[asyncio.Task[Any]] = set()
        self._stopping = False
        self.late_pictures = LatePictures()
        self.keeping_up = asyncio.Event()
        """Set while few requests are in progress."""
        self.keeping_up.set()
        watch_channels(self)

    def admit(self, user: int) -> str | None:
        """Count this task as a request in progress, or return the key of the reason to turn it away."""
        if self._stopping:
            return "no-restarting"
        if (minute := int(self.host.wall() // 60)) != self._minute:
            self._minute, self._uses = minute, Counter()
        self._uses[user] += 1
        if 0 < self.commands_a_minute < self._uses[user]:
            return "no-too-fast"
        if task := asyncio.current_task():
            self._requests.add(task)
            task.add_done_callback(self._request_ended)
            if len(self._requests) > MANY_REQUESTS:
                self.keeping_up.clear()
        return None

    def _request_ended(self, task: asyncio.Task[Any]) -> None:
        self._requests.discard(task)
        if len(self._requests) <= MANY_REQUESTS // 2:
            self.keeping_up.set()

    async def finish_requests(self, seconds: float) -> None:
        """Admit no more requests, and wait for at most this long until those in progress are answered."""
        self._stopping = True
        if self._requests:
            log.info("stopping once %d commands in progress are answered", len(self._requests))
            await asyncio.wait(self._requests, timeout=seconds)


Interaction: TypeAlias = discord.Interaction[Client]


def language_of(locale: discord.Locale | None) -> str:
    """Return the bot's language for a Discord locale, or the default if it has none for it."""
    language = locale.value.partition("-")[0] if locale else DEFAULT_LANGUAGE
    return language if language in LANGUAGES else DEFAULT_LANGUAGE
