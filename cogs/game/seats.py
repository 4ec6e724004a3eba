"""Holidays, resigning, handing on a seat, and ending the game."""

import discord

from cogs.console import flow
from cogs.core import members
from cogs.core.options import read_seat
from cogs.core.request import Request
from cogs.core.screen import Button, Screen, address
from cogs.game.votes import note_departures, report_vote
from engine.host.match import results, seats, votes
from engine.host.match.people import Person
from engine.host.storage.errors import UnreadableSave
from engine.model.messages import Refused, cannot


async def set_holiday(request: Request, days: int) -> None:
    await request.apply_as_player(seats.set_holiday, days)
    await flow.open_console(request)


async def set_holiday_everywhere(request: Request, days: int) -> None:
    """Begin or end a holiday in each of the person's games that has started, on any server."""
    host, words, covered, failed = request.host, request.words, 0, []
    for game in await host.store.games_of(request.user):
        if game.status == "lobby":
            continue
        try:
            if days:
                await host.apply_as_player(game.id, request.user, seats.set_holiday, days)
            else:
                await host.apply_as_player(game.id, request.user, seats.end_holiday)
            covered += 1
        except (Refused, UnreadableSave):  # it has ended meanwhile, or is damaged
            failed.append(f"<#{game.channel}>")
    await request.load()
    request.drop_game_if_over()
    done = words("holiday-everywhere", count=covered, days=days) if days else words("holiday-over", count=covered)
    left_out = [words("holiday-left-out", channel=words.listed(failed))] if failed else []
    await request.show(Screen([done, *left_out], [request.console_buttons()]))


async def _ask_to_confirm(request: Request, verb: str, *more: str) -> None:
    button = Button(request.words(f"button-{verb}"), address(verb, request.hosted.id), discord.ButtonStyle.danger)
    await request.show(Screen([request.words(f"confirm-{verb}"), *more], [[button, *request.console_buttons()]]))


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
    if votes.overrules_others(request.hosted, request.caller) and request.find_seat() is not None:
        await _offer_vote_instead(request)
    elif votes.can_end_alone(request.hosted, request.caller, request.host.now()):
        last = results.last_one_left(request.hosted)
        wins = last is not None and last == request.find_seat()
        await _ask_to_confirm(request, "end", *([request.words("confirm-end-and-win")] if wins else []))
    else:
        await end(request)


async def _offer_vote_instead(request: Request) -> None:
    """Warn a player with Manage Server that ending the game alone is their loss."""
    words, game = request.words, request.hosted.id
    buttons = [
        Button(words("button-ask-the-others"), address("end", game, "vote"), discord.ButtonStyle.primary),
        Button(words("button-end"), address("end", game), discord.ButtonStyle.danger),
    ]
    lines = [words("confirm-end"), words("end-alone-is-a-loss")]
    if (last := results.last_one_left(request.hosted, request.seat)) is not None:
        lines.append(words("end-alone-gives-a-win", seat=last))
    await request.show(Screen(lines, [buttons]))


async def end(request: Request, by: str = "") -> None:
    """End the game, or propose that. With `by`, even someone who could end it alone asks for a vote."""
    await request.apply(votes.propose_end, request.caller._replace(manages_server=False) if by else request.caller)
    await (request.say("game-ended") if request.hosted.match.over else report_vote(request))
