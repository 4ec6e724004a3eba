"""Estimate a battle by formula, for planning. An attack that can be made now is simulated by odds.py instead."""

from dataclasses import dataclass, replace
from math import exp, sqrt

from engine.ai.battle_sampling import outnumbered_bonus
from engine.model.catalogue import GROUND_ARMS
from engine.model.geometry import Square
from engine.model.state import City, View
from engine.rules import battle, units, yields
from engine.rules.powers import traits

TYPICAL_STRENGTH = 2  # the strength of a ground unit at rank 1


@dataclass(frozen=True, slots=True)
class SideEstimate:
    """This sums up one side of a battle as a number of average cards and a combat bonus."""

    cards: int
    strength: float  # of an average card
    bonus: float = 0

    @property
    def total(self) -> float:
        return self.cards * self.strength + self.bonus


BARBARIANS = SideEstimate(len(GROUND_ARMS), TYPICAL_STRENGTH)


def hand_size(view: View, seat: int, armies: int, city: City | None = None) -> int:
    return yields.total(battle.hand_parts(view, seat, armies, city))


def unit_strength(view: View, seat: int, card: str) -> float:
    """Return one number for a unit of the seat. Where it has a health too, that is the mean of the two."""
    strength = units.strength(view, seat, card)
    return (strength + units.health(view, seat, card)) / 2 if units.has_health(view) else strength


def average_strength(view: View, seat: int) -> float:
    """Return the mean strength of the seat's units. A rival's units are hidden, so it is guessed from their ranks."""
    if seat == view.seat and view.hand and view.hand.units:
        return sum(unit_strength(view, seat, card) for card in view.hand.units) / len(view.hand.units)
    own = traits(view, seat)
    ranks = [own.rank(arm) for arm in GROUND_ARMS]
    added = (own.strength + own.infantry_strength / len(ranks)) / (2 if units.has_health(view) else 1)
    # The best rank counts twice, since players buy more of their strongest type.
    return TYPICAL_STRENGTH - 1 + (sum(ranks) + max(ranks)) / (len(ranks) + 1) + added + 0.5 * own.aircraft


def estimate_side(view: View, seat: int, armies: int, city: City | None = None, recruits: int = 0) -> SideEstimate:
    """Estimate the seat's side of a battle. It defends `city`, if given, and may have bought `recruits` more units."""
    cards = min(view.backs[seat]["units"] + recruits, hand_size(view, seat, armies, city))
    return SideEstimate(cards, average_strength(view, seat), yields.total(battle.bonus_parts(view, seat, city)))


def estimate_battle(
    view: View, seat: int, square: Square, armies: int, origin: Square | None = None
) -> tuple[SideEstimate, SideEstimate]:
    """Estimate the attacker and the defender if the seat attacks a village, a city or armies on the square."""
    fight = battle.matchup(view, seat, square, armies, origin)
    assert fight

    def estimate(side: battle.Contender) -> SideEstimate:
        cards = min(view.backs[side.seat]["units"], yields.total(side.hand))
        return SideEstimate(cards, average_strength(fight.table, side.seat), yields.total(side.bonus))

    attacker = estimate(fight.attacker)
    if not fight.defender:
        return attacker, BARBARIANS
    defender = estimate(fight.defender)
    extra = outnumbered_bonus(fight.table, fight.defender.seat, defender.cards, attacker.cards)
    return attacker, replace(defender, bonus=defender.bonus + extra)


def win_chance(attacker: SideEstimate, defender: SideEstimate, extra_defence: float = 0) -> float:
    """Return the chance that the attacker wins."""
    spread = 0.5 + 0.55 * sqrt(min(attacker.cards, defender.cards))
    lead = attacker.total - defender.total - extra_defence
    return 1 / (1 + exp(max(-30, min(30, -lead / spread))))
