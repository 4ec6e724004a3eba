"""/game new: opens a lobby, in this channel or in a thread of its own."""

from typing import Final

import discord

from cogs.core import permissions
from cogs.core.request import Request
from cogs.core.screen import clip
from engine.host.match import lobby
from engine.host.match.state import MatchSettings
from engine.model.messages import Refused, cannot, require
from render.text.player_text import without_controls
from render.text.words import Words

_MAX_THREAD_NAME = 100
_WEEK_IN_MINUTES: Final = 10080  # the longest that Discord lets a thread be idle


async def create(request: Request, settings: MatchSettings, civ: str | None, thread: bool) -> None:
    """Open a lobby in this channel, or in a new thread of it."""
    if not thread:
        request.require_readable()
    permissions.require_for_game(request.interaction, thread)
    if not thread and request.found and lobby.is_idle(request.found.match, request.host.now()):
        raise Refused(cannot("no-channel-has-idle-lobby", days=lobby.IDLE_DAYS))
    require(lobby.check_seats(settings, [civ]))  # before a thread is made for nothing
    channel = await _create_thread(request, settings) if thread else request.channel
    request.set_game(await request.host.create(request.guild, channel, settings, request.person, civ))
    if settings.starts_with:
        await request.say("game-made-to-fill", channel=f"<#{channel}>", count=settings.starts_with)
    else:
        await request.say("game-made", channel=f"<#{channel}>")


async def _create_thread(request: Request, settings: MatchSettings) -> int:
    parent = request.interaction.channel
    if not isinstance(parent, discord.TextChannel):
        raise Refused(cannot("no-thread-here"))
    await request.host.check_room(request.guild, None)
    name = without_controls(settings.title) or Words(settings.language or request.language)("default-title")
    thread = await parent.create_thread(
        name=clip(name, _MAX_THREAD_NAME),
        type=discord.ChannelType.public_thread,
        auto_archive_duration=_WEEK_IN_MINUTES,
    )
    return thread.id
