"""Analyse the position for one seat: which victory to pursue, which rivals threaten it, and what things are worth.

Values throughout `strong` are in *points*. One trade is about a point, and a city's action about ten.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from math import exp, inf, sqrt
from typing import Any, TypeAlias, TypeVar

from engine.ai.agent import Seat
from engine.ai.strong import threats, victory_estimate
from engine.ai.strong.threats import Threat
from engine.ai.strong.victory_estimate import MAX_ESTIMATE
from engine.ai.strong.weights import Style, Weights
from engine.model.actions import Action
from engine.model.catalogue import COINS_TO_WIN, COMPONENTS, THRESHOLDS, TRACK
from engine.model.components import Icons
from engine.model.geometry import Square
from engine.model.state import City, Victory
from engine.model.vocabulary import Coin
from engine.rules import board, yields
from engine.rules.powers import is_full, powers

T = TypeVar("T")
ScoredAction: TypeAlias = tuple[float, Action]
"""This pairs a gain in points with an action, which may be half filled and may turn out not to be legal."""

WIN_VALUE = 1000.0
CITY_ACTION_VALUE = 8.0
"""A city can nearly always get this many points from its action."""
STRONG = Style()
_UNDECIDED_ROUNDS = 5
_LEADER_ROUNDS = 4.5  # a rival counts as the leader only within this many rounds of winning


@dataclass(frozen=True, slots=True)
class Prices:
    """Prices give the points that one of each yield is worth to a seat that pursues a given victory."""

    trade: float
    culture: float
    arts: float  # the share of rounds in which a city's culture icons will be used
    production: float
    strength: float  # for one more strength in every future battle


_PRICES: dict[Victory, Prices] = {
    "economic": Prices(trade=1, culture=1.4, arts=0.3, production=0.5, strength=1.2),
    "culture": Prices(trade=0.9, culture=2.3, arts=0.65, production=0.45, strength=1),
    "tech": Prices(trade=1.3, culture=1.2, arts=0.25, production=0.5, strength=1.2),
    "military": Prices(trade=0.9, culture=1, arts=0.15, production=0.9, strength=5),
}


class Analysis:
    """An analysis holds one seat's estimates of the position. It caches them, so it serves one decision only.

    With `cautious`, the seat starts no attack and spends cards and tokens only in defence. A `path` forces the victory
    that it pursues, and a `style` has the weights.
    """

    def __init__(self, seat: Seat, cautious: bool = False, path: Victory | None = None, style: Style = STRONG) -> None:
        assert seat.view.hand
        self.choices, self.view, self.me, self.cautious = seat.choices, seat.view, seat.number, cautious
        self.hand, self.player = seat.view.hand, seat.view.players[seat.number]
        self.powers = powers(self.view, self.me)
        self.traits = self.powers.traits
        self.rivals = self.view.rivals(self.me)
        self._memo: dict[Hashable, Any] = {}
        self._forced_path = path
        self.style = style

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Return the value stored under `key`, computing it on first use. All modules share one set of keys."""
        if key not in self._memo:
            self._memo[key] = compute()
        result: T = self._memo[key]
        return result

    def best_legal(self, options: list[ScoredAction], floor: float = 0) -> Action | None:
        """Complete and return the most valuable option that is legal and worth more than `floor`."""
        for value, action in sorted(options, key=lambda option: -option[0]):
            if value > floor and (whole := self.choices.complete(action)):
                return whole
        return None

    def rounds_by_victory(self, seat: int) -> dict[Victory, float]:
        """Estimate the rounds that the seat needs for each victory. One that this player rules out takes for ever."""

        def compute() -> dict[Victory, float]:
            rounds = victory_estimate.SETUP_ESTIMATES
            if self.view.phase != "setup":
                rounds = victory_estimate.rounds_to_win(self.view, seat, self._rounds_to_conquer(seat))
            return {path: inf if seat == self.me and self._is_ruled_out(path) else rounds[path] for path in rounds}

        return self.cached(("rounds by victory", seat), compute)

    def _rounds_to_conquer(self, seat: int) -> dict[int, float]:
        defences = self._capital_defences
        return self.cached(("conquests", seat), lambda: victory_estimate.rounds_to_conquer(self.view, seat, defences))

    @cached_property
    def _capital_defences(self) -> dict[int, float]:
        return {seat: victory_estimate.capital_defence(self.view, seat) for seat in self.view.seats}

    def _is_ruled_out(self, path: Victory) -> bool:
        return self._forced_path not in (None, path) or (self.cautious and path == "military")

    def rounds_left(self, seat: int) -> float:
        """Estimate the rounds that the seat needs for the victory that it pursues."""
        return self.cached(("rounds left", seat), lambda: self.rounds_by_victory(seat)[self.path_of(seat)])

    def path_of(self, seat: int) -> Victory:
        """Return the seat's *path*, which is the victory that it is nearest to."""
        if seat == self.me:
            return self.path
        rounds = self.rounds_by_victory(seat)
        return min(rounds, key=rounds.__getitem__)

    @cached_property
    def path(self) -> Victory:
        """Return the seat's own path: its nearest victory, once the style's delays are added."""
        style, rounds = self.style, self.rounds_by_victory(self.me)
        towards_war = style.war_among_many * (len(self.rivals) - 1) + style.war_as.get(self.player.civ, 0)
        if style.war_when_behind:
            peaceful = min(MAX_ESTIMATE, *(each for path, each in rounds.items() if path != "military"))
            towards_war += style.war_when_behind * (peaceful - min(map(self.rounds_left, self.rivals)))
        delays = style.delays | {"military": style.delays.get("military", 0) - towards_war}
        # They count for less as a victory comes near, so that none is passed over for a liking.
        share = min(1, min(rounds.values()) / _UNDECIDED_ROUNDS)
        return min(rounds, key=lambda path: rounds[path] + share * delays.get(path, 0))

    @cached_property
    def weights(self) -> Weights:
        return self.style.war if self.path == "military" else self.style.peace

    def extra(self, name: str) -> float:
        """Return the points that the weights add for this tech, government or thing to build."""
        return self.weights.extras.get(name, 0)

    @cached_property
    def prices(self) -> Prices:
        usual, weights = _PRICES[self.path], self.weights
        fights_for_coins = weights.strength_for_coins and any(
            "battle_won" in trigger.on
            and isinstance(trigger.effect, Coin)
            and not is_full(self.view, self.me, source, trigger.effect)
            for source in self.powers.sources
            for trigger in COMPONENTS[source].triggers
        )
        arming = weights.arms_race and weights.arms_race * self.shortfall_in_arms
        return Prices(
            usual.trade * weights.trade,
            usual.culture * weights.culture,
            usual.arts * weights.arts,
            usual.production * weights.production,
            usual.strength * weights.strength + weights.strength_for_coins * fights_for_coins + arming,
        )

    @cached_property
    def horizon(self) -> float:
        """Return the number of rounds for which an investment will still pay."""
        return max(0.5, min(9, self.rounds_left(self.me) - 0.5) * self.weights.horizon)

    @cached_property
    def coins(self) -> int:
        return yields.coins(self.view, self.me)

    @cached_property
    def income(self) -> int:
        """Return the trade that the seat collects each round."""
        return yields.trade(self.view, self.me)

    @cached_property
    def enemies(self) -> dict[Square, int]:
        """Map each square that holds a rival's figures to that rival."""
        return board.enemy_squares(self.view, self.me)

    @cached_property
    def coin_value(self) -> float:
        """Return the value of a coin, which counts towards victory and also saves a trade at each research."""
        if self.coins == COINS_TO_WIN - 1:
            return WIN_VALUE / 10
        behind = self.rounds_by_victory(self.me)["economic"] - self.rounds_left(self.me)
        towards_victory = self.weights.coin * (22 if self.path == "economic" else max(2, 10 - 3 * behind))
        return 0.6 * self.horizon + towards_victory + self.weights.coin_growth * self.coins

    @cached_property
    def culture_value(self) -> float:
        """Return the value of a culture token. Off the culture path, it drops once the track costs trade."""
        cheap = self.path == "culture" or not TRACK[min(self.player.track, len(TRACK) - 1)].trade
        return self.prices.culture * (1 if cheap else 0.7)

    def icons_value(self, icons: Icons) -> float:
        """Return the value of having these icons in a city from now on, not counting any resource."""
        prices = self.prices
        trade = prices.trade * (1.25 if self.income < 12 else 1 if self.income < 20 else 0.5)
        trade += self.weights.early_trade * (self.income < THRESHOLDS[2])
        per_round = (
            icons.trade * trade
            + icons.production * prices.production
            + icons.culture * self.culture_value * prices.arts
        )
        combat = icons.combat * prices.strength + self.defence_value(icons.combat) if icons.combat else 0
        return per_round * self.horizon + icons.coins * self.coin_value + combat

    @cached_property
    def leader(self) -> int | None:
        """Return the rival who is close to winning and likely to win before this seat, if there is one."""
        rival = min(self.rivals, key=self.rounds_left)
        near = _LEADER_ROUNDS * self.weights.leader_rounds
        ahead = self.rounds_left(self.me) + 0.5 + self.weights.leader_margin
        return rival if self.rounds_left(rival) < min(near, ahead) else None

    def harm_weight(self, rival: int) -> float:
        """Return what a point of harm to this rival is worth. It is highest for the leader."""
        lead = self.rounds_left(self.me) - self.rounds_left(rival)
        share = max(0.25, min(1.5, 1 + 0.2 * lead)) / sqrt(len(self.rivals))
        return (share + (rival == self.leader)) * self.weights.harm

    def harm_value(self, rival: int, icons: Icons) -> float:
        """Return the value of taking these icons from a rival permanently."""
        prices, rounds = _PRICES[path := self.path_of(rival)], min(6, self.rounds_left(rival) + 1)
        per_round = icons.trade * prices.trade + icons.production * prices.production
        per_round += icons.culture * prices.culture * prices.arts + 0.5 * bool(icons.resource)
        coin = (20 if path == "economic" else 5) * self.weights.coin_harm
        lasting = icons.coins * coin + icons.combat * prices.strength
        conquest_gain = (
            icons.combat * self.prices.strength * (self.path == "military" and rival == self.conquest_target)
        )
        return self.harm_weight(rival) * (per_round * rounds + lasting) + conquest_gain

    @cached_property
    def conquest_target(self) -> int:
        """Return the rival whose capital this seat could take soonest."""
        rounds = self._rounds_to_conquer(self.me)
        return min(rounds, key=rounds.__getitem__)

    @cached_property
    def threats(self) -> list[Threat]:
        rushing = self.rivals if self.weights.rush and self.view.phase != "setup" else []
        return [*threats.on_the_map(self.view, self.me, self.weights), *map(self._rush, rushing)]

    def _rush(self, rival: int) -> Threat:
        rounds = self._rounds_to_conquer(rival)[self.me]
        # A rush that would arrive after the seat has won is no threat.
        in_time = 1 / (1 + exp(min(30, rounds - self.rounds_left(self.me))))
        return threats.rush(self.view, self.me, rival, rounds, self.weights.rush * in_time)

    @cached_property
    def shortfall_in_arms(self) -> float:
        return threats.shortfall_in_arms(self.view, self.me) if self.view.phase != "setup" else 0

    def defence_value(self, strength: float, city: City | None = None) -> float:
        """Return the value of this much more strength in defence of the city, or of all cities if none is given."""
        # Strength must have value even where it alone cannot save the city, since several purchases add up.
        return sum(
            max(threat.danger() - threat.danger(strength), threat.danger() * strength / 12)
            for threat in self.threats
            if city is None or threat.city is city
        )
