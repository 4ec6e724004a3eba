"""One seat's reading of the position: the victory to go for, whom to fear, and what everything is worth.

Worth is in *points*. One trade is about a point, and a city's action about ten.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from math import inf, sqrt
from typing import Any, TypeAlias, TypeVar

from engine.ai.agent import Seat
from engine.ai.strong import victory_estimate
from engine.ai.strong.battle_estimate import SideEstimate, estimate_side, win_chance
from engine.model.actions import Action
from engine.model.catalogue import COINS_TO_WIN, TRACK, Icons
from engine.model.geometry import Square, steps_apart
from engine.model.state import City, Victory
from engine.rules import board, yields
from engine.rules.powers import powers, stacking_limit, traits

T = TypeVar("T")
ScoredAction: TypeAlias = tuple[float, Action]
"""What an action gains, in points. It may be half filled, and may turn out not to be legal."""

WIN_VALUE = 1000.0
CAPITAL_VALUE, CITY_VALUE = 400.0, 90.0
_LEADER_ROUNDS = 4.5  # rounds from winning


@dataclass(frozen=True, slots=True)
class Prices:
    trade: float
    culture: float
    arts: float  # the share of rounds in which a city's culture icons will be used
    production: float
    strength: float  # a point in every battle to come


_PRICES: dict[Victory, Prices] = {
    "economic": Prices(trade=1, culture=1.4, arts=0.3, production=0.5, strength=1.2),
    "culture": Prices(trade=0.9, culture=2.3, arts=0.65, production=0.45, strength=1),
    "tech": Prices(trade=1.3, culture=1.2, arts=0.25, production=0.5, strength=1.2),
    "military": Prices(trade=0.9, culture=1, arts=0.15, production=0.9, strength=5),
}


@dataclass(frozen=True, slots=True)
class Threat:
    """A rival's stack that could attack one of the seat's cities soon."""

    origin: Square
    city: City
    attacker: SideEstimate
    defender: SideEstimate
    stake: float  # less, the further off it is

    def danger(self, extra_defence: float = 0) -> float:
        return self.stake * win_chance(self.attacker, self.defender, extra_defence)


class Analysis:
    """Good for one decision.

    A `cautious` one starts no attack and spends cards and tokens only in defence. `path` overrules its own choice.
    """

    def __init__(self, seat: Seat, cautious: bool = False, path: Victory | None = None) -> None:
        assert seat.view.hand
        self.choices, self.view, self.me, self.cautious = seat.choices, seat.view, seat.number, cautious
        self.hand, self.player = seat.view.hand, seat.view.players[seat.number]
        self.powers = powers(self.view, self.me)
        self.traits = self.powers.traits
        self.rivals = self.view.rivals(self.me)
        self._memo: dict[Hashable, Any] = {}
        self._forced_path = path

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._memo:
            self._memo[key] = compute()
        result: T = self._memo[key]
        return result

    def best_legal(self, options: list[ScoredAction], floor: float = 0) -> Action | None:
        """The best idea worth more than `floor` that can be carried out, finished."""
        for value, action in sorted(options, key=lambda option: -option[0]):
            if value > floor and (whole := self.choices.complete(action)):
                return whole
        return None

    def rounds_by_victory(self, seat: int) -> dict[Victory, float]:
        def compute() -> dict[Victory, float]:
            begun = self.view.phase != "setup"
            rounds = (
                victory_estimate.rounds_to_win(self.view, seat, self._capital_defences)
                if begun
                else victory_estimate.SETUP_ESTIMATES
            )
            return {path: inf if seat == self.me and self._is_ruled_out(path) else rounds[path] for path in rounds}

        return self.cached(("rounds by victory", seat), compute)

    @cached_property
    def _capital_defences(self) -> dict[int, float]:
        return {seat: victory_estimate.capital_defence(self.view, seat) for seat in self.view.seats}

    def _is_ruled_out(self, path: Victory) -> bool:
        return self._forced_path not in (None, path) or (self.cautious and path == "military")

    def rounds_left(self, seat: int) -> float:
        return min(self.rounds_by_victory(seat).values())

    def path_of(self, seat: int) -> Victory:
        return min(self.rounds_by_victory(seat), key=self.rounds_by_victory(seat).__getitem__)

    @cached_property
    def path(self) -> Victory:
        return self.path_of(self.me)

    @cached_property
    def prices(self) -> Prices:
        return _PRICES[self.path]

    @cached_property
    def horizon(self) -> float:
        """For how many more rounds an investment will pay."""
        return max(0.5, min(9, self.rounds_left(self.me) - 0.5))

    @cached_property
    def coins(self) -> int:
        return yields.coins(self.view, self.me)

    @cached_property
    def income(self) -> int:
        return yields.trade(self.view, self.me)

    @cached_property
    def enemies(self) -> dict[Square, int]:
        return board.enemy_squares(self.view, self.me)

    @cached_property
    def coin_value(self) -> float:
        """Besides counting towards the victory, a coin saves a trade at each research."""
        if self.coins == COINS_TO_WIN - 1:
            return WIN_VALUE / 10
        behind = self.rounds_by_victory(self.me)["economic"] - self.rounds_left(self.me)
        return 0.6 * self.horizon + (22 if self.path == "economic" else max(2, 10 - 3 * behind))

    @cached_property
    def culture_value(self) -> float:
        """Off the culture path, tokens matter while the track is cheap."""
        cheap = self.path == "culture" or not TRACK[min(self.player.track, len(TRACK) - 1)].trade
        return self.prices.culture * (1 if cheap else 0.7)

    def icons_value(self, icons: Icons) -> float:
        """Of having these in a city from now on, leaving out the resource."""
        prices = self.prices
        trade = prices.trade * (1.25 if self.income < 12 else 1 if self.income < 20 else 0.5)
        per_round = (
            icons.trade * trade
            + icons.production * prices.production
            + icons.culture * self.culture_value * prices.arts
        )
        combat = icons.combat * prices.strength + self.defence_value(icons.combat) if icons.combat else 0
        return per_round * self.horizon + icons.coins * self.coin_value + combat

    @cached_property
    def leader(self) -> int | None:
        """The rival who is about to win first."""
        rival = min(self.rivals, key=self.rounds_left)
        return rival if self.rounds_left(rival) < min(_LEADER_ROUNDS, self.rounds_left(self.me) + 0.5) else None

    def harm_weight(self, rival: int) -> float:
        """What a point of harm to this rival is worth: much when it is about to win first."""
        lead = self.rounds_left(self.me) - self.rounds_left(rival)
        return max(0.25, min(1.5, 1 + 0.2 * lead)) / sqrt(len(self.rivals)) + (rival == self.leader)

    def harm_value(self, rival: int, icons: Icons) -> float:
        """Of taking these from a rival for good."""
        prices, rounds = _PRICES[path := self.path_of(rival)], min(6, self.rounds_left(rival) + 1)
        per_round = icons.trade * prices.trade + icons.production * prices.production
        per_round += icons.culture * prices.culture * prices.arts + 0.5 * bool(icons.resource)
        lasting = icons.coins * (20 if path == "economic" else 5) + icons.combat * prices.strength
        conquest_gain = (
            icons.combat * self.prices.strength * (self.path == "military" and rival == self.conquest_target)
        )
        return self.harm_weight(rival) * (per_round * rounds + lasting) + conquest_gain

    @cached_property
    def conquest_target(self) -> int:
        """Whose capital would fall soonest."""
        rounds = victory_estimate.rounds_to_conquer(self.view, self.me, self._capital_defences)
        return min(rounds, key=rounds.__getitem__)

    @cached_property
    def threats(self) -> list[Threat]:
        view, found = self.view, []
        for rival in self.rivals:
            own = traits(view, rival)
            armies = [figure.square for figure in view.players[rival].figures if figure.kind == "army"]
            for city in self.player.cities:
                near = [square for square in armies if steps_apart(square, city.square) <= 3 * own.speed]
                if not near or own.spares_cities:
                    continue
                origin = min(near, key=lambda square: steps_apart(square, city.square) - near.count(square))
                turns = -(-steps_apart(origin, city.square) // own.speed)
                size = near.count(origin) if turns == 1 else min(len(near), stacking_limit(view, rival))
                stake = (CAPITAL_VALUE if city.capital else CITY_VALUE) * 0.55**turns
                attacker = estimate_side(view, rival, size, recruits=turns)
                found.append(Threat(origin, city, attacker, estimate_side(view, self.me, 1, city), stake))
        return found

    def defence_value(self, strength: float, city: City | None = None) -> float:
        """Of so much more strength in defence of this city, or of all."""
        # A lost cause must still look worth mending, since several purchases add up.
        return sum(
            max(threat.danger() - threat.danger(strength), threat.danger() * strength / 12)
            for threat in self.threats
            if city is None or threat.city is city
        )
