"""What a server's results add up to."""

from typing import NamedTuple

from engine.host.match.results import Rating, WayOfWinning


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games) if self.games else 0


class LadderRow(NamedTuple):
    place: int  # equal scores share one
    user: int
    name: str
    rating: Rating


class PersonStats(NamedTuple):
    total: Tally
    left: int  # of the losses
    without_winner: int
    victories: dict[WayOfWinning, int]
    civs: dict[str, Tally]  # the most played first

    @property
    def losses(self) -> int:
        return self.total.games - self.total.wins - self.without_winner
