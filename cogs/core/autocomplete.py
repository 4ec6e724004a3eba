"""Suggests values for the options of slash commands."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeAlias

from discord import app_commands

from cogs.core import wording
from cogs.core.client import Interaction
from cogs.core.options import seat_value, without_note
from cogs.core.request import Request
from cogs.core.screen import MAX_OPTION, MAX_TYPED, MENU_LENGTH, clip
from engine.model.geometry import XY, read_square
from engine.model.kinds import EXPANSIONS
from engine.model.messages import Refused
from engine.model.state import NONE
from engine.rules import board, encounters
from render.text.player_text import without_controls
from render.text.reading import fold, ids_beginning, nearest, read_id

Suggestions: TypeAlias = list[app_commands.Choice[str]]
Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]


def suggestions(found: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    """Keep the (label, value) pairs that fit what has been typed so far, or else the one that it misspells.

    Each value is suggested once, and no more of them than Discord shows.
    """
    pairs, wanted, meant = list(found), fold(read_square(typed) or typed), read_id(typed)
    named = {meant, *ids_beginning(typed)}
    labels: dict[str, str] = {}
    for label, value in pairs:
        if len(labels) < MENU_LENGTH and (wanted in fold(label) or wanted in fold(value) or value in named):
            labels.setdefault(value, label)
    if not labels and not meant and (near := nearest(typed, {fold(without_note(pair[0])): pair for pair in pairs})):
        labels[near[1]] = near[0]
    return [app_commands.Choice(name=clip(label, MAX_OPTION), value=value) for value, label in labels.items()]


def seat_suggestions(request: Request, seats: Iterable[int], typed: str) -> Suggestions:
    """Suggest those of these seats whose civilization, player or number fits what has been typed so far."""
    words = request.words
    names = wording.player_names(request.hosted, words)
    found = [(f"{words.seat(seat)} · {without_controls(names[seat])}", str(seat + 1)) for seat in seats]
    return [
        app_commands.Choice(name=each.name, value=seat_value(int(each.value) - 1)) for each in suggestions(found, typed)
    ]


def completer(suggest: Callable[[Request, str], Suggestions]) -> Completer:
    """Make an autocomplete callback. It has no way to show a refusal, so one just gives no suggestions."""

    async def complete(interaction: Interaction, current: str) -> Suggestions:
        # The command's other options are read too, and come with it.
        if any(len(str(text)) > MAX_TYPED for text in (current, *vars(interaction.namespace).values())):
            return []
        request = Request(interaction)
        await request.load()
        try:
            return suggest(request, current)
        except Refused:
            return []

    return complete


@completer
def complete_expansions(request: Request, typed: str) -> Suggestions:
    words = request.words
    named = [(words.name(f"variant-{name}"), name) for name in EXPANSIONS]
    both = (words("expansion-all"), ",".join(EXPANSIONS))
    return suggestions([*named, both, (words("expansion-none"), NONE)], typed)


@completer
def complete_seat(request: Request, typed: str) -> Suggestions:
    return seat_suggestions(request, range(len(request.hosted.match.controls)), typed)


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
