"""/game rematch, and the button for it."""

from cogs.core import permissions
from cogs.core.request import Request
from cogs.game import lobby
from engine.host.match.change import HostedMatch
from engine.model.messages import Refused, cannot


async def of_last_game(request: Request) -> None:
    request.require_readable()
    if not (earlier := await request.host.store.last_over(request.channel)):
        raise Refused(cannot("no-finished-game"))
    await _propose_or_confirm(request, earlier)


async def press(request: Request, game: str) -> None:
    await _propose_or_confirm(request, await request.game_of_channel(game))


async def _propose_or_confirm(request: Request, earlier: HostedMatch) -> None:
    """Open the rematch's lobby or, if another player has just done so, confirm one's seat in it."""
    permissions.require_for_game(request.interaction)
    try:
        request.set_game(await request.host.create_rematch(earlier, request.user, lobby.new_seed()))
    except Refused as refused:
        await request.load()
        match = request.found and request.found.match
        if not match or match.rematch_of != earlier.id or match.status != "lobby":
            raise
        if request.find_seat() is None:
            raise Refused(cannot("no-not-a-player")) from refused
        await lobby.join(request)
    else:
        await (lobby.open_started(request) if request.hosted.match.game else request.say("rematch-proposed"))
