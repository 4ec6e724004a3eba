"""The Discord client, and one person's visit to it."""

import asyncio
import logging
import secrets
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from inspect import signature
from typing import Any, ParamSpec, TypeAlias

import aiohttp
import discord
from discord.ext import commands

from cogs.core.screen import MAX_CONTENT, Button, Row, Screen, address, attachment, clip, components
from cogs.core.wording import chat_words, owed_line
from engine.host.host import Host
from engine.host.match.change import Change, Hosted
from engine.host.match.people import Person, Preferences
from engine.host.storage.saves import UnreadableSave
from engine.model.messages import Refused, cannot
from render.pictures import Picture
from render.text import rulebook
from render.text.words import DEFAULT_LANGUAGE, LANGUAGES, Plain, Words

log = logging.getLogger(__name__)
P = ParamSpec("P")
_EXPIRED = (10015, 10062, 50027)
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
GAME: ContextVar[int | None] = ContextVar("game", default=None)
"""The game that this task works on, for the log."""

Handler: TypeAlias = Callable[..., Awaitable[None]]
"""Takes a `Visit`, then the parts of a component's address after its verb, then a menu's value."""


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
        self.commands_a_minute = commands_a_minute  # for each person; 0 is no limit
        self._minute, self._uses = 0, Counter[int]()
        self._visits: set[asyncio.Task[Any]] = set()
        self._closing_time = False
        self.studio = asyncio.Lock()
        """Held while a post's views are loaded and drawn, so that a queue of games waits without them."""

    async def route(self, interaction: "Interaction", verb: str, args: list[str]) -> None:
        """A button outlives the version that posted it, so its verb or its shape may be unknown."""
        try:
            handler = self.handlers[verb]
            signature(handler).bind(interaction, *args)
        except (KeyError, TypeError):
            handler, args = _outdated, []
        await serve(interaction, handler, *args)

    def admit(self, user: int) -> str | None:
        """Count this task as a visit in progress, or give the key of the reason to turn it away."""
        if self._closing_time:
            return "no-restarting"
        if (minute := int(self.host.wall() // 60)) != self._minute:
            self._minute, self._uses = minute, Counter()
        self._uses[user] += 1
        if 0 < self.commands_a_minute < self._uses[user]:
            return "no-too-fast"
        if task := asyncio.current_task():
            self._visits.add(task)
            task.add_done_callback(self._visits.discard)
        return None

    async def see_visitors_out(self, patience: float) -> None:
        """Before stopping, so that whoever has just clicked learns what came of it."""
        self._closing_time = True
        if self._visits:
            log.info("stopping once %d commands in progress are answered", len(self._visits))
            await asyncio.wait(self._visits, timeout=patience)


async def _outdated(visit: "Visit") -> None:
    raise Refused(cannot("no-stale"))


Interaction: TypeAlias = discord.Interaction[Client]


def language_of(locale: discord.Locale | None) -> str:
    language = locale.value.partition("-")[0] if locale else DEFAULT_LANGUAGE
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


class Easel:
    """Draws off the event loop, one picture at a time: a board in the making takes tens of megabytes."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")

    async def __call__(self, picture: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> Picture | None:
        """A picture that fails is logged and left out, so the words still arrive."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, partial(picture, *args, **kwargs))
        except Exception:
            log.exception("game %s: could not draw %s", GAME.get(), picture.__name__)
            return None


draw = Easel()
"""For replies. Posts have an easel of their own, so that nobody's console waits behind other games' boards."""


class Visit:
    """One command or click: who it is, their language, the channel's game, and the private reply."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.host = interaction.client.host
        self.user, self.guild, self.channel = (
            interaction.user.id,
            interaction.guild_id or 0,
            interaction.channel_id or 0,
        )
        self.found: Hosted | None = None
        self.saved = False
        self.damaged: tuple[int, list[int]] | None = None  # the channel's game and its players, if it cannot be read
        self.preferences = Preferences()
        self.language = language_of(interaction.locale)

    async def arrive(self) -> None:
        store = self.host.store
        try:
            self.found = await store.game_in(self.channel)
        except UnreadableSave as error:
            self.damaged = await store.holder(self.channel)
            log.error("game %s: its save is %s", self.damaged and self.damaged[0], error)
        GAME.set(self.found.id if self.found else None)
        seat = self.found.find_seat(self.user) if self.found else None
        self.preferences = await store.preferences(self.user) if seat is None else self.hosted.people[seat].preferences
        self.language = (
            self.preferences.language
            or (self.found and self.found.match.settings.language)
            or (self.found.guild_language if self.found else await store.guild_language(self.guild))
            or self.language
        )

    def require_readable(self) -> None:
        if self.damaged:
            raise Refused(cannot("no-game-damaged", number=Plain(self.damaged[0])))

    @property
    def hosted(self) -> Hosted:
        self.require_readable()
        if not self.found:
            raise Refused(cannot("no-game-here"))
        return self.found

    @property
    def seat(self) -> int:
        return self.hosted.seat_of(self.user)

    @property
    def person(self) -> Person:
        return Person(self.user, self.interaction.user.display_name, self.preferences)

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def words(self) -> Words:
        return chat_words(self.found.match if self.found else None, self.language)

    def expect(self, game: str) -> None:
        """A button acts on the game that it was posted for, and on no later one in its channel."""
        self.require_readable()
        if not self.found or str(self.found.id) != game:
            raise Refused(cannot("no-game-gone"))

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Change]:
        """Who holds which seat must be read from the change: it may differ from before the lock."""
        async with self.host.change(self.hosted.id) as change:
            yield change
        self.found, self.saved = change, True

    def why(self, rule: str) -> list[Button]:
        """Opens the rule; for a refusal that is the bot's and not the game's, the help."""
        entry = rulebook.entry_for(rule, self.language) if rule else None
        return [Button(self.words("button-why"), address("rule", entry.id) if entry else address("help", "commands"))]

    def way_back(self) -> list[Button]:
        if self.found and self.found.match.game and self.found.find_seat(self.user) is not None:
            return [Button(self.words("button-console"), address("turn", self.found.id))]
        return []

    async def say(self, key: str, /, **args: Any) -> None:
        await self.show(Screen([self.words(key, **args)], [self.way_back()]))

    async def show(self, screen: Screen) -> None:
        """Every private reply to a player ends with what they still owe."""
        seat = self.found.find_seat(self.user) if self.found else None
        owed = f"\n{owed_line(self.hosted.match, seat, self.words, self.host.downtime)}" if seat is not None else ""
        await self.interaction.edit_original_response(
            content=clip("\n".join(screen.lines), MAX_CONTENT - len(owed)) + owed,
            view=components(screen.rows),
            attachments=[attachment(screen.picture)] if screen.picture else [],
        )


async def serve(interaction: Interaction, handler: Handler, *args: object) -> None:
    """Answer Discord at once and privately, run the handler, and sort out whatever goes wrong."""
    on_console = interaction.message is not None and interaction.message.flags.ephemeral
    visit = Visit(interaction)
    try:
        client = interaction.client
        if reason := client.admit(visit.user):
            refusal = visit.words(reason, most=client.commands_a_minute)
            await interaction.response.send_message(f"🚫 {refusal}", ephemeral=True)
            return
        await interaction.response.defer(ephemeral=True, thinking=not on_console)
        await visit.arrive()
        try:
            await handler(visit, *args)
        except Refused as refused:
            rows: list[Row] = [[*visit.why(refused.refusal.rule), *visit.way_back()]]
            await visit.show(Screen([f"🚫 {visit.words.say(refused.refusal)}"], rows))
    except Exception as error:
        game = visit.found.id if visit.found else None
        if isinstance(error, discord.HTTPException) and error.code in _EXPIRED:
            log.warning("game %s: an interaction expired before it was answered", game)
            return
        reference = secrets.token_hex(4)
        log.exception("game %s: error %s", game, reference)
        unsaved = "apology-storage" if isinstance(error, sqlite3.OperationalError) else "apology"
        apology = Words(visit.language)("apology-saved" if visit.saved else unsaved, reference=Plain(reference))
        with suppress(*NETWORK_ERRORS):
            await interaction.edit_original_response(
                content=apology, view=components([visit.way_back()]), attachments=[]
            )
