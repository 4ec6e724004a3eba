"""Estimate the chance to win an attack, using only what the attacker knows."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from math import sqrt
from random import Random

from engine.ai.battle_sampling import ForceSampler, Spending, outnumbered_bonus, unused_abilities
from engine.ai.battle_search import Force, Outcome, solve
from engine.model.catalogue import GROUND_ARMS
from engine.model.geometry import Square
from engine.model.state import City, View
from engine.rules import battle, board, units, yields
from engine.rules.powers import traits

_WORK_BUDGET = 1400  # units played, over all samples
_WORK_PER_ABILITY = 2
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Effort:
    """An effort sets how many battles are sampled and how deeply each is searched."""

    samples: int  # at most
    depths: tuple[tuple[int, int], ...]  # search depths of the first and second side to play, used in rotation


THOROUGH = Effort(400, ((3, 5), (3, 5), (3, 3)))
"""The depths are fitted to real battles, where searching helps the side that plays second more than the first."""
QUICK = Effort(30, ((3, 5),))
_DEPTHS_WITH_HEALTH = ((3, 3),)  # fitted likewise: where units have a health, searching helps both sides alike


@dataclass(frozen=True, slots=True)
class Odds:
    win: float
    margin: float  # the 95% sampling error of `win`; it does not cover better or worse play than assumed
    units_lost: float  # this and `armies_lost` are expected values
    armies_lost: float


def odds(
    view: View,
    square: Square,
    armies: int,
    rng: Random,
    origin: Square | None = None,
    effort: Effort = THOROUGH,
    *,
    remembers: bool = False,
    spending: Spending = "tokens",
) -> Odds | None:
    """Return the odds of `view.seat` attacking the square with `armies`, or None if there is nothing to fight.

    Lone scouts die without a battle, which is a certain win. A village that the seat takes without one is like a hut.
    The `origin` matters when the armies would lift a blockade by leaving it (FAQ-16). An attacker that `remembers`
    expects the units that the defender was seen to keep. By default it spends no card, as the suggested
    battle plan does not.
    """
    seat = view.seat
    if seat is None or not view.hand:
        return None
    unit_cards = units.own_cards(view)
    if not (fight := battle.matchup(view, seat, square, armies, origin)):
        return Odds(1, 0, 0, 0) if square in board.enemy_squares(view, seat) else None
    view, city = fight.table, fight.city
    size, lead = min(len(unit_cards), yields.total(fight.attacker.hand)), yields.total(fight.attacker.bonus)
    defender, enemy_size = None, len(GROUND_ARMS)
    if fight.defender:
        defender = fight.defender.seat
        enemy_size = min(units.owned(view, defender), yields.total(fight.defender.hand))
        lead -= yields.total(fight.defender.bonus) + outnumbered_bonus(view, defender, enemy_size, size)
    abilities = sum(len(unused_abilities(view, side)) for side in (seat, defender) if side is not None)
    samples = min(effort.samples, _WORK_BUDGET // max(1, size + enemy_size + _WORK_PER_ABILITY * abilities))

    ours, theirs = ForceSampler(view, seat, spending=spending), ForceSampler(view, defender, remembers=remembers)
    wins = units_lost = armies_lost = 0
    for depths in _depths(view, effort, samples):
        own = ours.sample_force(rng.sample(unit_cards, size), rng)
        foe = theirs.sample_force(
            theirs.sample_barbarians(GROUND_ARMS, rng)
            if defender is None
            else theirs.sample_rival_hand(enemy_size, rng, units.in_play(view, defender)),
            rng,
        )
        outcome = _play_out(own, foe, city, depths)
        won, killed = outcome.margin + lead > 0, size - outcome.survivors
        wins += won
        units_lost += max(0, killed - traits(view, seat).saves_unit)
        armies_lost += min(armies - 1, killed // 2) if won else armies
    return Odds(wins / samples, _margin_of_error(wins, samples), units_lost / samples, armies_lost / samples)


def raid_odds(view: View, square: Square, rank: int, rng: Random, effort: Effort = THOROUGH) -> Odds:
    """Return the odds of barbarians of this rank attacking a rival's armies or city (WW-88).

    `win` is the barbarians' chance, and the losses are the rival's.
    """
    assert view.seat is not None
    rival, city = board.city_at(view, square) or (board.enemy_squares(view, view.seat)[square], None)
    armies = battle.armies_at(view, rival, square)
    size = min(units.owned(view, rival), yields.total(battle.hand_parts(view, rival, armies, city)))
    bonus = yields.total(battle.bonus_parts(view, rival, city, square)) + outnumbered_bonus(
        view, rival, size, len(GROUND_ARMS)
    )
    samples = min(effort.samples, _WORK_BUDGET // (size + len(GROUND_ARMS)))

    ours, theirs = ForceSampler(view, None, rank), ForceSampler(view, rival)
    wins = units_lost = armies_lost = 0
    for depths in _depths(view, effort, samples):
        own = ours.sample_force(ours.sample_barbarians(GROUND_ARMS, rng), rng)
        foe = theirs.sample_force(theirs.sample_rival_hand(size, rng), rng)
        outcome = _play_out(own, foe, city, depths)
        won, killed = outcome.margin > bonus, size - outcome.enemy_survivors
        wins += won
        units_lost += max(0, killed - traits(view, rival).saves_unit)
        armies_lost += armies if won else 0 if city else min(armies - 1, killed // 2)
    return Odds(wins / samples, _margin_of_error(wins, samples), units_lost / samples, armies_lost / samples)


def _depths(view: View, effort: Effort, samples: int) -> Iterator[tuple[int, int]]:
    return islice(cycle(_DEPTHS_WITH_HEALTH if units.has_health(view) else effort.depths), samples)


def _play_out(attacker: Force, defender: Force, city: City | None, depths: tuple[int, int]) -> Outcome:
    """Return the attacker's outcome. The defender plays first, unless it has walls."""
    return solve(attacker, defender, *depths) if city and city.walls else solve(defender, attacker, *depths).flipped()


def _margin_of_error(wins: int, samples: int) -> float:
    """Return the Agresti-Coull 95% margin, which does not shrink to zero when every sample agrees."""
    count = samples + _Z_95**2
    share = (wins + _Z_95**2 / 2) / count
    return _Z_95 * sqrt(share * (1 - share) / count)
