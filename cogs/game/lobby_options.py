"""The private screen with the options that the lobby's own post has no room for."""

from cogs.core import wording
from cogs.core.lobby_rows import AS_LISTED, BY_HAND, WITHOUT, variant_rows
from cogs.core.options import RANDOM
from cogs.core.request import Request
from cogs.core.screen import Screen
from engine.host.match import lobby


async def show(request: Request) -> None:
    hosted, words = request.hosted, request.words
    hosted.match.require_lobby()
    order = words.listed(wording.mention(hosted, seat, words) for seat in range(len(hosted.match.controls)))
    seats = [] if hosted.match.settings.random_seats else [words("seats-order", who=order)]
    await request.show(Screen([words("variants-title"), *seats], variant_rows(hosted, words)))


async def switch_variant(request: Request, option: str) -> None:
    await request.apply(lobby.set_variant, request.caller, option.removeprefix(WITHOUT), not option.startswith(WITHOUT))
    await show(request)


async def choose_seating(request: Request, choice: str) -> None:
    if choice in (RANDOM, AS_LISTED):
        await request.apply(lobby.set_random_seats, request.caller, choice == RANDOM)
    else:
        seat, user = map(int, choice.split("-"))
        await request.apply(lobby.move_up, request.caller, seat, user or None)
    await show(request)


async def choose_start(request: Request, choice: str) -> None:
    await request.apply(lobby.set_starts_with, request.caller, None if choice == BY_HAND else int(choice))
    await show(request)
