"""Making a game and gathering its players: the handlers behind /game and the lobby's buttons."""

import secrets

import discord

from cogs.console import flow as console
from cogs.core.client import Visit
from cogs.core.screen import clip
from engine.host.match import lobby
from engine.host.match.state import HOUR, Settings
from engine.model.messages import Refused, cannot, require
from engine.rules.setup import check_civs
from render.text.reading import fold, read_hours, read_id
from render.text.words import LANGUAGES, Plain, Words

RANDOM = "random"
MAX_HOURS = 24 * 60
NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")


def read_civ(text: str) -> str | None:
    text = text.split(" · ")[0]
    at_random = fold(text) in ("", RANDOM, *(fold(Words(language).name(RANDOM)) for language in LANGUAGES))
    return None if at_random else read_id(text) or text[:40]


def read_seconds(text: str) -> float | None:
    """None for "none"."""
    hours = read_hours(text)
    if hours is None or not (hours == 0 or 1 <= hours <= MAX_HOURS):
        raise Refused(cannot("no-bad-duration", text=text[:40], days=MAX_HOURS // 24))
    return hours * HOUR or None


def check_permissions(visit: Visit, new_thread: bool = False) -> None:
    in_thread = new_thread or isinstance(visit.interaction.channel, discord.Thread)
    needed = [
        *NEEDED,
        "send_messages_in_threads" if in_thread else "send_messages",
        *["create_public_threads"] * new_thread,
    ]
    if missing := [f"permission-{name}" for name in needed if not getattr(visit.interaction.app_permissions, name)]:
        raise Refused(cannot("no-permissions", items=missing))


async def new(visit: Visit, settings: Settings, civ: str | None, thread: bool) -> None:
    channel = visit.interaction.channel
    check_permissions(visit, thread)
    require(check_civs([civ], settings.variants))
    where = visit.channel
    if thread:
        if not isinstance(channel, discord.TextChannel):
            raise Refused(cannot("no-thread-here"))
        await visit.host.check_room(visit.guild, None)
        name = clip(settings.title or Words(settings.language or visit.language)("default-title"), 100)
        where = (
            await channel.create_thread(name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080)
        ).id
    visit.found = await visit.host.create(visit.guild, where, settings, visit.person, civ)
    await visit.say("game-made", channel=Plain(f"<#{where}>"))


async def join(visit: Visit, game: str | None, civ: str = "") -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        # The Join button must not undo a choice already made.
        if civ or change.find_seat(visit.user) is None or change.match.status != "lobby":
            lobby.join(change, visit.person, read_civ(civ))
    await visit.say("joined", civ=visit.hosted.match.chairs[visit.seat].civ or RANDOM)


async def leave(visit: Visit, game: str | None, computer: bool = False) -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        seat = change.seat_of(visit.user)
        if computer:
            lobby.remove_computer(change)
        else:
            lobby.leave(change, seat)
    await visit.say("computer-removed" if computer else "left")


async def add_computer(visit: Visit, game: str | None, agent: str, civ: str = "") -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        change.seat_of(visit.user)
        lobby.add_computer(change, agent, read_civ(civ))
    await visit.say("computer-added", level=f"agent-{agent}")


async def start(visit: Visit, game: str | None = None) -> None:
    if game:
        visit.expect(game)
    async with visit.changing() as change:
        change.seat_of(visit.user)
        lobby.start(change, secrets.token_hex(16))
    await console.wait_for_computers(visit)
    await console.open_console(visit)
