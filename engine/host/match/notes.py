"""A person's private notes on one game, and the phases in which they want to be reminded of them."""

from itertools import count

from engine.host.match.change import Change
from engine.host.match.people import Note, Person
from engine.host.match.preview import preview
from engine.host.match.state import Match, Moment
from engine.model.kinds import Phase
from engine.model.messages import Refused, cannot

MAX_NOTES, MAX_LENGTH = 10, 200


def find(person: Person, key: str) -> Note:
    """Return the note that a button was made for, or refuse if it is gone."""
    if note := next((note for note in person.notes if note.key == key), None):
        return note
    raise Refused(cannot("no-stale"))


def add(change: Change, seat: int, text: str, phase: Phase | None) -> None:
    """Keep a note, with a reminder if a phase is given. A refusal repeats the text, so that it is not lost."""
    person, note = change.people[seat], Note(text)
    if not text:
        raise Refused(cannot("no-empty-note"))
    if len(text) > MAX_LENGTH:
        raise Refused(cannot("no-note-too-long", most=MAX_LENGTH, text=text))
    if all(each.key != note.key for each in person.notes):
        if len(person.notes) >= MAX_NOTES:
            raise Refused(cannot("no-too-many-notes", most=MAX_NOTES, text=text))
        person.notes.append(note)
    if phase:
        remind(change, seat, note.key, phase)


def remind(change: Change, seat: int, key: str, phase: Phase | None) -> None:
    """Have a note stand out in the next such phase, or with None in no phase."""
    find(change.people[seat], key).reminder = phase and next_moment(change.match, seat, phase)
    _stop_for_reminders(change, seat)


def delete(change: Change, seat: int, key: str) -> None:
    change.people[seat].notes.remove(find(change.people[seat], key))
    _stop_for_reminders(change, seat)


def next_moment(match: Match, seat: int, phase: Phase) -> Moment:
    """Return the next such phase that the seat has yet to begin deciding, which its orders may put a round later."""
    match.require_not_over()
    if not match.game:
        return Moment(1, phase)
    decided = [Moment.of(match.game), *filter(None, (order.moment for order in match.controls[seat].orders))]
    if (call := match.controls[seat].call) and call.kind == "orders" and (ahead := preview(match, seat)):
        decided.append(Moment.of(ahead.game))
    coming = (Moment(round_, phase) for round_ in count(max(1, match.game.round)))
    return next(moment for moment in coming if all(each.precedes(moment) for each in decided))


def _stop_for_reminders(change: Change, seat: int) -> None:
    change.match.controls[seat].reminded_in = [note.reminder for note in change.people[seat].notes if note.reminder]
