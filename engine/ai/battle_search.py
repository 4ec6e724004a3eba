"""Play out a battle in which both hands are known. The state is small tuples, so that results can be cached.

Each side plays for the *margin*: what its survivors are worth, less what the other's are. The winner follows from the
margin and the combat bonuses, so one result serves every battle between the same units.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.model.ruleset import BASE_GAME
from engine.model.state import Fighter
from engine.rules import battle

T = TypeVar("T")

_WOUND_VALUE = 0.3  # in points of strength, while the other side can still exploit the wound
_EXPOSURE_RISK = 0.25  # the share of its strength that a unit risks by standing on the field
_HEALTH_AT_RISK = 0.4  # where units have a health, the share of it that one risks by being open to attack


class Unit(Struct, frozen=True, order=True, cache_hash=True, gc=False):
    """A unit keeps its hash, since the caches ask for it again and again."""

    strength: int
    arm: str
    wounds: int = 0
    health: int = 0  # 0 in a game where units have only a strength
    never_trumped: bool = False
    front: int = 0  # 0 until it is engaged, which it is for as long as an enemy has the same number

    @property
    def life(self) -> int:
        """The further wounds that would kill it."""
        return (self.health or self.strength) - self.wounds


class BattleAbility(NamedTuple):
    """This is a battle ability that its side has not used yet."""

    effect: str  # "heal", "wound", "sharpen" or "hold_back"
    amount: int
    paid: bool


HOLD_BACK = BattleAbility("hold_back", 0, False)


class Force(NamedTuple):
    """A force is one side of a battle: its unplayed units, its units on the field and its abilities."""

    hand: tuple[Unit, ...]
    field: tuple[Unit, ...] = ()
    abilities: tuple[BattleAbility, ...] = ()
    tokens: int = 0  # how many paid abilities the side can afford
    bare_turn: bool = False  # it has no unit to play, but still has a turn in which to use abilities
    revenge: int = 0  # the wounds that it deals for each unit that it loses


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
    left = force.abilities[:at] + force.abilities[at + 1 :]
    return Force(force.hand, force.field, left, force.tokens - ability.paid, False, force.revenge)


def _avenged(loser: Force, killer: Force, dead: int) -> Force:
    """Return `killer` after the wounds that `loser` deals for so many dead. Each goes to the unit nearest death."""
    for _ in range(loser.revenge * dead):
        if killer.field:
            unit = min(killer.field, key=lambda each: (each.life, -each.strength))
            killer = killer._replace(field=with_wounds(killer.field, unit, 1))
    return killer


def _after_wounds(unit: Unit, wounds: int) -> Unit | None:
    """Return the unit with these wounds added, or None if they kill it."""
    return replace(unit, wounds=unit.wounds + wounds) if wounds < unit.life else None


def _with_unit(field: tuple[Unit, ...], unit: Unit | None) -> tuple[Unit, ...]:
    return tuple(sorted((*field, unit))) if unit else field


def _worth(field: tuple[Unit, ...]) -> int:
    """Return what these units add to their side's total (BATTLE-24, WW-23)."""
    return sum([unit.health - unit.wounds if unit.health else unit.strength for unit in field])


def open_targets(own: Force, foe: Force) -> Sequence[Unit]:
    """Return the enemy units that `own` can attack, which are those not engaged (WW-21)."""
    if not (own.field and foe.field and own.field[0].health):
        return foe.field
    engaged = [unit.front for unit in own.field if unit.front]
    return [unit for unit in foe.field if unit.front not in engaged]


def _fighter(unit: Unit) -> Fighter:
    card, toughness = BASE_GAME.decks[unit.arm][0], unit.health and unit.health - unit.strength
    return Fighter(0, 0, card, unit.strength, unit.wounds, toughness=toughness, never_trumped=unit.never_trumped)


@lru_cache(maxsize=16384)
def _evaluate_play(
    unit: Unit, target: Unit | None, boost: int, exposed: bool
) -> tuple[float, Unit | None, Unit | None]:
    """Return the immediate gain of playing `unit` against `target`, and what is left of the two units.

    No target means a new front. `exposed` says that the enemy still has units to play.
    """
    unit = replace(unit, strength=unit.strength + boost)
    if not target:
        gain = (
            -exposed * _HEALTH_AT_RISK * unit.life if unit.health else boost - exposed * _EXPOSURE_RISK * unit.strength
        )
        return gain, unit, None
    taken, dealt = battle.exchange(_fighter(unit), _fighter(target))
    own, other = _after_wounds(unit, taken), _after_wounds(target, dealt)
    if unit.health:
        risk = _HEALTH_AT_RISK * own.life if own and exposed and not other else 0
        return min(dealt, target.life) - min(taken, unit.life) - risk, own, other
    lost = exposed * (_WOUND_VALUE * taken + _EXPOSURE_RISK * unit.strength) if own else unit.strength
    return boost + (_WOUND_VALUE * dealt if other else target.strength) - lost, own, other


def play_unit(own: Force, foe: Force, unit: Unit, target: Unit | None, boost: int = 0) -> tuple[Force, Force]:
    """Return both forces after `own` plays `unit` against `target`, or on a new front if there is none."""
    _, survivor, other = _evaluate_play(unit, target, boost, True)
    if survivor and other:
        front = 1 + max([each.front for each in own.field + foe.field])
        survivor, other = replace(survivor, front=front), replace(other, front=front)
    if target:
        foe = Force(foe.hand, _with_unit(without(foe.field, target), other), *foe[2:])
    own = Force(without(own.hand, unit), _with_unit(own.field, survivor), own.abilities, own.tokens, False, own.revenge)
    if target and (own.revenge or foe.revenge):
        return _avenged(foe, own, not other), _avenged(own, foe, not survivor)
    return own, foe


def use_abilities(own: Force, foe: Force) -> tuple[Force, Force]:
    """Return both forces after `own` ends its turn: it wounds if that kills, and heals if there is enough to heal."""
    after, struck = _use_abilities(own, foe)
    return _avenged(foe, after, len(foe.field) - len(struck.field)) if foe.revenge else after, struck


def _use_abilities(own: Force, foe: Force) -> tuple[Force, Force]:
    if own.abilities and (some := own.field or foe.field) and some[0].health:
        return _use_abilities_for_the_count(own, foe)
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


def shares(amount: int, rooms: Iterable[tuple[T, int]]) -> list[tuple[T, int]]:
    """Share out the amount in this order, giving each as much as it has room for."""
    given = []
    for taker, room in rooms:
        if share := min(amount, room):
            given.append((taker, share))
            amount -= share
    return given


def _use_abilities_for_the_count(own: Force, foe: Force) -> tuple[Force, Force]:
    """Use abilities where every wound moves the total (WW-27).

    The last turn uses all that it can. An earlier one only heals in full, or deals wounds that all go to kills.
    """
    for ability in sorted(own.abilities, key=lambda each: -each.amount):
        if ability.effect not in ("heal", "wound") or (ability.paid and not own.tokens):
            continue
        heals = ability.effect == "heal"
        field = own.field if heals else foe.field
        rooms = [(unit, unit.wounds if heals else unit.life) for unit in field]
        if own.hand and sum([room for _, room in rooms]) < ability.amount:
            continue
        aim = shares(ability.amount, sorted(rooms, key=lambda pair: pair[1]))
        if not aim or (own.hand and sum(count for unit, count in aim if heals or count == unit.life) < ability.amount):
            continue
        for unit, count in aim:
            field = with_wounds(field, unit, -count if heals else count)
        own, foe = (own._replace(field=field), foe) if heals else (own, foe._replace(field=field))
        own = spend_ability(own, ability)
    return own, foe


@lru_cache(maxsize=4096)
def _best_plays(
    hand: tuple[Unit, ...], enemies: tuple[Unit, ...], sharpening: int, exposed: bool
) -> tuple[tuple[Unit, Unit | None, int], ...]:
    """Return the three plays with the best immediate gain, each as its unit, target and boost."""
    targets, boosts = (None, *dict.fromkeys(enemies)), (0, sharpening) if sharpening else (0,)
    plays = [
        (_evaluate_play(unit, target, boost, exposed)[0], unit, target, boost)
        for unit in dict.fromkeys(hand)
        for target in targets
        for boost in boosts
    ]
    plays.sort(key=itemgetter(0), reverse=True)
    return tuple([play[1:] for play in plays[:3]])


@lru_cache(maxsize=32768)
def solve(own: Force, foe: Force, depth: int, foe_depth: int) -> Outcome:
    """Return how the battle ends when `own` plays next.

    A side makes the play with the best immediate gain until the two hands together hold no more units than its `depth`.
    From then on it searches its three best plays.
    """
    if not own.hand:
        if own.bare_turn:
            own, foe = use_abilities(own._replace(bare_turn=False), foe)
        if foe.hand:
            return solve(foe, own, foe_depth, depth).flipped()
        return Outcome(_worth(own.field) - _worth(foe.field), len(own.field), len(foe.field))
    sharpen = None
    for ability in own.abilities:
        if ability.effect == "sharpen" and own.tokens >= ability.paid:
            sharpen = ability
            break
    plays = _best_plays(own.hand, tuple(open_targets(own, foe)), sharpen.amount if sharpen else 0, bool(foe.hand))
    outcomes = []
    for unit, target, boost in plays[: 3 if 1 < len(own.hand) + len(foe.hand) <= depth else 1]:
        after, other = play_unit(spend_ability(own, sharpen) if sharpen and boost else own, foe, unit, target, boost)
        if after.abilities:
            after, other = use_abilities(after, other)
        outcomes.append(solve(other, after, foe_depth, depth))
    if HOLD_BACK in own.abilities and foe.hand and len(own.hand) + len(foe.hand) <= depth:
        outcomes.append(solve(foe, spend_ability(own, HOLD_BACK), foe_depth, depth))
    return min(outcomes).flipped()
