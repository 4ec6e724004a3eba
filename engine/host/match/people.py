"""The little that is known about a person."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zlib import crc32
from zoneinfo import ZoneInfo

from msgspec import field

from engine.host.match.state import Moment
from engine.model.state import Record


class ShownHints(Record):
    """The latest hints, which stay on the console as long as it is at this position."""

    position: str
    ids: list[str]


class Preferences(Record):
    """A person's own settings, which hold in all their games."""

    language: str | None = None
    timezone: str = "UTC"  # a name of the IANA database, or a fixed offset such as "UTC+05:30"
    quiet: tuple[int, int] | None = None  # from this hour to that one
    direct_messages: bool = False
    hints: list[str] = []  # those already seen
    shown_hints: ShownHints | None = None
    hints_off: bool = False

    @property
    def has_fixed_offset(self) -> bool:
        return self.timezone.startswith(("UTC+", "UTC-"))

    def local_time(self, wall: float) -> datetime:
        """Return what the person's clock shows at this Unix time."""
        zone = datetime.strptime(self.timezone, "UTC%z").tzinfo if self.has_fixed_offset else ZoneInfo(self.timezone)
        return datetime.fromtimestamp(wall, zone)

    def quiet_seconds_left(self, wall: float) -> float:
        """Return how long the quiet hours last from this Unix time on, or 0 outside them."""
        if not self.quiet:
            return 0
        start, end = self.quiet
        now = self.local_time(wall)
        if (now.hour - start) % 24 >= (end - start) % 24:
            return 0
        morning = now.replace(hour=end, minute=0, second=0, microsecond=0) + timedelta(days=now.hour >= end)
        return max(0, morning.timestamp() - wall)


class Note(Record):
    text: str
    reminder: Moment | None = None

    @property
    def key(self) -> str:
        """Return what a button knows it by, which does not change when other notes come and go."""
        return f"{crc32(self.text.encode()):x}"


class Person(Record):
    """Someone in one game. Their notes and times are theirs alone, and do not pass with the seat."""

    user: int
    name: str
    preferences: Preferences = field(default_factory=Preferences)
    notes: list[Note] = []
    answer_times: list[int] = []  # in seconds from a ping, the latest last


class Caller(NamedTuple):
    """Whoever asks for something that a server's manager may do without a seat."""

    user: int
    manages_server: bool
