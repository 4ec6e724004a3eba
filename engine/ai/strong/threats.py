"""Find the stacks that threaten a seat's cities, and how far it trails its rivals in arms."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.ai.strong.battle_estimate import SideEstimate, estimate_side, win_chance
from engine.ai.strong.victory_estimate import capital
from engine.ai.strong.weights import Weights
from engine.model.geometry import Square, steps_apart
from engine.model.state import City, View
from engine.rules.battle import as_defended
from engine.rules.powers import stacking_limit, traits

CAPITAL_VALUE, CITY_VALUE = 400.0, 90.0
_FULL_STACK = 3  # the armies by whose hand two seats' arms are compared


@dataclass(frozen=True, slots=True)
class Threat:
    """A threat is a rival's stack that could attack one of the seat's cities soon."""

    origin: Square | None  # None: one that the rival has yet to gather
    city: City
    attacker: SideEstimate
    defender: SideEstimate
    stake: float  # the city's value, discounted by the stack's distance

    def danger(self, extra_defence: float = 0) -> float:
        """Return the expected loss in points, if the city had `extra_defence` more strength."""
        return self.stake * win_chance(self.attacker, self.defender, extra_defence)


def on_the_map(view: View, seat: int, weights: Weights) -> Iterator[Threat]:
    """Yield, for each rival and own city, the most pressing stack within three moves, and the largest within one."""
    discount = min(0.9, 0.55 * weights.distant_threat)
    for rival in view.rivals(seat):
        own, armies = traits(view, rival), _armies(view, rival)
        for city in view.players[seat].cities:
            steps = {square: min(steps_apart(square, at) for at in city.centres) for square in armies}
            near = [square for square in armies if steps[square] <= 3 * own.speed]
            if not near or own.spares_cities:
                continue
            value = CAPITAL_VALUE if city.capital else CITY_VALUE
            defender = estimate_side(view, seat, 1, as_defended(view, rival, city))
            origin = min(near, key=lambda square: steps[square] - near.count(square))
            turns = -(-steps[origin] // own.speed)
            size = near.count(origin) if turns == 1 else min(len(near), stacking_limit(view, rival))
            attacker = estimate_side(view, rival, size, recruits=turns)
            yield Threat(origin, city, attacker, defender, value * discount**turns * weights.defence)
            if weights.assault and (in_reach := [square for square in near if steps[square] <= own.speed]):
                origin = max(in_reach, key=near.count)
                attacker = estimate_side(view, rival, near.count(origin), recruits=1)
                yield Threat(origin, city, attacker, defender, value * weights.assault)


def rush(view: View, seat: int, rival: int, rounds: float, share: float) -> Threat:
    """Return the threat to the capital of the largest stack that the rival could bring in this many rounds."""
    city = capital(view, seat)
    attacker = estimate_side(view, rival, stacking_limit(view, rival) + (rounds > 2), recruits=min(3, round(rounds)))
    defender = estimate_side(view, seat, 1, as_defended(view, rival, city))
    return Threat(None, city, attacker, defender, CAPITAL_VALUE * share * 0.8**rounds)


def chances_against_a_new_city(view: View, seat: int) -> Iterator[tuple[Square, int, float]]:
    """Yield the square and speed of each rival's stack, and its chance of taking a city that the seat founds now."""
    defender = estimate_side(view, seat, 1, City(capital(view, seat).square))
    for rival in view.rivals(seat):
        for at, size in Counter(_armies(view, rival)).items():
            yield at, traits(view, rival).speed, win_chance(estimate_side(view, rival, size, recruits=1), defender)


def shortfall_in_arms(view: View, seat: int) -> float:
    """Return, from 0 to 1, how far the seat's units and bonuses trail a rival's. A distant rival counts for less."""
    own = estimate_side(view, seat, _FULL_STACK).total
    homes = [city.square for city in view.players[seat].cities]

    def behind(rival: int) -> float:
        starts = [*_armies(view, rival), *(city.square for city in view.players[rival].cities)]
        moves = min(steps_apart(start, home) for start in starts for home in homes) / traits(view, rival).speed
        lead = estimate_side(view, rival, _FULL_STACK, recruits=1).total - own
        return float(max(0, min(1, lead / 8)) * 0.88 ** max(0, moves - 1))

    return max(map(behind, view.rivals(seat)))


def moves_before(view: View, rival: int, seat: int) -> int:
    """Return how often the rival moves before the seat next does. Whoever is first in one round is last in the next."""
    now = view.order()
    if view.phase != "movement":
        return int(now.index(rival) < now.index(seat))
    turns = [*now[now.index(seat) + 1 :], *view.order(now[1])]
    return turns[: turns.index(seat)].count(rival)


def _armies(view: View, seat: int) -> list[Square]:
    return [figure.square for figure in view.players[seat].figures if figure.kind == "army"]
