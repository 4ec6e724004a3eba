"""Proposes corrections and rewinds, and casts votes."""

from cogs.core import wording
from cogs.core.options import read_map_square, read_seat
from cogs.core.request import Request
from cogs.core.screen import Screen
from engine.host.match import votes
from engine.host.match.state import Correction
from engine.model.messages import Refused, cannot
from render.text.reading import read_id


async def report_vote(request: Request) -> None:
    """Tell whoever has just voted whether the vote is still open."""
    await request.say("vote-open" if request.hosted.match.vote else "vote-over")


async def propose_correction(request: Request, player: str, thing: str, amount: int, square: str) -> None:
    at = read_map_square(request.view, square) if square else None
    correction = Correction(read_seat(request, player), read_id(thing) or "", amount, at)
    await request.apply_as_player(votes.propose_correction, correction)
    await report_vote(request)


async def propose_rewind(request: Request, menu: str, entry: str) -> None:
    """Take a choice from the menus of /undo. `menu` only keeps their addresses apart."""
    request.set_game(await request.host.propose_rewind(request.hosted.id, request.user, int(entry)))
    await report_vote(request)


async def cast(request: Request, vote: str, answer: str) -> None:
    request.set_game(await request.host.cast_vote(request.hosted.id, request.user, int(vote), answer == "yes"))
    await report_vote(request)


async def show_ballot(request: Request) -> None:
    """Show the open vote privately, since its ballot in the channel is silent and scrolls away."""
    hosted, vote = request.hosted, request.hosted.match.vote
    if not vote:
        raise Refused(cannot("no-vote-closed"))
    buttons = [*wording.vote_buttons(hosted, vote, request.words), *request.console_buttons()]
    await request.show(Screen(wording.motion_lines(hosted, vote, request.words), [buttons]))
