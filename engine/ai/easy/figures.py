"""Choose the moves and battle actions of `easy`."""

from engine.ai.agent import Seat
from engine.ai.easy.heuristics import attack_looks_safe, best_completion, site_value, square_value
from engine.model.actions import Action, joined
from engine.model.geometry import BESIDE, Square
from engine.model.state import Figure, View
from engine.rules import battle, board, cities, movement, pieces
from engine.rules.routes import Walker

_MAX_PATH_STEPS = 12


def choose_move(seat: Seat) -> Action | None:
    """Choose the next move or exploration, or return None when no group has reason to move."""
    view, me = seat.view, seat.number
    if view.move and (group := movement.under_way(view)):
        onward = {"origin": group[0].square, "figures": movement.MOVING}
        if action := _step_towards_goal(seat, group, view.move.points, onward):
            return action
        if movement.check_move_may_end(view):
            return _move_to_legal_stop(seat, group, onward)
    groups: dict[tuple[Square, str | int], list[Figure]] = {}
    for figure in view.players[me].figures:
        if not figure.moved:
            groups.setdefault((figure.square, figure.id if figure.kind == "scout" else "army"), []).append(figure)
    for group in groups.values():
        fields = {"origin": group[0].square, "figures": joined(pieces.kinds(group))}
        if action := _step_towards_goal(seat, group, movement.speed_of(view, me, pieces.kinds(group)), fields):
            return action
    if refusal := movement.check_movement_may_end(view, me):
        square = str(refusal.args["square"])
        return _move_to_legal_stop(seat, board.figures_at(view, me, square), {"origin": square})
    return None


def _move_to_legal_stop(seat: Seat, group: list[Figure], fields: dict[str, str]) -> Action | None:
    """Choose a move for a group that may not stay where it is, preferring a legal stop and no attack."""
    walker = Walker(seat.view, seat.number, group)
    return best_completion(
        seat, Action("move", fields), lambda to: 2 * (not walker.check_stop(to["to"])) - ("attack" in to)
    )


def _step_towards_goal(seat: Seat, group: list[Figure], points: int, fields: dict[str, str]) -> Action | None:
    """Choose a step towards the square with the best value after allowing for its distance."""
    view, me, here = seat.view, seat.number, group[0].square
    walker = Walker(view, me, group)
    paths = walker.paths(here, _MAX_PATH_STEPS)
    goal_values = {
        square: value - 0.4 * len(path)
        for square, path in paths.items()
        if (value := _goal_value(view, me, group, walker, square)) and not walker.check_stop(square)
    }
    goal = max(goal_values, key=goal_values.__getitem__, default=here)
    if goal == here:
        settles = group[0].kind == "scout" and _may_found_city(view, me) and not cities.check_site(view, me, here)
        return None if settles else seat.choices.complete(Action("explore", fields))
    for square in reversed(paths[goal][1 : points + 1]):
        if not walker.check_stop(square) and (square == goal or square not in walker.hostile):
            return seat.choices.complete(Action("move", {**fields, "to": square}))
    return None


def _may_found_city(view: View, me: int) -> bool:
    return not cities.check_city_limit(view, me)


def _goal_value(view: View, me: int, group: list[Figure], walker: Walker, square: Square) -> float:
    frontier = any(at not in view.land and board.face_down_tile(view, at) for at in BESIDE[square])
    if square in walker.hostile:
        if walker.check_stop(square) or not attack_looks_safe(view, me, len(group), square, group[0].square):
            return 0
        return 9 if square in walker.enemy_centres else 5
    if square in view.relics and group[0].kind == "army":
        return 6
    if group[0].kind == "army":
        if square in view.city_states and not walker.friends.get(square):
            return 3.5
        return 3 * frontier
    if _may_found_city(view, me):
        return 3 * frontier if cities.check_site(view, me, square) else 4 + site_value(view, square) / 2
    alone = not walker.friends.get(square)
    return square_value(view, square) if alone and not board.city_around(view, square) else 0


def choose_battle_action(seat: Seat) -> Action | None:
    """Choose the unit and front that gain most at once. With nothing to gain, open a front with the strongest unit."""
    view = seat.view
    now = view.battle
    assert now
    targets = {str(unit.front): unit for unit in battle.unengaged(now, 1 - now.turn)}

    def score(fields: dict[str, str]) -> float:
        unit = battle.fighter(view, now.turn, fields["unit"], now.sharpened)
        if not (target := targets.get(fields["front"])):
            return unit.strength / 100
        taken, dealt = battle.exchange(unit, target)
        gained = battle.worth(now, target) - battle.worth(now, target, dealt)
        return gained - (battle.worth(now, unit) - battle.worth(now, unit, taken)) - taken / 9

    return best_completion(seat, Action("battle"), score)
