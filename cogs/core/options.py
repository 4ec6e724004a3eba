"""Reads the options of slash commands, as people type them or as autocomplete sends them."""

from collections.abc import Collection, Iterable

from cogs.core import wording
from cogs.core.request import Request
from engine.host.match.state import HOUR
from engine.model import geometry
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.messages import Refusal, Refused, cannot, require
from engine.model.ruleset import EVERYTHING
from engine.model.state import View
from engine.rules import board
from render.text import expansions
from render.text.durations import read_duration
from render.text.player_text import without_controls
from render.text.reading import fold, nearest_id, read_id
from render.text.words import LANGUAGES, Plain, Words

RANDOM = "random"
"""Chosen in place of a civilization."""
MIN_SECONDS, MAX_DAYS = 5 * 60, 60  # of a deadline, or between reminders
MAX_QUOTED = 40  # characters of a player's text that a refusal repeats


def without_note(text: str) -> str:
    """Cut the note off a suggestion's label, which some clients send in place of its value."""
    return text.partition(" · ")[0]


def unknown_name(text: str, among: Iterable[str] | None = None) -> Refusal:
    """Refuse a name that is not a choice, suggesting the id that it misspells. `among` narrows the ids."""
    if not read_id(text) and (meant := nearest_id(text, among)):
        return cannot("no-misspelt", text=text[:MAX_QUOTED], item=meant)
    return cannot("no-not-an-option", text=text[:MAX_QUOTED])


def seat_value(seat: int) -> str:
    """Return what autocomplete sends for a seat. It is longer than the 32 characters of any nickname."""
    return f"<seat {seat + 1}, picked from the suggestions>"


def read_seat(request: Request, text: str, likely: Collection[int] = ()) -> int:
    """Read a seat from a suggestion, a mention, a civilization, a player's name or a number counted from 1.

    Text that fits several seats is refused, unless only one of them is among the `likely`.
    """
    hosted, words, text = request.hosted, request.words, text.strip()
    seats = range(len(hosted.match.controls))
    fitting = _seats_picked(request, text) or _seats_named(request, text)
    if len(fitting) > 1:
        fitting = [seat for seat in fitting if seat in likely] or fitting
    if len(fitting) == 1:
        return fitting[0]
    players = words.listed(f"{words.seat(seat)} ({wording.mention(hosted, seat, words)})" for seat in fitting or seats)
    raise Refused(cannot("no-ambiguous" if fitting else "no-such-player", text=text[:MAX_QUOTED], items=Plain(players)))


def _seats_picked(request: Request, text: str) -> list[int]:
    """Find the seat of a suggestion's value or label, or of a mention. No nickname can take these from a seat."""
    hosted, found = request.hosted, []
    for seat in range(len(hosted.match.controls)):
        labels = [wording.chat_words(hosted.match, language).seat(seat) for language in LANGUAGES]
        user = hosted.people[seat].user if seat in hosted.people else None
        mentions = [f"<@{user}>", f"<@!{user}>", str(user)] if user else []
        if text == seat_value(seat) or text in mentions or without_note(text) in labels:
            found.append(seat)
    return found


def _seats_named(request: Request, text: str) -> list[int]:
    """Find every seat whose civilization, number or player goes by this text."""
    hosted, folded, civ = request.hosted, fold(text), read_id(without_note(text))
    game = hosted.match.game
    civs = [each.civ for each in game.players] if game and game.land else [each.civ for each in hosted.match.controls]
    names = list(enumerate(wording.player_names(hosted, request.words)))
    if (own := request.find_seat()) is not None:
        names.append((own, request.person.name))
    # Folding makes "Ana" and "Ána!" alike, and leaves nothing of a name that is all emoji.
    exact = {seat for seat, name in names if without_controls(name) == without_controls(text).removeprefix("@")}
    by_name = exact or {seat for seat, name in names if folded and fold(name) == folded}
    return [
        seat
        for seat in range(len(civs))
        if seat in by_name
        or (civ and civ == civs[seat])
        or folded in (str(seat + 1), *(fold(Words(language).seat(seat)) for language in LANGUAGES))
    ]


def read_map_square(view: View, text: str) -> geometry.Square:
    """Read a square that is on the map, face up or face down."""
    if not (square := geometry.read_square(without_note(text))):
        raise Refused(cannot("no-not-a-square", text=text[:MAX_QUOTED]))
    if square not in view.land and not board.face_down_tile(view, square):
        require(board.check_revealed(view, square))
    return square


def read_civ(text: str) -> str | None:
    """Read a civilization, or None for a random one."""
    text = without_note(text)
    if fold(text) in ("", RANDOM, *(fold(Words(language).name(RANDOM)) for language in LANGUAGES)):
        return None
    if (civ := read_id(text)) not in EVERYTHING.civilizations:
        raise Refused(unknown_name(text, EVERYTHING.civilizations))
    return civ


def read_expansions(text: str) -> Expansions:
    """Read a list of expansions, which may be empty."""
    try:
        return expansions.read_expansions(without_note(text))
    except expansions.UnknownExpansion as error:
        known = [f"variant-{name}" for name in EXPANSIONS]
        raise Refused(cannot("no-such-expansion", text=error.text[:MAX_QUOTED], items=known)) from None


def read_seconds(text: str) -> float | None:
    """Read a duration of at least five minutes, or None for "none"."""
    seconds = read_duration(text)
    if seconds is None or not (seconds == 0 or MIN_SECONDS <= seconds <= MAX_DAYS * 24 * HOUR):
        raise Refused(cannot("no-bad-duration", text=text[:MAX_QUOTED], days=MAX_DAYS))
    return float(seconds) or None
