"""Play out a battle in which both hands are known. The state is small tuples, so that results can be cached.

Each side plays for the *margin*: its surviving strength less the other's. The winner follows from the margin and the
combat bonuses, so one result serves every battle between the same units.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.model.ruleset import BASE_GAME
from engine.model.state import Fighter
from engine.rules import battle

_WOUND_VALUE = 0.3  # in points of strength, while the other side can still exploit the wound
_EXPOSURE_RISK = 0.25  # the share of its strength that a unit risks by standing on the field


class Unit(NamedTuple):
    strength: int
    arm: str
    wounds: int = 0


class BattleAbility(NamedTuple):
    """This is a battle ability that its side has not used yet."""

    effect: str  # "heal", "wound" or "sharpen"
    amount: int
    paid: bool


class Force(NamedTuple):
    """A force is one side of a battle: its unplayed units, its units on the field and its abilities."""

    hand: tuple[Unit, ...]
    field: tuple[Unit, ...] = ()
    abilities: tuple[BattleAbility, ...] = ()
    tokens: int = 0  # how many paid abilities the side can afford


class Outcome(NamedTuple):
    """An outcome is the end of a battle, as one side sees it."""

    margin: int
    survivors: int
    enemy_survivors: int

    def flipped(self) -> "Outcome":
        """Return the same outcome as the other side sees it."""
        return Outcome(-self.margin, self.enemy_survivors, self.survivors)


def without(units: tuple[Unit, ...], unit: Unit) -> tuple[Unit, ...]:
    """Return the units with one copy of `unit` removed."""
    at = units.index(unit)
    return units[:at] + units[at + 1 :]


def with_wounds(field: tuple[Unit, ...], unit: Unit, wounds: int) -> tuple[Unit, ...]:
    """Return the field after `unit` takes `wounds`, which may kill it. A negative number heals."""
    return _with_unit(without(field, unit), _after_wounds(unit, wounds))


def spend_ability(force: Force, ability: BattleAbility) -> Force:
    """Return the force without the ability, and without a token if the ability costs one."""
    at = force.abilities.index(ability)
    return Force(force.hand, force.field, force.abilities[:at] + force.abilities[at + 1 :], force.tokens - ability.paid)


def _after_wounds(unit: Unit, wounds: int) -> Unit | None:
    """Return the unit with these wounds added, or None if they kill it."""
    return Unit(unit.strength, unit.arm, unit.wounds + wounds) if unit.wounds + wounds < unit.strength else None


def _with_unit(field: tuple[Unit, ...], unit: Unit | None) -> tuple[Unit, ...]:
    return tuple(sorted((*field, unit))) if unit else field


@lru_cache(maxsize=16384)
def _evaluate_play(
    unit: Unit, target: Unit | None, boost: int, exposed: bool
) -> tuple[float, Unit | None, Unit | None]:
    """Return the immediate gain of playing `unit` against `target`, and what is left of the two units.

    No target means a new front. `exposed` says that the enemy still has units to play.
    """
    unit = Unit(unit.strength + boost, unit.arm)
    if not target:
        return boost - exposed * _EXPOSURE_RISK * unit.strength, unit, None
    taken, dealt = battle.exchange(
        *(Fighter(0, 0, BASE_GAME.decks[each.arm][0], each.strength, each.wounds) for each in (unit, target))
    )
    own, other = _after_wounds(unit, taken), _after_wounds(target, dealt)
    lost = exposed * (_WOUND_VALUE * taken + _EXPOSURE_RISK * unit.strength) if own else unit.strength
    return boost + (_WOUND_VALUE * dealt if other else target.strength) - lost, own, other


def play_unit(own: Force, foe: Force, unit: Unit, target: Unit | None, boost: int = 0) -> tuple[Force, Force]:
    """Return both forces after `own` plays `unit` against `target`, or on a new front if there is none."""
    _, survivor, other = _evaluate_play(unit, target, boost, True)
    if target:
        foe = Force(foe.hand, _with_unit(without(foe.field, target), other), foe.abilities, foe.tokens)
    return Force(without(own.hand, unit), _with_unit(own.field, survivor), own.abilities, own.tokens), foe


def use_abilities(own: Force, foe: Force) -> tuple[Force, Force]:
    """Return both forces after `own` ends its turn: it wounds if that kills, and heals if there is enough to heal."""
    for ability in own.abilities:
        left = ability.amount
        if ability.paid and not own.tokens:
            continue
        if ability.effect == "wound":
            for unit in reversed(foe.field):
                if (needed := unit.strength - unit.wounds) <= left:
                    foe, left = foe._replace(field=without(foe.field, unit)), left - needed
        elif ability.effect == "heal" and sum(unit.wounds for unit in own.field) > bool(own.hand):
            for unit in reversed(own.field):
                if healed := min(left, unit.wounds):
                    own, left = own._replace(field=with_wounds(own.field, unit, -healed)), left - healed
        if left < ability.amount:
            own = spend_ability(own, ability)
    return own, foe


@lru_cache(maxsize=32768)
def solve(own: Force, foe: Force, depth: int, foe_depth: int) -> Outcome:
    """Return how the battle ends when `own` plays next.

    A side makes the play with the best immediate gain until the two hands together hold no more units than its `depth`.
    From then on it searches its three best plays.
    """
    if not own.hand:
        if foe.hand:
            return solve(foe, own, foe_depth, depth).flipped()
        margin = sum([unit.strength for unit in own.field]) - sum([unit.strength for unit in foe.field])
        return Outcome(margin, len(own.field), len(foe.field))
    sharpen = next(
        (ability for ability in own.abilities if ability.effect == "sharpen" and own.tokens >= ability.paid), None
    )
    exposed, targets = bool(foe.hand), (None, *dict.fromkeys(foe.field))
    plays = [
        (_evaluate_play(unit, target, boost, exposed)[0], unit, target, boost)
        for unit in dict.fromkeys(own.hand)
        for target in targets
        for boost in ((0, sharpen.amount) if sharpen else (0,))
    ]
    plays.sort(key=lambda play: -play[0])
    outcomes = []
    for _, unit, target, boost in plays[: 3 if 1 < len(own.hand) + len(foe.hand) <= depth else 1]:
        after, other = play_unit(spend_ability(own, sharpen) if sharpen and boost else own, foe, unit, target, boost)
        if after.abilities:
            after, other = use_abilities(after, other)
        outcomes.append(solve(other, after, foe_depth, depth))
    return min(outcomes).flipped()
