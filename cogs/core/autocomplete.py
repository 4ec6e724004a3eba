"""Suggests values for the options of slash commands."""

from collections.abc import Callable, Coroutine, Iterable
from itertools import islice
from typing import Any, TypeAlias

from discord import app_commands

from cogs.core import wording
from cogs.core.client import Interaction
from cogs.core.request import Request
from cogs.core.screen import MAX_OPTION, MENU_LENGTH, clip
from engine.model.geometry import XY, read_square
from engine.model.messages import Refused
from engine.rules import board, encounters
from render.text.reading import fold, read_id

Suggestions: TypeAlias = list[app_commands.Choice[str]]
Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]


def suggestions(found: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    """Keep the (label, value) pairs that fit what has been typed so far, as many as Discord shows."""
    wanted, meant = fold(read_square(typed) or typed), read_id(typed)
    fitting = (pair for pair in found if wanted in fold(pair[0]) or wanted in fold(pair[1]) or pair[1] == meant)
    return [
        app_commands.Choice(name=clip(label, MAX_OPTION), value=value) for label, value in islice(fitting, MENU_LENGTH)
    ]


def completer(suggest: Callable[[Request, str], Suggestions]) -> Completer:
    """Make an autocomplete callback. It has no way to show a refusal, so one just gives no suggestions."""

    async def complete(interaction: Interaction, current: str) -> Suggestions:
        request = Request(interaction)
        await request.load()
        try:
            return suggest(request, current)
        except Refused:
            return []

    return complete


@completer
def complete_seat(request: Request, typed: str) -> Suggestions:
    words = request.words
    names, seats = wording.player_names(request.hosted, words), request.hosted.match.started.seats
    return suggestions([(f"{words.seat(seat)} · {names[seat]}", str(seat)) for seat in seats], typed)


@completer
def complete_square(request: Request, typed: str) -> Suggestions:
    """Suggest revealed squares, those with a city or something to fight first."""
    view, words = request.view, request.words
    notes = {
        square: words.say(note)
        for square in view.land
        if view.seat is not None and (note := encounters.note(view, view.seat, square))
    } | {city.square: words.seat(owner) for owner, city in board.cities(view)}
    squares = [*notes, *sorted(view.land.keys() - notes.keys(), key=XY.__getitem__)]
    return suggestions(
        ((f"{square} · {notes[square]}" if square in notes else square, square) for square in squares), typed
    )
