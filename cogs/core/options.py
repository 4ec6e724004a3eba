"""Reads the options of slash commands, as people type them or as autocomplete sends them."""

from cogs.core.request import Request
from engine.host.match.state import HOUR
from engine.model import geometry
from engine.model.messages import Refused, cannot, require
from engine.model.state import View
from engine.rules import board
from render.text.reading import fold, read_hours, read_id
from render.text.words import LANGUAGES, Words

RANDOM = "random"
"""Chosen in place of a civilization."""
MAX_DAYS = 60  # of a deadline, or between reminders


def without_note(text: str) -> str:
    """Cut the note off a suggestion's label, which some clients send in place of its value."""
    return text.split(" · ")[0]


def read_seat(request: Request, text: str) -> int:
    """Read a seat from its number, as autocomplete sends it, or its civilization, or its player's name or mention."""
    hosted, civ = request.hosted, read_id(without_note(text))
    for seat, player in enumerate(hosted.match.started.players):
        person = hosted.people.get(seat)
        named = person and fold(text) in (str(person.user), fold(person.name) or None)
        if text == str(seat) or civ == player.civ or named:
            return seat
    raise Refused(cannot("no-not-an-option", text=text[:40]))


def read_map_square(view: View, text: str) -> geometry.Square:
    """Read a square that is on the map, face up or face down."""
    if not (square := geometry.read_square(without_note(text))):
        raise Refused(cannot("no-not-a-square", text=text[:40]))
    if square not in view.land and not board.face_down_tile(view, square):
        require(board.check_revealed(view, square))
    return square


def read_civ(text: str) -> str | None:
    """Read a civilization, or None for a random one. An unknown name is passed on, for the rules to refuse."""
    text = without_note(text)
    at_random = fold(text) in ("", RANDOM, *(fold(Words(language).name(RANDOM)) for language in LANGUAGES))
    return None if at_random else read_id(text) or text[:40]


def read_seconds(text: str) -> float | None:
    """Read a duration of at least an hour, or None for "none"."""
    hours = read_hours(text)
    if hours is None or not (hours == 0 or 1 <= hours <= 24 * MAX_DAYS):
        raise Refused(cannot("no-bad-duration", text=text[:40], days=MAX_DAYS))
    return hours * HOUR or None
