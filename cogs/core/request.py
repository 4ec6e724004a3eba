"""One command or click, from its acknowledgement to its private reply."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec

import discord

from cogs.core.client import CURRENT_GAME, NETWORK_ERRORS, Handler, Interaction, language_of
from cogs.core.newest import pushed_up
from cogs.core.screen import (
    MAX_CONTENT,
    MAX_TYPED,
    Button,
    Screen,
    address,
    attachment,
    clip,
    components,
    pictures_of,
)
from cogs.core.wording import chat_words, owed_lines
from cogs.core.working import SignOfWork
from engine.host.match import notices, pace
from engine.host.match.change import Change, HostedMatch
from engine.host.match.people import Caller, Person, Preferences
from engine.host.storage.errors import StorageUnavailable, UnreadableSave
from engine.host.storage.store import GamePlayers
from engine.model.actions import Debt
from engine.model.messages import Refusal, Refused, cannot
from engine.model.ruleset import BASE_GAME, Ruleset
from engine.model.state import View
from engine.views import view_of
from render.pictures import Picture
from render.text import rulebook
from render.text.words import Words

log = logging.getLogger(__name__)
P = ParamSpec("P")
_EXPIRED = (10015, 10062, 50027)  # Discord's codes for an interaction that can no longer be answered
_OF_WRONG_CHANNEL = ("no-game-here", "no-game-over", "no-not-seated", "no-already-started")
_MOST_POINTED_TO = 5


class Request:
    """Who is asking, in which language, about which game; and the ways to change that game and to reply."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction, self.host = interaction, interaction.client.host
        self.user = interaction.user.id
        self.guild, self.channel = interaction.guild_id or 0, interaction.channel_id or 0
        self.found: HostedMatch | None = None
        """The channel's game, as last loaded or changed. Set it with `set_game`."""
        self.damaged: GamePlayers | None = None
        """The channel's game, if its save cannot be read."""
        self.moved_to: int | None = None
        """The channel to which this one's game was moved."""
        self.sign_of_work: SignOfWork | None = None
        self.committed = False
        self.preferences = Preferences()
        self.language = language_of(interaction.locale)
        self._owed: list[Debt] | None = None
        self._pushed_up = pushed_up(interaction)
        self._replacement: discord.WebhookMessage | None = None

    async def load(self) -> None:
        """Load the channel's game and the person's preferences, and choose the language of the reply."""
        store = self.host.store
        try:
            self.set_game(await store.game_in(self.channel))
        except UnreadableSave as error:
            self.damaged = await store.players_in(self.channel)
            log.error("game %s: its save is %s", self.damaged and self.damaged.game, error)
        if (not self.found or self.found.match.over) and not self.damaged:
            moved = await store.moved_from(self.channel)
            if moved and (not self.found or self.found.id < moved.id):
                self.found, self.moved_to = None, moved.channel
        CURRENT_GAME.set(self.found.id if self.found else None)
        seat = self.find_seat()
        self.preferences = await store.preferences(self.user) if seat is None else self.hosted.people[seat].preferences
        self.language = (
            self.preferences.language
            or (self.found and self.found.match.settings.language)
            or (self.found.guild_language if self.found else await store.guild_language(self.guild))
            or self.language
        )

    async def keep_game_current(self) -> None:
        """Store a player's new name, and try a channel that was refusing posts again, since it may have been mended."""
        seat, name = self.find_seat(), self.interaction.user.display_name
        if seat is not None and self.hosted.people[seat].name != name:
            self.hosted.people[seat].name = name
            await self.host.rename(self.hosted.id, self.user, name)
        if self.found and self.found.match.channel == "refusing":
            self.host.retry_posts(self.found.id)

    def set_game(self, hosted: HostedMatch | None) -> None:
        """Answer from this state of the game, which the host has just loaded or committed."""
        self.found, self._owed = hosted, None
        if isinstance(hosted, Change):
            self.committed, self._owed = True, hosted.owed

    def drop_game_if_over(self) -> None:
        """Keep the channel's game out of a reply about other games, where word of its end would seem to be theirs."""
        if self.found and self.found.match.over:
            self.set_game(None)

    # Who and what

    @property
    def ruleset(self) -> Ruleset:
        """The ruleset of the channel's game or lobby, or the base game's if it has none."""
        match = self.found.match if self.found else None
        return (match.game or match.settings.variants).ruleset if match else BASE_GAME

    @property
    def hosted(self) -> HostedMatch:
        """Return the channel's game, or refuse if there is none."""
        self.require_readable()
        if not self.found:
            raise Refused(self.why_no_game("no-game-here"))
        return self.found

    async def game_of_channel(self, number: str) -> HostedMatch:
        """Load a game that is or was played in this channel, by an id that a button holds or someone has typed."""
        hosted = await self.game_by_id(number)
        if hosted.channel != self.channel or not hosted.match.game:
            raise Refused(cannot("no-game-gone"))
        return hosted

    async def game_by_id(self, number: str) -> HostedMatch:
        """Load a game of this server."""
        if not (number.isascii() and number.isdecimal() and len(number) < 12):
            raise Refused(cannot("no-game-gone"))
        try:
            hosted = await self.host.game(int(number))
        except UnreadableSave:
            raise Refused(cannot("no-game-unreadable", number=int(number))) from None
        if hosted.guild != self.guild:
            raise Refused(cannot("no-game-gone"))
        return hosted

    def why_no_game(self, otherwise: str) -> Refusal:
        return cannot("game-moved-away", channel=f"<#{self.moved_to}>") if self.moved_to else cannot(otherwise)

    @property
    def seat(self) -> int:
        """Return the person's seat, or refuse if they have none."""
        return self.hosted.seat_of(self.user)

    def find_seat(self) -> int | None:
        return self.found.find_seat(self.user) if self.found else None

    @property
    def view(self) -> View:
        """Return what the person may know of the game. For a spectator that is what everyone does."""
        return view_of(self.hosted.match.started, self.find_seat())

    @property
    def owed(self) -> list[Debt]:
        """Return what people owe. It takes previews to work out, so that is done once for each state of the game."""
        if self._owed is None:
            self._owed = pace.owed(self.hosted.match)
        return self._owed

    @property
    def person(self) -> Person:
        return Person(self.user, self.interaction.user.display_name, self.preferences)

    @property
    def caller(self) -> Caller:
        return Caller(self.user, self.interaction.permissions.manage_guild)

    @property
    def words(self) -> Words:
        return chat_words(self.found.match if self.found else None, self.language)

    def require_readable(self) -> None:
        if self.damaged:
            raise Refused(cannot("no-game-damaged", number=self.damaged.game))

    # Changing the game

    async def apply(self, operation: Callable[Concatenate[Change, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Have the host run a function of engine/host/match on the channel's game."""
        self.set_game(await self.host.apply(self.hosted.id, operation, *args, **kwargs))

    async def apply_as_player(
        self, operation: Callable[Concatenate[Change, int, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Like `apply`, for a function that takes the person's seat. Someone without one is refused."""
        self.set_game(await self.host.apply_as_player(self.hosted.id, self.user, operation, *args, **kwargs))

    async def apply_as_actor(
        self, operation: Callable[Concatenate[Change, int, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Like `apply_as_player`, but an organiser without a seat may do it too, as `ORGANISER`."""
        await self.apply(lambda change: operation(change, change.actor(self.caller), *args, **kwargs))

    async def save_preferences(self) -> None:
        await self.host.store.set_preferences(self.user, self.preferences)

    # Replying

    def why_button(self, rule: str) -> Button:
        """Make the button that opens a rule's entry, or the help if no rule is named."""
        entry = rulebook.entry_for(rule, self.language) if rule else None
        return Button(self.words("button-why"), address("rule", entry.id) if entry else address("help", "commands"))

    def console_buttons(self) -> list[Button]:
        """Make the button that leads back to the console, if the person has one."""
        if self.found and self.found.match.game and self.found.match.status != "ended" and self.find_seat() is not None:
            label = self.words("button-review" if self.found.match.started.result else "button-console")
            return [Button(label, address("turn", self.found.id))]
        return []

    async def say(self, key: str, /, **args: Any) -> None:
        """Reply with one message of data/locales."""
        await self.show(Screen([self.words(key, **args)], [self.console_buttons()]))

    async def show(self, screen: Screen) -> None:
        """Reply with a screen. For a player, it ends with what they still owe."""
        seat = self.find_seat()
        # A clock that started with the reply to an interrupt's answer would show the channel who gave it.
        answered = isinstance(self.found, Change) and seat in self.found.may_have_answered
        if seat is not None and not answered and notices.has_untold(self.hosted.match, seat):
            await self.apply_as_player(notices.note_reply)
        footer = "".join(f"\n{line}" for line in self._footer_lines(screen))
        sent = await self.reply(
            content=clip("\n".join(screen.lines), MAX_CONTENT - len(footer)) + footer,
            view=components(screen.rows),
            attachments=pictures_of(screen),
        )
        if isinstance(screen.picture, asyncio.Task):
            self.interaction.client.late_pictures.add(sent.id, screen.picture, partial(_add_picture, sent))

    def _footer_lines(self, screen: Screen) -> list[str]:
        if not self.found:
            return []
        match, seat = self.found.match, self.find_seat()
        warning = [self.words("cannot-post")] if match.channel == "refusing" and not match.over else []
        if seat is None:
            return warning
        if screen.asks and all(debt.seat != seat for debt in self.owed):
            return [*warning, self.words("owe-ahead")]
        return [*warning, *owed_lines(match, self.owed, seat, self.words, self.host.clock_offset(match))]

    def shown_picture(self, name: str) -> discord.Attachment | None:
        """Return the picture of this name if the reply can keep it from the clicked message, and so not upload it."""
        clicked = self.interaction.message
        if not clicked or not clicked.flags.ephemeral or self._pushed_up or self._replacement:
            return None
        return next((each for each in clicked.attachments if each.filename.partition(".")[0] == name), None)

    async def reply(self, **parts: Any) -> discord.Message:
        """Answer in place or, if newer messages have pushed the clicked reply up, below them."""
        if self.sign_of_work:
            await self.sign_of_work.stop()
        if self._replacement:
            return await self._replacement.edit(**parts)
        if self._pushed_up:
            return await self._replace(**parts)
        return await self.interaction.edit_original_response(**parts)

    async def _replace(self, attachments: Sequence[discord.File] = (), **parts: Any) -> discord.Message:
        self._pushed_up = False  # if sending fails, the apology goes on the old message
        self._replacement = await self.interaction.followup.send(files=attachments, ephemeral=True, wait=True, **parts)
        with suppress(*NETWORK_ERRORS):  # an old console that stays still works
            await self.interaction.delete_original_response()
        return self._replacement


async def _add_picture(reply: discord.Message, picture: Picture) -> None:
    with suppress(*NETWORK_ERRORS):  # the console works without it
        await reply.edit(attachments=[attachment(picture)])


async def serve(interaction: Interaction, handler: Handler, *args: object) -> None:
    """Acknowledge an interaction at once and privately, run its handler, and answer any refusal or error."""
    on_console = interaction.message is not None and interaction.message.flags.ephemeral
    client, request = interaction.client, Request(interaction)
    try:
        if reason := client.admit(request.user):
            refusal = request.words(reason, most=client.commands_a_minute)
            await interaction.response.send_message(f"🚫 {refusal}", ephemeral=True)
            return
        await interaction.response.defer(ephemeral=True, thinking=not on_console)
        if on_console:
            request.sign_of_work = SignOfWork(interaction, request.words("working"))
        if interaction.message:
            await client.late_pictures.drop(interaction.message.id)
        await request.load()
        if on_console and request.found:
            request.host.note_console_click(request.found.id, request.user)
        try:
            _require_short_options(interaction)
            await request.keep_game_current()
            await handler(request, *args)
        except Refused as refused:
            await _refuse(request, refused.refusal)
    except Exception as error:
        await _apologise(request, error)
    finally:
        if request.sign_of_work:
            await request.sign_of_work.stop()


async def _refuse(request: Request, refusal: Refusal) -> None:
    """Show a refusal. Someone who may have meant another channel's game is told where theirs are."""
    words = request.words
    lines = [f"🚫 {words.say(refusal)}"]
    if refusal.key in _OF_WRONG_CHANNEL and (games := await request.host.store.games_of(request.user, request.guild)):
        channels = [f"<#{game.channel}>" for game in games[:_MOST_POINTED_TO]]
        lines.append(words("games-elsewhere", channel=words.listed(channels)))
        request.drop_game_if_over()
    await request.show(Screen(lines, [[request.why_button(refusal.rule), *request.console_buttons()]]))


def _require_short_options(interaction: Interaction) -> None:
    """Refuse over-long text here, so that no reader of an option has to. An option may declare that it takes more."""
    declared = {each.display_name: each.max_value for each in getattr(interaction.command, "parameters", ())}
    for name, value in interaction.namespace:
        most = max(MAX_TYPED, declared.get(name) or 0)
        if isinstance(value, str) and len(value) > most:
            raise Refused(cannot("no-too-long", option=name, most=most))


async def _apologise(request: Request, error: Exception) -> None:
    """Log an unexpected error, and give the person its reference and whether their change was saved."""
    game = request.found.id if request.found else None
    if isinstance(error, discord.HTTPException) and error.code in _EXPIRED:
        log.warning("game %s: an interaction expired before it was answered", game)
        return
    reference = secrets.token_hex(4)
    log.error("game %s: error %s", game, reference, exc_info=error)
    unsaved = "apology-storage" if isinstance(error, StorageUnavailable) else "apology"
    apology = Words(request.language)("apology-saved" if request.committed else unsaved, reference=reference)
    with suppress(*NETWORK_ERRORS):
        await request.reply(content=apology, view=components([request.console_buttons()]), attachments=[])
