"""Gathers a game's players and starts it, for /game and the lobby's buttons."""

import secrets
from collections.abc import Callable
from typing import Concatenate, ParamSpec

import discord

from cogs.console import flow
from cogs.core import members, wording
from cogs.core.lobby_rows import WITHOUT, civ_menu
from cogs.core.options import RANDOM, read_civ, read_seat
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, address
from engine.host.match import lobby
from engine.host.match.change import Change, HostedMatch
from engine.model.kinds import EXPANSIONS
from engine.model.messages import Refused, cannot

P = ParamSpec("P")
SURPRISE = "surprise"
"""Chosen in place of a temperament."""


def new_seed() -> str:
    return secrets.token_hex(16)


def _fill_seat(
    change: Change, asker: tuple[int, int], fill: Callable[Concatenate[Change, P], None], *args: P.args, **kw: P.kwargs
) -> None:
    """Run an operation that a user has asked for in a channel, and start the game if that has filled its lobby."""
    user, channel = asker
    fill(change, *args, **kw)
    lobby.start_if_full(change, new_seed())
    if (seat := change.find_seat(user)) is not None and change.channel == channel:
        change.console_clicks[seat] = change.now  # if the game has started, the reply opens it


async def _seat(request: Request, game: int, civ: str) -> Change:
    asker = (request.user, request.channel)
    if civ:
        return await request.host.apply(game, _fill_seat, asker, lobby.join, request.person, read_civ(civ))
    return await request.host.apply(game, _fill_seat, asker, lobby.join_without_choosing, request.person)


async def join(request: Request, civ: str = "") -> None:
    request.set_game(await _seat(request, request.hosted.id, civ))
    match = request.hosted.match
    if match.game:
        await open_started(request)
    elif match.settings.variants.draft:
        await request.say("joined-draft")
    else:
        await request.say("joined", civ=match.controls[request.seat].civ or RANDOM)


async def press_join(request: Request, civ: str = "") -> None:
    """Serve the lobby's button. Whoever takes the last seat is asked for a civilization, as there is no later."""
    if not civ and lobby.would_start_unchosen(request.hosted, request.user):
        await _ask_last_for_civ(request, request.hosted, "civ")
    else:
        await join(request, civ)


async def _ask_last_for_civ(request: Request, hosted: HostedMatch, verb: str) -> None:
    await request.show(Screen([request.words("last-seat")], [civ_menu(hosted, request.words, verb)]))


async def join_listed(request: Request, game: str, civ: str = "") -> None:
    """Serve a button of /games, whose lobby may be in any channel of the server."""
    hosted = await request.game_by_id(game)
    if hosted.channel == request.channel and request.found and request.found.id == hosted.id:
        await press_join(request, civ)
        return
    request.set_game(None)  # so that the reply has nothing of this channel's own game
    if not await members.visible_channel(request.interaction, hosted.channel):
        raise Refused(cannot("no-game-gone"))
    if not civ and lobby.would_start_unchosen(hosted, request.user):
        await _ask_last_for_civ(request, hosted, "enter")
    else:
        started = (await _seat(request, hosted.id, civ)).match.game
        await request.say("joined-and-started" if started else "joined-there", channel=f"<#{hosted.channel}>")


async def invite(request: Request, guest: discord.Member) -> None:
    request.hosted.actor(request.caller)
    if guest.bot:
        raise Refused(cannot("no-bots"))
    if not members.can_see(request.interaction, guest):
        raise Refused(cannot("no-cannot-see-channel", who=guest.mention))
    await request.apply(lobby.invite, request.caller, guest.id)
    await request.say("invited", who=guest.mention)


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
    asker = (request.user, request.channel)
    await request.apply(_fill_seat, asker, lobby.add_computer, request.caller, agent, read_civ(civ))
    if request.hosted.match.game:
        await open_started(request)
    else:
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
    await request.apply(lobby.start, request.caller, new_seed())
    await open_started(request)


async def open_started(request: Request) -> None:
    """Answer whoever has just started the game, with their console if they have a seat."""
    if request.find_seat() is None:
        await request.say("opening-board")
    else:
        await flow.wait_for_computers(request)
        await flow.open_console(request)


async def learn(request: Request) -> None:
    """Start a guided game."""
    request.host.note_console_click(request.hosted.id, request.user)
    await request.apply(lobby.start_guided, request.caller, new_seed())
    await flow.wait_for_computers(request)
    own = request.preferences
    notice = "hints-off" if own.hints_off else "hints-seen" if own.hints else ""
    await flow.open_console(request, notice and request.words(notice))
