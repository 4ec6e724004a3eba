"""A battle with both hands known, as small tuples, and the search that plays it out.

Each side plays for the *margin*: its surviving strength less the other's. The winner follows from the margin and the
combat bonuses, so one result serves every battle between the same units.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.model.catalogue import DECKS
from engine.model.state import Fighter
from engine.rules import battle

_WOUND_VALUE = 0.3  # of a point of strength: what a wound is worth while the other side can still exploit it
_NEW_FRONT_RISK = 0.25  # of its strength: what a unit risks by opening a front


class Unit(NamedTuple):
    strength: int
    arm: str
    wounds: int = 0


class BattleAbility(NamedTuple):
    """A battle ability that is still unused."""

    effect: str  # "heal", "wound" or "sharpen"
    amount: int
    paid: bool


class Force(NamedTuple):
    hand: tuple[Unit, ...]
    field: tuple[Unit, ...] = ()
    abilities: tuple[BattleAbility, ...] = ()
    tokens: int = 0  # that can pay for a trick


class Outcome(NamedTuple):
    margin: int
    survivors: int
    enemy_survivors: int

    def flipped(self) -> "Outcome":
        return Outcome(-self.margin, self.enemy_survivors, self.survivors)


def without(units: tuple[Unit, ...], unit: Unit) -> tuple[Unit, ...]:
    at = units.index(unit)
    return units[:at] + units[at + 1 :]


def with_wounds(field: tuple[Unit, ...], unit: Unit, wounds: int) -> tuple[Unit, ...]:
    """The field once this unit has taken so many wounds, or with fewer than none been healed."""
    return _with_unit(without(field, unit), _after_wounds(unit, wounds))


def spend_ability(force: Force, ability: BattleAbility) -> Force:
    at = force.abilities.index(ability)
    return Force(force.hand, force.field, force.abilities[:at] + force.abilities[at + 1 :], force.tokens - ability.paid)


def _after_wounds(unit: Unit, wounds: int) -> Unit | None:
    return Unit(unit.strength, unit.arm, unit.wounds + wounds) if unit.wounds + wounds < unit.strength else None


def _with_unit(field: tuple[Unit, ...], unit: Unit | None) -> tuple[Unit, ...]:
    return tuple(sorted((*field, unit))) if unit else field


@lru_cache(maxsize=16384)
def _evaluate_play(
    unit: Unit, target: Unit | None, boost: int, exposed: bool
) -> tuple[float, Unit | None, Unit | None]:
    """How good the play looks at once, and what is left of the two units."""
    unit = Unit(unit.strength + boost, unit.arm)
    if not target:
        return boost - exposed * _NEW_FRONT_RISK * unit.strength, unit, None
    taken, dealt = battle.exchange(
        *(Fighter(0, 0, DECKS[each.arm][0], each.strength, each.wounds) for each in (unit, target))
    )
    own, other = _after_wounds(unit, taken), _after_wounds(target, dealt)
    lost = exposed * (_WOUND_VALUE * taken + _NEW_FRONT_RISK * unit.strength) if own else unit.strength
    return boost + (_WOUND_VALUE * dealt if other else target.strength) - lost, own, other


def play_unit(own: Force, foe: Force, unit: Unit, target: Unit | None, boost: int = 0) -> tuple[Force, Force]:
    _, survivor, other = _evaluate_play(unit, target, boost, True)
    if target:
        foe = Force(foe.hand, _with_unit(without(foe.field, target), other), foe.abilities, foe.tokens)
    return Force(without(own.hand, unit), _with_unit(own.field, survivor), own.abilities, own.tokens), foe


def use_abilities(own: Force, foe: Force) -> tuple[Force, Force]:
    """At the end of a turn: wound when that kills, and heal when there is enough to heal."""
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
    """How the battle ends with `own` to play.

    A side weighs its three likeliest plays once only its `depth` of units are left in the two hands. Before that it
    makes the likeliest.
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
