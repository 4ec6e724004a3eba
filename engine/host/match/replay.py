"""Divides a game's log into its phases, with what everyone may read of each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.host.match import history, reveal
from engine.host.match.change import PHASE_NAMED
from engine.host.match.history import LogEntry
from engine.host.match.state import Match, Moment
from engine.model.messages import Event, Value

_OF_DEALS = ("offered", "offer-accepted", "offer-declined", "offer-withdrawn", "deal-failed")
_SEAT_CHANGES = ("seat-resigned", "seat-replaced")


class ReplayedPhase(NamedTuple):
    moment: Moment
    entry: int | None  # of the log, in which it ended; None for the phase that the game is in or stopped in
    events: list[Event]


def phases(match: Match, log: Sequence[LogEntry]) -> list[ReplayedPhase]:
    """List a game's phases as they stand after any undo. The last is the one that has not ended."""
    ended: dict[Moment, ReplayedPhase] = {}
    events: list[Event] = []
    for entry, event in _shown(match, log):
        if event.key == "phase-ended":
            moment = Moment(int(str(event.args["round"])), PHASE_NAMED[str(event.args["phase"])])
            # A phase that no action ended, as when an offer lapses, is in the log twice after a rewind.
            earlier = ended.pop(moment).events if moment in ended else []
            ended[moment], events = ReplayedPhase(moment, entry, [*earlier, *events]), []
        else:
            events.append(event)
    return [*ended.values(), ReplayedPhase(Moment.of(match.started), None, events)]


def _shown(match: Match, log: Sequence[LogEntry]) -> Iterator[tuple[int, Event]]:
    """Yield the public events and, if the players have agreed, what each drew, saw or was offered."""
    standing = [(entry, event) for entry, event, undone in history.marked_events(log) if not undone]
    changed_hands = {event.args["seat"] for _, event in standing if event.key in _SEAT_CHANGES}
    agreed = set(match.reveal.agreed if match.reveal else ()) - changed_hands
    for entry, event in standing:
        if event.audience is None:
            yield entry, event
        elif reveal.is_granted(match) and (event.reveals or event.key in _OF_DEALS):
            if event.key != "offered":
                yield entry, event
            elif event.args["seat"] in event.audience:  # each side was told of it, and its maker was told most
                yield entry, _offer_shown(event, agreed)


def _offer_shown(offer: Event, agreed: set[int]) -> Event:
    """Address an offer to both its sides. A promise is their own words, which nobody else can agree to show."""
    sides = [int(str(offer.args[side])) for side in ("seat", "partner")]
    withheld: dict[str, Value] = {} if agreed.issuperset(sides) else {"text": "", "promised": 0}
    return Event(offer.key, offer.args | withheld, sides)
