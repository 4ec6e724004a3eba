"""Proposes corrections and rewinds, and casts votes."""

from cogs.core import members, wording
from cogs.core.options import read_map_square, read_seat, unknown_name
from cogs.core.request import Request
from cogs.core.screen import Screen
from engine.host.match import corrections, votes
from engine.host.match.change import Change
from engine.host.match.state import Correction
from engine.model.messages import Refused, cannot
from render.text.reading import read_id


async def report_vote(request: Request) -> None:
    """Tell whoever has just voted that the vote is still open, or how it has ended."""
    hosted = request.hosted
    outcome = hosted.vote_outcome if isinstance(hosted, Change) and not hosted.match.vote else None
    await (request.say(outcome.key, **outcome.args) if outcome else request.say("vote-open"))


async def note_departures(request: Request) -> None:
    """Find out who has left the server, so that no vote waits for them."""
    hosted = request.hosted
    others = [seat for seat in hosted.people if seat != request.find_seat()]
    request.set_game(await members.note_departures(request.interaction.client, hosted, others))


async def propose_correction(request: Request, player: str, thing: str, amount: int, square: str) -> None:
    at = read_map_square(request.view, square) if square else None
    if not (item := read_id(thing)):
        raise Refused(unknown_name(thing, corrections.correctable(request.ruleset)))
    correction = Correction(read_seat(request, player), item, amount, at)
    await request.apply_as_player(votes.propose_correction, correction)
    await report_vote(request)


async def propose_rewind(request: Request, menu: str, entry: str) -> None:
    """Take a choice from the menus of /undo. `menu` only keeps their addresses apart."""
    request.set_game(await request.host.propose_rewind(request.hosted.id, request.user, int(entry)))
    await report_vote(request)


async def cast(request: Request, vote: str, answer: str) -> None:
    await note_departures(request)
    await request.apply_as_player(votes.cast, int(vote), answer == "yes")
    await report_vote(request)


async def show_ballot(request: Request) -> None:
    """Show the open vote privately, since its ballot in the channel scrolls away."""
    hosted, vote = request.hosted, request.hosted.match.vote
    if not vote:
        raise Refused(cannot("no-vote-closed"))
    buttons = [*wording.vote_buttons(hosted, vote, request.words), *request.console_buttons()]
    await request.show(
        Screen(wording.ballot_lines(hosted, vote, request.words, request.host.vote_offset(hosted.match)), [buttons])
    )
