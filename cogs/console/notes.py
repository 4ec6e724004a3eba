"""A player's notes, as the console shows them."""

from cogs.console.context import ConsoleContext
from cogs.core.screen import last_lines
from engine.host.match.people import Note
from engine.host.match.state import Moment
from render.text.words import Words

_USUAL_ROOM = 300  # characters; more would push the buttons off a phone's screen


def note_line(words: Words, note: Note) -> str:
    if not note.reminder:
        return words("note-line", text=note.text)
    when = words("moment", round=note.reminder.round, phase=f"phase-{note.reminder.phase}")
    return words("note-line-reminded", text=note.text, when=when)


def lines(context: ConsoleContext, room: int) -> list[str]:
    """Word the reminders for the phase being decided, and then the latest other notes, in so many characters."""
    words, own, now = context.words, context.request.hosted.people[context.seat].notes, Moment.of(context.game)
    due = [words("note-due", text=note.text) for note in own if note.reminder == now]
    others = [f"-# {words('note-line', text=note.text)}" for note in reversed(own) if note.reminder != now]
    shown = _fitting(due, room)
    shown += _fitting(others, min(_USUAL_ROOM, room - len("\n".join(shown))))
    return [*shown, *([f"-# {words('notes-more', count=left)}"] if (left := len(own) - len(shown)) else [])]


def _fitting(candidates: list[str], room: int) -> list[str]:
    return last_lines(candidates[::-1], room)[::-1]
