"""Aim the effects that bring barbarians: a new village, and a raid."""

from collections.abc import Iterator
from random import Random

from engine.ai.odds import QUICK, raid_odds
from engine.ai.strong import attacks, settling
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.battle_estimate import BARBARIANS, estimate_side, win_chance
from engine.effects.barbarians import villages
from engine.model import vocabulary as effects
from engine.model.geometry import AROUND, Square, steps_apart
from engine.rules import battle, board, cities
from engine.rules.timing import has_part_left


def village_sites(analysis: Analysis) -> Iterator[tuple[float, Square]]:
    """Yield squares where a village would keep a rival from founding, or be a prize for an own army."""
    view, me = analysis.view, analysis.me
    own_sites = [figure.square for figure in cities.founders(view, me) if settling.founders_wanted(analysis) > 0]
    gains: dict[Square, float] = {}
    for at in dict.fromkeys(figure.square for figure in analysis.player.figures if figure.kind == "army"):
        own = estimate_side(view, me, battle.armies_at(view, me, at))
        win = 1 if analysis.traits.takes_villages else win_chance(own, BARBARIANS)
        gain = win * attacks.village_prize(analysis) - (1 - win) * attacks.ARMY_VALUE
        gain -= attacks.UNIT_VALUE * (not analysis.traits.takes_villages)
        for square in view.land:
            if steps_apart(at, square) <= 2 and not board.is_water(view, square):
                gains[square] = max(gains.get(square, 0), gain - 0.5 * steps_apart(at, square))
    for rival in analysis.rivals:
        # A rival who has had its Start of Turn would have founded already, had it wanted to.
        for figure in cities.founders(view, rival) if has_part_left(view, rival) else ():
            if not cities.check_founding(view, rival, figure.square):
                delay = 1.5 * settling.city_delay_cost(analysis) * analysis.harm_weight(rival)
                gains |= {square: delay + board.is_water(view, square) for square in AROUND[figure.square]}
    for square, gain in gains.items():
        if all(steps_apart(square, site) > 3 for site in own_sites):
            yield gain, square


def raid_targets(analysis: Analysis, effect: effects.Raid) -> Iterator[tuple[float, Square]]:
    """Yield each rival army and city that a raid can reach, with the harm that it would do."""
    view = analysis.view
    for at in board.ranges_from(view, villages(view), effect.range):
        found = board.city_at(view, at)
        owner = found[0] if found else analysis.enemies.get(at, analysis.me)
        if owner == analysis.me or not (found or battle.armies_at(view, owner, at)):
            continue
        weight = analysis.harm_weight(owner)
        played = raid_odds(view, at, effect.rank, Random(f"{view.round}/{at}"), QUICK)
        prize = 70 * weight if found else attacks.enemy_removal_value(analysis, at)
        # A rival that wins may earn a coin or the like by it.
        reward = attacks.UNIT_VALUE * weight * attacks.gains_by_winning(analysis, owner)
        yield played.win * prize + played.units_lost * attacks.UNIT_VALUE * weight - (1 - played.win) * reward, at
