"""Reads a game's log: what a seat may see of it, what was taken back, and where it can be rewound to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from engine.host.match.state import LogItem
from engine.model.kinds import DEALS, Phase
from engine.model.messages import Event, Message, say
from engine.model.state import Game

LogEntry: TypeAlias = tuple[int, list[LogItem]]
"""The number of an entry, and its items. An action that can be taken back is the first action of its entry."""


class RewindPoint(NamedTuple):
    """An action of a person's, or of their orders, whose position is still kept."""

    entry: int
    round: int
    seat: int
    item: LogItem

    @property
    def phase(self) -> Phase | None:
        return self.item.phase

    @property
    def in_research(self) -> bool:
        return bool(self.item.action and self.item.action.kind == "research") or self.phase == "research"

    @property
    def when(self) -> Message:
        if not self.phase:
            return say("round", round=self.round)
        return say("moment", round=self.round, phase=f"phase-{self.phase}")

    @property
    def what(self) -> Message:
        """Say as much of the action as all may know. Even whether a seat researches is secret until the reveal."""
        assert self.item.action
        kind = "done" if self.in_research else self.item.action.kind
        own = (event for event in self.item.events if event.audience is None and event.args.get("seat") == self.seat)
        if kind != "done" and (event := next(own, None)):
            return Message(event.key, event.args)
        return say("point-action", seat=self.seat, action=f"action-{kind}")


class Checkpoint(NamedTuple):
    """The game as it was before an entry of the log."""

    entry: int
    game: Game
    point: RewindPoint | None  # None: that entry is damaged


def point_of(entry: int, round_: int, items: list[LogItem]) -> RewindPoint | None:
    """Return the point of a log entry that has a snapshot."""
    chosen = (item for item in items if item.by == "person" or item.by == "order")
    return next((RewindPoint(entry, round_, item.seat, item) for item in chosen if item.seat is not None), None)


def public_points(points: Sequence[RewindPoint]) -> list[RewindPoint]:
    """Keep each seat's first choice in a Research, since that it changed its mind is secret. The latest come first."""
    first = {(point.round, point.seat): point.entry for point in points if point.in_research}
    return [point for point in points if not point.in_research or first[point.round, point.seat] == point.entry]


def events_of(log: Iterable[LogEntry]) -> Iterator[Event]:
    return (event for _, items in log for item in items for event in item.events)


def _changes_the_game(item: LogItem) -> bool:
    """Tell whether going back undoes this item. Offers, instructions, votes, and comings and goings stay."""
    played = item.action and item.action.kind not in (*DEALS, "instruct")
    return bool(played) or any(event.key == "deal-settled" or event.key == "corrected" for event in item.events)


def marked_events(log: Sequence[LogEntry]) -> list[tuple[int, Event, bool]]:
    """List every event, secret or not, with its entry and whether it was taken back."""
    marked, back_to = [], None
    for entry, items in reversed(log):
        for item in reversed(items):
            undone = back_to is not None and entry >= back_to and _changes_the_game(item)
            marked += [(entry, event, undone) for event in reversed(item.events)]
            if item.took_back is not None:
                back_to = min(item.took_back, back_to or item.took_back)
    return marked[::-1]


def story_for(log: Sequence[LogEntry], seat: int | None) -> list[tuple[Event, bool]]:
    """List the events that this seat, or a spectator, may read, each with whether it was taken back."""
    return [(event, undone) for _, event, undone in marked_events(log) if event.visible_to(seat)]


def news_for(log: Sequence[LogEntry], seat: int | None) -> list[Event]:
    """List the events that this seat may read and that still stand, without the ends of phases."""
    return [event for event, undone in story_for(log, seat) if not undone and event.key != "phase-ended"]


def what_was_seen(log: Iterable[LogEntry]) -> list[Message]:
    """Describe what these entries revealed, for a rewind's ballot. What only some saw is counted, not shown."""
    events = [event for event in events_of(log) if event.reveals]
    private = Counter(seat for event in events for seat in event.audience or ())
    public = [Message(event.key, event.args) for event in events if event.audience is None]
    seen = [*(say("seen-privately", seat=seat, count=count) for seat, count in sorted(private.items())), *public]
    return [say("seen-since", count=len(seen)), *seen]
