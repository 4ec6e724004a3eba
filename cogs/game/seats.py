"""Holidays, resigning, handing on a seat, and ending the game."""

import discord

from cogs.console import flow
from cogs.core import members
from cogs.core.options import read_seat
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, address
from cogs.game.votes import note_departures, report_vote
from engine.host.match import seats, votes
from engine.host.match.people import Person
from engine.model.messages import Refused, cannot


async def set_holiday(request: Request, days: int) -> None:
    await request.apply_as_player(seats.set_holiday, days)
    await flow.open_console(request)


async def _ask_to_confirm(request: Request, verb: str) -> None:
    button = Button(request.words(f"button-{verb}"), address(verb, request.hosted.id), discord.ButtonStyle.danger)
    await request.show(Screen([request.words(f"confirm-{verb}")], [[button, *request.console_buttons()]]))


async def ask_resign(request: Request) -> None:
    request.hosted.match.require_in_play()
    request.hosted.seat_of(request.user)
    await _ask_to_confirm(request, "resign")


async def resign(request: Request) -> None:
    await request.apply_as_player(seats.resign)
    await request.say("you-resigned")


async def replace(request: Request, newcomer: discord.Member, player: str) -> None:
    """Hand a player's seat, by default one's own, to a newcomer, or open a vote on that."""
    if newcomer.bot:
        raise Refused(cannot("no-bots"))
    if not members.can_see(request.interaction, newcomer):
        raise Refused(cannot("no-cannot-see-channel", who=newcomer.mention))
    seat = read_seat(request, player) if player else request.seat
    await note_departures(request)
    await request.apply(votes.propose_replacement, request.caller, seat, Person(newcomer.id, newcomer.display_name))
    replaced = request.hosted.find_seat(newcomer.id) == seat
    await (request.say("seat-replaced", seat=seat) if replaced else report_vote(request))


async def ask_end(request: Request) -> None:
    """Propose to end the game. Whoever could end it alone is asked to confirm first, since that cannot be undone."""
    if request.damaged:
        await request.host.set_aside(request.damaged, request.caller)
        await request.say("game-set-aside")
        return
    request.hosted.match.require_not_over()
    await note_departures(request)
    if votes.can_end_alone(request.hosted, request.caller, request.host.now()):
        await _ask_to_confirm(request, "end")
    else:
        await end(request)


async def end(request: Request) -> None:
    await request.apply(votes.propose_end, request.caller)
    await (request.say("game-ended") if request.hosted.match.over else report_vote(request))
