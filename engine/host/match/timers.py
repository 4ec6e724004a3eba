"""Lists every timer of a match, to find the next one and to move them all to another host's clock."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.host.match import pace
from engine.host.match.state import Instant, Match


class Timer(NamedTuple):
    """A field that holds an `Instant` or None."""

    owner: object
    field: str
    armed: bool  # the host has something to do when it is due

    @property
    def time(self) -> Instant | None:
        time: Instant | None = getattr(self.owner, self.field)
        return time


def timers_of(match: Match) -> Iterator[Timer]:
    running = match.status == "running"
    deserted = match.status == "paused" and not match.present
    yield Timer(match.window, "due", False)  # each awaited seat's secret clock has a copy
    yield Timer(match, "window_reminder", running)
    for control in match.controls:
        yield Timer(control, "back_at", running or deserted)
        for clock, armed in ((control.clock, running), (control.secret_clock, running), (control.last_clock, False)):
            if clock:
                yield from (Timer(clock, field, armed) for field in ("due", "warn_at", "remind_at"))


def wake_at(match: Match) -> Instant | None:
    """Return when the host next has something to do for this match: 0 if a computer is to move."""
    if pace.computer_turn(match):
        return 0
    return min((time for timer in timers_of(match) if timer.armed and (time := timer.time) is not None), default=None)


def shift(match: Match, seconds: float) -> None:
    """Move every timer, and forget when people last acted."""
    for timer in timers_of(match):
        if timer.time is not None:
            setattr(timer.owner, timer.field, timer.time + seconds)
    for control in match.controls:
        control.acted_at = 0
