"""Lists every timer of a match: to find the next one, to hold them, and to move them to another host's clock."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.host.match import pace
from engine.host.match.state import Instant, Match, OnHoliday

Kind: TypeAlias = Literal["play", "phase", "table", "holiday", "past"]
"""A timer of play stands still whenever the clocks do, and one of the table while the channel refuses posts.

That of a phase is like one of play, but sets nothing off: the calls take their time from it.
"""


class Timer(NamedTuple):
    """A field that holds an `Instant` or None."""

    owner: object
    field: str
    kind: Kind

    @property
    def time(self) -> Instant | None:
        time: Instant | None = getattr(self.owner, self.field)
        return time

    def move(self, seconds: float) -> None:
        if self.time is not None:
            setattr(self.owner, self.field, self.time + seconds)


def timers_of(match: Match) -> Iterator[Timer]:
    def of(owner: object, kind: Kind, *fields: str) -> list[Timer]:
        return [Timer(owner, field, kind) for field in fields] if owner else []

    yield from of(match, "past", "held_since", "lobby_changed_at") + of(match.last_click, "past", "at")
    yield from of(match.vote, "table", "due", "remind_at") + of(match.pause_reminder, "table", "at")
    yield from of(match.window, "play", "due", "remind_at")
    yield from (Timer(each, "due", "play") for each in (match.window.passes if match.window else ()))
    yield from (Timer(clock, "due", "phase") for clock in match.phase_clocks)
    for control in match.controls:
        if isinstance(control.presence, OnHoliday):
            yield Timer(control.presence, "back_at", "holiday")
        yield from of(control.call, "play", "due", "warn_at", "remind_at", "ping_at")
        yield from of(control.call, "past", "pinged_at") + of(control.offer_pings, "play", "at")
        yield from (Timer(offer, "due", "play") for offer in control.offer_clocks)
        yield from (Timer(each, "pinged_at", "past") for each in control.withdrawn_calls)


def _running_kinds(match: Match) -> dict[Kind, bool]:
    return {
        "play": match.clocks_run,
        "phase": match.clocks_run,
        "table": match.channel == "open",
        "holiday": True,
        "past": False,
    }


def wake_at(match: Match) -> Instant | None:
    """Return when the host next has something to do for this match: 0 if a computer is to move."""
    if pace.computer_turn(match):
        return 0
    if match.over:
        return None
    running = _running_kinds(match) | {"phase": False}
    times = (time for timer in timers_of(match) if running[timer.kind] and (time := timer.time) is not None)
    return min(times, default=None)


def allow_for_hold(match: Match, now: Instant) -> None:
    """Put off the timers that have stood still since the last change. Every change begins with this."""
    if match.held_since is not None:
        running = _running_kinds(match)
        for timer in timers_of(match):
            if timer.kind != "past" and not running[timer.kind]:
                timer.move(now - match.held_since)
        match.held_since = now


def shift(match: Match, seconds: float) -> None:
    """Move every timer, and forget who has just clicked."""
    for timer in timers_of(match):
        timer.move(seconds)
    match.last_click = None
