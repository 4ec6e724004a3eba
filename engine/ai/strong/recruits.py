"""Value a new unit, a new figure and a city's walls."""

from engine.ai.strong import attacks, settling
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.battle_estimate import average_strength, hand_size, unit_strength
from engine.ai.strong.victory_estimate import capital
from engine.model.catalogue import UNITS
from engine.model.geometry import Square, steps_apart
from engine.model.state import City
from engine.rules import battle
from engine.rules.powers import stacking_limit


def walls_value(analysis: Analysis, city: City) -> float:
    return 1 + city.capital + analysis.defence_value(battle.WALLS_BONUS, city)


def new_unit_value(analysis: Analysis, arm: str) -> float:
    """Return the value of one more unit of this type."""
    view, me, held = analysis.view, analysis.me, analysis.hand.units
    deck = view.ruleset.decks[arm]
    strength = unit_strength(view, me, deck[len(deck) // 2])
    # Beyond a full hand, a unit only helps by being better than the rest, or by replacing losses.
    surplus = max(0.3, (strength - average_strength(view, me)) * 0.8 + 0.3)
    stack = stacking_limit(view, me) + 1 if analysis.path == "military" else 1
    in_attack = strength if len(held) < hand_size(view, me, min(stack, 4)) else surplus
    in_defence = strength if len(held) < hand_size(view, me, 1, capital(view, me)) else surplus
    value = in_attack * max(analysis.prices.strength, min(4.5, analysis.horizon)) + 1.5 * in_defence
    return value + analysis.defence_value(in_defence) - 0.4 * sum(UNITS[unit].arm == arm for unit in held)


def new_figure_value(analysis: Analysis, kind: str, at: Square) -> float:
    """Return the value of building an army or scout on this square."""
    view, player = analysis.view, analysis.player
    count = sum(each.kind == kind for each in player.figures)
    if at in analysis.enemies:
        if kind == "scout" or analysis.cautious:
            return 0
        return 4 + attacks.attack_value(analysis, at, 1 + battle.armies_at(view, analysis.me, at), origin=at)
    if kind == "scout" or (analysis.traits.armies_found and settling.founders_wanted(analysis) > count):
        value, goal = analysis.cached("new scout", lambda: settling.new_scout_value_and_goal(analysis, count))
        if kind == "scout" or value > 10:
            return value - 0.4 * steps_apart(at, goal) - attacks.risk_at(analysis, at, 0)
    if analysis.path == "military":
        needed = min(4, stacking_limit(view, analysis.me) + 1)
        value = 20 if count < needed - 1 else 12 if count < needed else 3
        return value - 0.4 * steps_apart(at, capital(view, analysis.conquest_target).square)
    if (
        analysis.leader is not None
        and not analysis.cautious
        and count < 3
        and (raid := attacks.raid_value(analysis, at)) > 0
    ):
        return raid * analysis.weights.raid / (1 + count / 2)
    goals = [*view.markers, *view.unexplored]
    usefulness = min(1, analysis.horizon / 5) * (1 if goals else 0.5)
    sacrifices = analysis.traits.sacrifices and analysis.path == "tech"
    value = (17, 9, 4, 1)[min(count, 3)] * usefulness + 10 * (sacrifices and count < 4)
    return value - 0.2 * min((steps_apart(at, goal) for goal in goals), default=0)
