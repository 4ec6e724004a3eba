"""Move each group towards the square that is worth most after allowing for distance and risk."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import ceil
from typing import NamedTuple

from engine.ai.strong import attacks, settling, techs
from engine.ai.strong.analysis import WIN_VALUE, Analysis
from engine.ai.strong.battle_estimate import estimate_battle, win_chance
from engine.ai.strong.threats import CITY_VALUE
from engine.ai.strong.victory_estimate import capital
from engine.model.actions import Action, joined
from engine.model.catalogue import CARAVAN, FORTIFICATION
from engine.model.geometry import BESIDE, Square, distance, steps_apart
from engine.model.kinds import ActionKind
from engine.model.state import Figure
from engine.rules import battle, board, cities, movement, pieces
from engine.rules.powers import stacking_limit
from engine.rules.production import CARAVAN_PRODUCTION
from engine.rules.routes import Walker

_MAX_PATH_STEPS = 24
_DISCOUNT_PER_ROUND = 0.7  # the share of its value that a goal keeps for each round of travel
_DELAY_SHARE = 1 - _DISCOUNT_PER_ROUND
_STEP_COST = 0.5  # for each step that a detour leaves to go
_NEW_CITY_VALUE = 90.0  # not counting its land
_UNEXPLORED_SITE_VALUE = 30.0
_HOLDING_SHARE = 0.5  # of a square's value, for an army that will have other things to do


class Goal(NamedTuple):
    """A goal is a square that a group could head for, with its value and the action to take."""

    value: float
    square: Square
    kind: ActionKind = "move"  # "move" to the square, "explore" from it, or "sacrifice" or "disband" on it
    risk_share: float = 0  # how much of the risk of standing there has yet to be taken off the value


def choose_move(analysis: Analysis) -> Action | None:
    """Choose the next action of Movement, or return None when every group should stay."""
    view, me = analysis.view, analysis.me
    if view.move and (group := movement.under_way(view)):
        moving = _GroupPlanner(analysis, group, view.move.points, movement.MOVING)
        if action := moving.best_action()[1] or (movement.check_move_may_end(view) and moving.move_to_legal_stop()):
            return action
    unmoved = [figure for figure in analysis.player.figures if not figure.moved]
    # Armies go first: they reveal the land and clear the huts that scouts are waiting for.
    for kind in ("army", "scout"):
        options = []
        for square in dict.fromkeys(figure.square for figure in unmoved if figure.kind == kind):
            stack = [figure for figure in unmoved if figure.kind == kind and figure.square == square]
            options += _options_of(analysis, stack if kind == "army" else stack[:1])
        if moves := [(value, action) for value, action in options if action]:
            return max(moves, key=lambda move: move[0])[1]
    if refusal := movement.check_movement_may_end(view, me):
        stranded = [figure for figure in unmoved if figure.square == refusal.args["square"]]
        planners = (_GroupPlanner(analysis, [each]) for each in stranded)
        return next(filter(None, (planner.move_to_legal_stop() for planner in planners)))
    return None


def _options_of(analysis: Analysis, stack: list[Figure]) -> list[tuple[float, Action | None]]:
    """Return the best action of the whole stack and, if it may split, that of one figure. Each has its value."""
    planner = _GroupPlanner(analysis, stack)
    value, together = planner.best_action()
    at_war = analysis.path == "military"
    if len(stack) == 1 or (at_war and not together):  # a stack that has reason to wait stays together
        return [(value, together)]
    value_alone, alone = _GroupPlanner(analysis, stack[:1]).best_action()
    ends = {action.fields["to"] if action and action.kind == "move" else None for action in (together, alone)}
    if analysis.style.coordinates and at_war and len(ends) == 1 and ends <= planner.stops.keys():
        return [(max(value, value_alone), together)]
    return [(value, together), (value_alone, alone)]


def extra_moves(analysis: Analysis, steps: int) -> Iterator[tuple[float, dict[str, str]]]:
    """Yield the gain and the fields of extra moves that give a figure a head start, before any has moved."""
    figures = analysis.player.figures
    for figure in () if any(each.moved for each in figures) else figures:
        planner = _GroupPlanner(analysis, [figure])
        usual = planner.best_goal()
        planner.points += steps
        goal = planner.best_goal()
        way = planner.paths[goal.square][1 : steps + 1]
        stops = [at for at in way if board.is_empty(analysis.view, at) and not planner.walker.check_stop(at)]
        if stops and (stops[-1] == way[-1] or len(planner.paths[goal.square]) - 1 <= planner.speed + len(stops)):
            yield goal.value - usual.value, {"origin": figure.square, "figure": figure.kind, "to": stops[-1]}


def double_speed_gain(analysis: Analysis) -> float:
    """Return what twice the speed would gain the figures, before any has moved."""
    figures, gain = analysis.player.figures, 0.0
    for stack in () if any(each.moved for each in figures) else pieces.stacks(figures).values():
        planner = _GroupPlanner(analysis, [each for each in stack if each.kind == "army"] or stack[:1])
        usual = planner.best_goal()
        planner.points *= 2
        gain += planner.best_goal().value - usual.value
    return gain


def attacks_and_blockades(analysis: Analysis, rivals: list[int]) -> Iterator[tuple[float, Action]]:
    """Yield each move that would attack or blockade one of these rivals now, with a rough value that ignores risk."""
    view = analysis.view
    armies = [figure for figure in analysis.player.figures if figure.kind == "army" and not figure.moved]
    for stack in pieces.stacks(armies).values():
        planner = _GroupPlanner(analysis, stack)
        for at, path in planner.paths.items():
            if not 1 < len(path) <= planner.points + 1 or planner.walker.check_stop(at):
                continue
            centre, around = board.city_at(view, at), board.city_around(view, at)
            move = Action("move", {**planner.fields, "to": at})
            if (centre[0] if centre else analysis.enemies.get(at)) in rivals:
                undefended = not centre and not battle.armies_at(view, analysis.enemies[at], at)
                chance = 1 if undefended else win_chance(*estimate_battle(view, analysis.me, at, len(stack)))
                yield chance * (WIN_VALUE if centre and centre[1].capital else CITY_VALUE), move
            elif around and around[0] in rivals and at not in planner.walker.hostile:
                yield attacks.blockade_value(analysis, at, around[0]), move


def _frontier(analysis: Analysis) -> dict[Square, Square]:
    """Map each square from which a tile can be revealed to a square of that tile."""
    view = analysis.view
    return {
        at: beyond
        for at in (view.land if view.unexplored else ())
        for beyond in BESIDE[at]
        if beyond not in view.land and board.face_down_tile(view, beyond)
    }


class _GroupPlanner:
    """Plan the move of figures that start on one square and have `points` of movement left, by default all."""

    def __init__(
        self, analysis: Analysis, figures: list[Figure], points: int | None = None, name: str | None = None
    ) -> None:
        self.analysis, self.figures = analysis, figures
        self.speed = movement.speed_of(analysis.view, analysis.me, pieces.kinds(figures))
        self.points = self.speed if points is None else points
        self.here = figures[0].square
        self.armies = sum(figure.kind == "army" for figure in figures)
        self.fields = {"origin": self.here, "figures": name or joined(pieces.kinds(figures))}
        self.walker = Walker(analysis.view, analysis.me, figures)
        self.paths = self.walker.paths(self.here, _MAX_PATH_STEPS)
        self.stops = dict.fromkeys(
            at for at in self.paths if at not in self.walker.hostile and not self.walker.check_stop(at)
        )
        self.frontier = analysis.cached("frontier", lambda: _frontier(analysis))
        self.others = [figure for figure in analysis.player.figures if figure not in figures]

    def best_goal(self) -> Goal:
        return next(self._ranked_goals(way_share=0))

    def best_action(self) -> tuple[float, Action | None]:
        """Return the value of the best reachable goal and the next action towards it, which is None to stay."""
        for goal in self._ranked_goals(self.analysis.weights.risk_on_the_way):
            if goal.square == self.here and goal.kind == "move":
                return goal.value, self._with_detour(goal, None)
            if action := self._first_action(goal):
                return goal.value, self._with_detour(goal, action)
        return 0, None

    def _with_detour(self, goal: Goal, action: Action | None) -> Action | None:
        """Return the action, unless a hut or a square out of a rival's reach is worth the delay. None is to stay."""
        analysis, planned = self.analysis, action.fields.get("to") if action else self.here
        if not analysis.weights.detours or (action and action.kind != "move") or planned not in self.stops:
            return action
        near = [at for at, path in self.paths.items() if len(path) - 1 <= self.points]
        huts = [at for at in near if analysis.view.markers.get(at) == "hut" and not self.walker.check_stop(at)]
        if not huts and not self._risk_of_one_move(planned):
            return action
        onward = self.walker.paths(goal.square, _MAX_PATH_STEPS)
        delay = settling.city_delay_cost(analysis) if self._is_founder() else _DELAY_SHARE * max(0, goal.value)

        def value(at: Square) -> float:
            steps = len(onward[at]) - 1
            prize = attacks.attack_value(analysis, at, self.armies) if at in huts else 0
            gain = analysis.weights.detours * (prize - self._risk_of_one_move(at))
            return gain - delay * ceil(steps / self.speed) - _STEP_COST * steps

        options = [at for at in (planned, *near) if at in onward and (at in self.stops or at in huts)]
        if (best := max(options, key=value, default=planned)) == planned:
            return action
        move = Action("move", {**self.fields, "to": best})
        return None if best == self.here else analysis.choices.complete(move) or action

    def _ranked_goals(self, way_share: float) -> Iterator[Goal]:
        """Yield the goals less their risks, the best first.

        Risk is slow to work out and only lowers a value, so it waits until its goal is at the head of the queue.
        """
        queue = [(-goal.value, order, False, goal) for order, goal in enumerate(self._goals())]
        heapify(queue)
        while queue:
            _, order, has_risks, goal = heappop(queue)
            if has_risks:
                yield goal
            else:
                goal = self._less_risks(goal, way_share)
                heappush(queue, (-goal.value, order, True, goal))

    def _less_risks(self, goal: Goal, way_share: float) -> Goal:
        """Return the goal less its risk, and less `way_share` of the risk where this move would stop short of it."""
        value = goal.value - (goal.risk_share and goal.risk_share * self._risk(goal.square))
        if way_share and len(self.paths[goal.square]) - 1 > self.points:
            value -= way_share * self._risk(self._stop_towards(goal.square) or self.here)
        return Goal(value, goal.square, goal.kind)

    def move_to_legal_stop(self) -> Action | None:
        """Choose a move for a group that may not stay here, preferring no attack and then a legal stop."""
        moves = self.analysis.choices.completions(Action("move", self.fields))
        return min(
            moves,
            key=lambda move: ("attack" in move.fields, bool(self.walker.check_stop(move.fields["to"]))),
            default=None,
        )

    def _rounds_to(self, at: Square, extra: int = 0) -> float:
        """Return the further rounds needed to get there, plus a little for each step so that the nearer square wins."""
        steps = len(self.paths[at]) - 1 + extra
        return -(-max(0, steps - self.points) // self.speed) + 0.03 * steps

    def _risk(self, at: Square) -> float:
        return attacks.risk_at(self.analysis, at, self._armies_at(at))

    def _risk_of_one_move(self, at: Square) -> float:
        return attacks.risk_of_one_move(self.analysis, at, self._armies_at(at))

    def _armies_at(self, at: Square) -> int:
        """Return how many armies the seat would have on the square, with this group there."""
        return self.armies + sum(figure.kind == "army" and figure.square == at for figure in self.others)

    def _goals(self) -> Iterator[Goal]:
        analysis = self.analysis
        yield Goal(-self._risk(self.here), self.here)
        for at in self.stops if self._risk(self.here) else ():
            if (rounds := self._rounds_to(at)) < 1:
                yield Goal(-rounds, at, risk_share=1)
        if self._is_founder():
            yield from self._site_goals()
        for at, value, kind in (
            *self._attack_and_explore_targets(),
            *(self._blockade_targets() if self.armies else self._gathering_targets()),
            *(self._holding_targets() if self.armies else ()),
        ):
            rounds = self._rounds_to(at, extra=kind == "explore")
            kept = _DISCOUNT_PER_ROUND ** (rounds * analysis.weights.travel)
            yield Goal(value * kept, at, kind, 0 if at in self.walker.enemy_centres else kept)
        if self.armies and analysis.path == "military" and not analysis.cautious:
            yield from self._staging_goals()
        if "disbanding" in analysis.view.ruleset.features and len(self.figures) == 1 and not analysis.cautious:
            yield from self._disbanding_goals()

    def _disbanding_goals(self) -> Iterator[Goal]:
        """Yield the cities within this move that an army could fortify, or a scout give a caravan."""
        analysis = self.analysis
        for city in analysis.player.cities:
            if city.marker or not any(at in self.paths and self._rounds_to(at) < 1 for at in city.centres):
                continue
            if self.armies:
                value = analysis.defence_value(battle.FORTIFICATION_BONUS, city) - attacks.ARMY_VALUE
            else:
                value = CARAVAN_PRODUCTION * analysis.prices.production
                value -= attacks.SCOUT_VALUE * (settling.founders_wanted(analysis) > 0)
            yield Goal(value, city.square, "disband")

    def _is_founder(self) -> bool:
        """Return whether this group is a figure picked to found a city.

        One is picked for each city wanted: scouts first, then those best placed for a site.
        """
        analysis = self.analysis
        if len(self.figures) > 1 or (wanted := settling.founders_wanted(analysis)) <= 0:
            return False
        able = cities.founders(analysis.view, analysis.me)
        if self.figures[0] not in able:
            return False
        able.sort(key=lambda each: (each.kind == "army", -settling.best_site_value(analysis, each.square)))
        return self.figures[0] in able[:wanted]

    def _site_goals(self) -> Iterator[Goal]:
        analysis = self.analysis
        places = settling.site_values(analysis)
        own = places.get(self.here, -_NEW_CITY_VALUE)
        claimed = [
            figure.square
            for figure in cities.founders(analysis.view, analysis.me)
            if figure in self.others and figure.square in places and (figure.moved or places[figure.square] > own)
        ]
        # While the next city waits for a tech, a longer walk costs little.
        room = analysis.traits.cities - len(analysis.player.cities) > len(claimed)
        delay = settling.city_delay_cost(analysis) * (1 if room else 0.6)
        for at, value in places.items():
            if at in self.stops and all(distance(at, other) >= cities.SPACING for other in claimed):
                yield Goal(_NEW_CITY_VALUE + value - delay * self._rounds_to(at), at, risk_share=1)
        for at in self.frontier:
            if at in self.stops:
                land = _UNEXPLORED_SITE_VALUE * analysis.horizon / 9 * analysis.weights.unexplored_site
                expected = land - delay * (self._rounds_to(at, extra=3) + 0.5)
                yield Goal(_NEW_CITY_VALUE + expected, at, "explore", 1)

    def _attack_and_explore_targets(self) -> Iterator[tuple[Square, float, ActionKind]]:
        analysis, view = self.analysis, self.analysis.view
        founding = settling.founders_wanted(analysis) > 0
        for at in self.paths:
            if at in self.walker.hostile and at != self.here and not self.walker.check_stop(at):
                value = attacks.attack_value(analysis, at, self.armies, self.here if self._rounds_to(at) < 1 else None)
                if value > 0:
                    yield at, value * self._claim_factor(at), "move"
        if analysis.traits.sacrifices and len(self.figures) == 1 and not analysis.cautious:
            for owner, city in board.cities(view):
                if (
                    owner != analysis.me
                    and city.square in self.paths
                    and (free_tech := techs.best_free_tech(analysis, [owner]))
                ):
                    cost = attacks.ARMY_VALUE if self.armies else attacks.SCOUT_VALUE
                    yield city.square, free_tech[0] - cost, "sacrifice"
        explore_value = (12 if founding else 8) * min(1, analysis.horizon / 4) * (1 if self.armies else 0.3)
        explore_value *= analysis.weights.explore
        for at in self.frontier:
            if at in self.stops:
                home = min(steps_apart(at, city.square) for city in analysis.player.cities)
                yield at, explore_value * self._claim_factor(at) * 0.95**home, "explore"

    def _claim_factor(self, at: Square) -> float:
        """Return the share of a target's value that counts for this group. It is less when another army is nearer."""
        if self._rounds_to(at) < 1:
            return 1
        mine = steps_apart(self.here, at)
        if not any(each.kind == "army" and steps_apart(each.square, at) < mine for each in self.others):
            return 1
        return 0 if self.analysis.style.coordinates and self.analysis.view.markers.get(at) == "hut" else 0.4

    def _blockade_targets(self) -> Iterator[tuple[Square, float, ActionKind]]:
        """Yield the squares that an army could blockade."""
        analysis, view = self.analysis, self.analysis.view
        for owner, city in board.cities(view):
            for at in city.outskirts if owner != analysis.me and not analysis.cautious else ():
                if at in self.stops and not self.walker.friends.get(at):
                    yield at, attacks.blockade_value(analysis, at, owner), "move"

    def _holding_targets(self) -> Iterator[tuple[Square, float, ActionKind]]:
        """Yield the relics that an army could take, and the city-states and other squares that it could gather."""
        analysis, view = self.analysis, self.analysis.view
        for at, relic in view.relics.items():
            if at in self.stops:
                value = attacks.relic_value(analysis, relic) + settling.marker_removal_value(analysis, at)
                yield at, value * self._claim_factor(at), "move"
        for at in self.paths if analysis.traits.armies_gather else view.city_states:
            if at in self.stops and not self.walker.friends.get(at):
                yield at, _HOLDING_SHARE * settling.gathering_value(analysis, at), "move"

    def _gathering_targets(self) -> Iterator[tuple[Square, float, ActionKind]]:
        view, armies_too = self.analysis.view, self.analysis.traits.armies_gather
        occupied = [
            figure.square
            for figure in self.others
            if figure.kind == "scout" or armies_too or figure.square in view.city_states
        ]
        for at in self.stops:
            if at not in occupied:
                yield at, settling.gathering_value(self.analysis, at), "move"

    def _staging_goals(self) -> Iterator[Goal]:
        """Yield goals that gather armies within one move of the target capital, or else explore towards it."""
        analysis, view = self.analysis, self.analysis.view
        target = capital(view, analysis.conquest_target).square
        urgency = (
            max(8, 48 - 5 * analysis.rounds_left(analysis.me)) * (1 + 0.2 * self.armies) * analysis.weights.staging
        )
        # Search outwards from the target, since a route is as long in either direction.
        near = analysis.cached("approaches", lambda: Walker(view, analysis.me, []).paths(target, analysis.traits.speed))
        staging_squares = [at for at in near if at in self.stops]
        limit = stacking_limit(view, analysis.me)
        for at in staging_squares:
            friends = battle.armies_at(view, analysis.me, at) - self.armies * (at == self.here)
            together = min(limit, friends + self.armies) / limit
            value = urgency * (1 + 0.6 * together) * 0.93 ** self._rounds_to(at)
            yield Goal(value, at, risk_share=0.5 * analysis.weights.staging_risk)
        for at in () if staging_squares else self.frontier:
            if at in self.stops:
                rounds = self._rounds_to(at, extra=1) + 1.3 * steps_apart(at, target) / analysis.traits.speed
                yield Goal(1.3 * urgency * 0.93**rounds, at, "explore")

    def _first_action(self, goal: Goal) -> Action | None:
        analysis, square = self.analysis, goal.square
        if goal.kind == "explore" and square == self.here:
            return analysis.choices.complete(Action("explore", {**self.fields, "to": self.frontier[square]}))
        if goal.kind == "disband":
            marker = FORTIFICATION if self.armies else CARAVAN
            return analysis.choices.complete(Action("disband", {**self.fields, "city": square, "marker": marker}))
        if goal.kind == "sacrifice" and self._rounds_to(square) < 1:
            found = board.city_at(analysis.view, square)
            free_tech = found and techs.best_free_tech(analysis, [found[0]])
            assert free_tech
            sacrifice = Action("sacrifice", {**self.fields, "to": square, "tech": free_tech[1]})
            if action := analysis.choices.complete(sacrifice):
                return action
        way = self.paths[square][1 : self.points + 1]
        if square in way and goal.kind != "sacrifice":
            return analysis.choices.complete(Action("move", {**self.fields, "to": square}))
        stop = self._stop_towards(square)
        return analysis.choices.complete(Action("move", {**self.fields, "to": stop})) if stop else None

    def _stop_towards(self, square: Square) -> Square | None:
        """Return the best square to end this move on, of those on the way."""
        analysis, way = self.analysis, self.paths[square][1 : self.points + 1]
        joining = 4 * (bool(self.armies) and analysis.path == "military")

        def value(at: Square) -> float:
            return 3 * way.index(at) - self._risk(at) + joining * bool(battle.armies_at(analysis.view, analysis.me, at))

        return max((at for at in way if at in self.stops), key=value, default=None)
