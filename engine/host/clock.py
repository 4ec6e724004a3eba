"""The host's clock, on which every deadline runs. It stands still whenever nobody could play."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from engine.host.match.state import Instant

Outage: TypeAlias = Literal["connecting", "discord", "storage"]

MAX_GAP_SECONDS = 120
"""While the clock is watched, a longer gap between two readings means that the machine slept or its time jumped."""


class HostClock:
    """Unix time, less the time for which the bot was stopped, asleep, cut off from Discord or unable to save."""

    def __init__(self, wall: Callable[[], float], reading: Instant | None = None) -> None:
        """Go on from an earlier `reading`, if there is one."""
        self.wall, self._last_wall = wall, wall()
        self._reading = self._last_wall if reading is None else reading
        self._outages: set[Outage] = set()
        self.watched = False
        """Whether something reads the clock more often than `MAX_GAP_SECONDS`."""

    def now(self) -> Instant:
        wall = self.wall()
        passed, self._last_wall = wall - self._last_wall, wall
        if not self._outages and passed > 0 and not (self.watched and passed > MAX_GAP_SECONDS):
            self._reading += passed
        return self._reading

    @property
    def downtime(self) -> float:
        """Return how far the clock is behind Unix time."""
        reading = self.now()
        return self._last_wall - reading

    def stop(self, outage: Outage, since: Instant | None = None) -> None:
        """Stand still until this outage ends. With `since`, go back to when it may have begun."""
        reading = self.now()
        self._reading = reading if since is None else min(since, reading)
        self._outages.add(outage)

    def start(self, outage: Outage) -> None:
        """Note that an outage is over. The clock runs again once all are."""
        self.now()
        self._outages.discard(outage)
