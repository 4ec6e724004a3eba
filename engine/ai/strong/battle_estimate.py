"""A quick guess at a battle, for planning. An attack that can be made now is judged by odds.py instead."""

from dataclasses import dataclass
from math import exp, sqrt

from engine.model.catalogue import GROUND_ARMS
from engine.model.state import City, View
from engine.rules import battle, units, yields
from engine.rules.powers import traits

TYPICAL_STRENGTH = 2  # the strength of a ground unit at rank 1


@dataclass(frozen=True, slots=True)
class SideEstimate:
    cards: int
    strength: float  # of an average card
    bonus: float = 0

    @property
    def total(self) -> float:
        return self.cards * self.strength + self.bonus


BARBARIANS = SideEstimate(len(GROUND_ARMS), TYPICAL_STRENGTH)


def hand_size(view: View, seat: int, armies: int, city: City | None = None) -> int:
    return yields.total(battle.hand_parts(view, seat, armies, city))


def average_strength(view: View, seat: int) -> float:
    if seat == view.seat and view.hand and view.hand.units:
        return sum(units.strength(view, seat, card) for card in view.hand.units) / len(view.hand.units)
    own = traits(view, seat)
    ranks = [own.rank(arm) for arm in GROUND_ARMS]
    # People buy more of what they are best at.
    return TYPICAL_STRENGTH - 1 + (sum(ranks) + max(ranks)) / (len(ranks) + 1) + own.strength + 0.5 * own.aircraft


def estimate_side(view: View, seat: int, armies: int, city: City | None = None, recruits: int = 0) -> SideEstimate:
    """`city` is the one being defended; `recruits` are units that the seat may have bought by then."""
    cards = min(view.backs[seat]["units"] + recruits, hand_size(view, seat, armies, city))
    return SideEstimate(cards, average_strength(view, seat), yields.total(battle.bonus_parts(view, seat, city)))


def win_chance(attacker: SideEstimate, defender: SideEstimate, extra_defence: float = 0) -> float:
    """That the attacker wins."""
    spread = 0.5 + 0.55 * sqrt(min(attacker.cards, defender.cards))
    lead = attacker.total - defender.total - extra_defence
    return 1 / (1 + exp(max(-30, min(30, -lead / spread))))
