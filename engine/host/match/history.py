"""Reads a game's log: what a seat may see of it, and where it can be rewound to."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from engine.host.match.state import LogItem
from engine.model.actions import Action
from engine.model.kinds import ActionKind
from engine.model.messages import Event, Message, say
from engine.model.state import Game

LogEntry: TypeAlias = tuple[int, list[LogItem]]
"""The number of a change, and what it logged."""


class RewindPoint(NamedTuple):
    """A person's action whose position is still kept."""

    entry: int
    round: int
    seat: int
    action: Action

    def public_kind(self, game: Game) -> ActionKind:
        """Return as much of the action as all may know. Even whether a seat researches is secret until the reveal."""
        return "done" if self.action.kind == game.phase == "research" else self.action.kind


def events_of(log: Iterable[LogEntry]) -> Iterator[Event]:
    return (event for _, items in log for item in items for event in item.events)


def news_for(log: Iterable[LogEntry], seat: int | None) -> list[Event]:
    """List the events that this seat, or a spectator, may read, without the ends of phases."""
    return [event for event in events_of(log) if event.visible_to(seat) and event.key != "phase-ended"]


def what_was_seen(log: Iterable[LogEntry]) -> list[Message]:
    """Describe what these entries revealed, for a rewind's ballot. What only some saw is counted, not shown."""
    events = [event for event in events_of(log) if event.reveals]
    private = Counter(seat for event in events for seat in event.audience or ())
    public = [Message(event.key, event.args) for event in events if event.audience is None]
    seen = [*(say("seen-privately", seat=seat, count=count) for seat, count in sorted(private.items())), *public]
    return [say("seen-since", count=len(seen)), *seen]
