"""Give each seat a colour and a shape, which are the same in pictures and in chat."""

from typing import NamedTuple

from engine.model.state import Table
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


def seat_words(table: Table, language: str) -> Words:
    """Return the `Words` for chat, which put a seat's emoji before its name: "🔺 Rome"."""
    return Words(
        language, [f"{SEAT_STYLES[seat].emoji} {civ}" for seat, civ in enumerate(_seat_names(table, language))]
    )


def plain_words(table: Table, language: str) -> Words:
    """Return the `Words` for pictures and screen readers, which name a seat without its emoji: "Rome"."""
    return Words(language, _seat_names(table, language))


def _seat_names(table: Table, language: str) -> list[str]:
    """Name each seat by its civilization, or by number until the map is laid out, as they are still being chosen."""
    words = Words(language)
    return [words.name(player.civ) if table.land else words.seat(seat) for seat, player in enumerate(table.players)]
