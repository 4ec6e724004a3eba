"""Makes a game and gathers its players, for /game and the lobby's buttons."""

import secrets
from typing import Final

import discord

from cogs.console import flow
from cogs.core import permissions, wording
from cogs.core.lobby_rows import WITHOUT, variant_rows
from cogs.core.options import RANDOM, read_civ, read_seat
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, address, clip
from engine.host.match import lobby
from engine.host.match.state import MatchSettings
from engine.model.kinds import EXPANSIONS
from engine.model.messages import Refused, cannot, require
from engine.rules.setup import check_civs
from render.text.player_text import without_controls
from render.text.words import Words

SURPRISE = "surprise"
"""Chosen in place of a temperament."""
_MAX_THREAD_NAME = 100
_WEEK_IN_MINUTES: Final = 10080  # the longest that Discord lets a thread be idle


async def create(request: Request, settings: MatchSettings, civ: str | None, thread: bool) -> None:
    """Open a lobby in this channel, or in a new thread of it."""
    permissions.require_for_game(request.interaction, thread)
    if not thread and request.found and lobby.is_idle(request.found.match, request.host.now()):
        raise Refused(cannot("no-channel-has-idle-lobby", days=lobby.IDLE_DAYS))
    require(check_civs([civ], settings.variants))  # before a thread is made for nothing
    channel = await _create_thread(request, settings) if thread else request.channel
    request.set_game(await request.host.create(request.guild, channel, settings, request.person, civ))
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


async def join(request: Request, civ: str = "") -> None:
    if civ:
        await request.apply(lobby.join, request.person, read_civ(civ))
    else:
        await request.apply(lobby.join_without_choosing, request.person)
    await request.say("joined", civ=request.hosted.match.controls[request.seat].civ or RANDOM)


async def leave(request: Request, computer: bool = False) -> None:
    """Leave the lobby, or remove its last computer."""
    if computer:
        await request.apply(lobby.remove_computer, request.caller)
    else:
        await request.apply_as_player(lobby.leave)
    await request.say("computer-removed" if computer else "left")


async def remove_computer(request: Request) -> None:
    await leave(request, computer=True)


async def kick(request: Request, player: str) -> None:
    hosted, seat = request.hosted, read_seat(request, player)
    who, person = wording.mention(hosted, seat, request.words), hosted.people.get(seat)
    await request.apply(lobby.kick, request.caller, seat, person.user if person else None)
    await request.say("kicked", who=who)


async def add_computer(request: Request, agent: str, civ: str = "") -> None:
    await request.apply(lobby.add_computer, request.caller, agent, read_civ(civ))
    await request.say("computer-added", level=wording.agent_id(agent))


async def add_by_options(request: Request, level: str | None, temperament: str | None, civ: str) -> None:
    """Serve /game add-ai. A temperament alone asks for an expert, since no other level has one."""
    if not temperament:
        await add_computer(request, level or "easy", civ)
    elif level in (None, "expert"):
        await add_computer(request, "expert" if temperament == SURPRISE else f"expert:{temperament}", civ)
    else:
        raise Refused(cannot("no-temperament"))


async def add_to_table(request: Request, agent: str, civ: str = "") -> None:
    """Serve the lobby's menu of computers, whose last options add an expansion or take it out."""
    if (name := agent.removeprefix(WITHOUT)) not in EXPANSIONS:
        await add_computer(request, agent, civ)
        return
    wanted = not agent.startswith(WITHOUT)
    await request.apply(lobby.set_variant, request.caller, name, wanted)
    await request.say("expansion-added" if wanted else "expansion-removed", item=f"variant-{name}")


async def show_variants(request: Request) -> None:
    """Show the options that the lobby's own post has no room for."""
    request.hosted.match.require_lobby()
    await request.show(Screen([request.words("variants-title")], variant_rows(request.hosted, request.words)))


async def switch_variant(request: Request, option: str) -> None:
    await request.apply(lobby.set_variant, request.caller, option.removeprefix(WITHOUT), not option.startswith(WITHOUT))
    await show_variants(request)


async def start(request: Request, sure: str = "") -> None:
    """Start the game. While seats are free, anyone but an organiser is asked first."""
    if not sure and (free := lobby.seats_to_confirm(request.hosted, request.caller)):
        button = Button(
            request.words("button-start-anyway"),
            address("start", request.hosted.id, "sure"),
            discord.ButtonStyle.danger,
        )
        await request.show(Screen([request.words("confirm-start", count=free)], [[button]]))
        return
    request.host.note_console_click(request.hosted.id, request.user)  # the reply opens it
    await request.apply(lobby.start, request.caller, secrets.token_hex(16))
    if request.find_seat() is None:
        await request.say("opening-board")
    else:
        await flow.wait_for_computers(request)
        await flow.open_console(request)


async def learn(request: Request) -> None:
    """Start a guided game."""
    request.host.note_console_click(request.hosted.id, request.user)
    await request.apply(lobby.start_guided, request.caller, secrets.token_hex(16))
    await flow.wait_for_computers(request)
    own = request.preferences
    notice = "hints-off" if own.hints_off else "hints-seen" if own.hints else ""
    await flow.open_console(request, notice and request.words(notice))
