"""Give each seat a colour and a shape, which are the same in pictures and in chat."""

from typing import NamedTuple

from engine.model.state import Table
from render.text.grammar import Name
from render.text.names import name_of
from render.text.words import Words


class SeatStyle(NamedTuple):
    colour: str
    emblem: str
    emoji: str


# The colours differ in lightness as well as hue, so they stay apart under each kind of colour blindness.
SEAT_STYLES = (
    SeatStyle("#d8342a", "triangle", "🔺"),
    SeatStyle("#1f62d6", "square", "🟦"),
    SeatStyle("#ffd12e", "star", "⭐"),
    SeatStyle("#b97ff2", "heart", "💜"),
    SeatStyle("#f6f6f2", "circle", "⚪"),
)
WHITE_SEAT = 4


def seat_words(table: Table, language: str) -> Words:
    """Return the `Words` for chat, which put a seat's emoji before its name: "🔺 Rome"."""
    return Words(
        language, [name.after(style.emoji) for name, style in zip(_names(table, language), SEAT_STYLES, strict=False)]
    )


def plain_words(table: Table, language: str) -> Words:
    """Return the `Words` for pictures and screen readers, which name a seat without its emoji: "Rome"."""
    return Words(language, _names(table, language))


def _names(table: Table, language: str) -> list[Name]:
    """Name each seat by its civilization, or by number until the map is laid out, as they are still being chosen."""
    if not table.land:
        return [Words(language).seat_name(seat, "seat-without-civ") for seat in table.seats]
    return [name_of(language, player.civ) for player in table.players]
