"""Movement: each group makes for the square that is worth most, allowing for the way there."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.ai.strong import attacks, settling, techs
from engine.ai.strong.analysis import Outlook
from engine.ai.strong.victory_estimate import capital
from engine.model.actions import Action, joined
from engine.model.geometry import AROUND, BESIDE, Square, distance, steps_apart
from engine.model.state import Figure
from engine.rules import battle, board, cities, movement, pieces
from engine.rules.powers import stacking_limit
from engine.rules.routes import Walker

_SIGHT = 24  # steps
_PATIENCE = 0.7  # what a prize keeps of its worth by lying a round further off
_CITY = 90.0  # a new one, besides its land
_UNSEEN_SITE = 30.0


@dataclass(frozen=True, slots=True)
class Errand:
    worth: float
    goal: Square
    deed: str = "move"  # or "explore" from there, or "sacrifice"


def march(outlook: Outlook) -> Action | None:
    view, me = outlook.view, outlook.me
    if view.move and (group := movement.under_way(view)):
        moving = _Group(outlook, group, view.move.points, movement.MOVING)
        if action := moving.best()[1] or (movement.check_move_may_end(view) and moving.ashore()):
            return action
    fresh = [figure for figure in outlook.player.figures if not figure.moved]
    # Armies go first: they reveal the land and clear the huts that scouts are waiting for.
    for kind in ("army", "scout"):
        options = []
        for square in dict.fromkeys(figure.square for figure in fresh if figure.kind == kind):
            stack = [figure for figure in fresh if figure.kind == kind and figure.square == square]
            for size in dict.fromkeys([len(stack) if kind == "army" else 1, 1]):
                options.append(_Group(outlook, stack[:size], outlook.traits.speed).best())
                if options[-1][1] is None and outlook.path == "military":
                    break  # a stack that has reason to wait stays together
        if moves := [(merit, action) for merit, action in options if action]:
            return max(moves, key=lambda move: move[0])[1]
    if refusal := movement.check_movement_may_end(view, me):
        stranded = [figure for figure in fresh if figure.square == refusal.args["square"]]
        return next(filter(None, (_Group(outlook, [each], outlook.traits.speed).ashore() for each in stranded)))
    return None


def _frontier(outlook: Outlook) -> dict[Square, Square]:
    """The squares from which a tile can be revealed, each with a square of that tile."""
    view = outlook.view
    return {
        at: beyond
        for at in (view.land if view.unexplored else ())
        for beyond in BESIDE[at]
        if beyond not in view.land and board.face_down_tile(view, beyond)
    }


class _Group:
    def __init__(self, outlook: Outlook, figures: list[Figure], points: int, name: str | None = None) -> None:
        self.outlook, self.figures, self.points = outlook, figures, points
        self.here = figures[0].square
        self.armies = sum(figure.kind == "army" for figure in figures)
        self.fields = {"origin": self.here, "figures": name or joined(pieces.kinds(figures))}
        self.walker = Walker(outlook.view, outlook.me, figures)
        self.paths = self.walker.paths(self.here, _SIGHT)
        self.frontier = outlook.once("frontier", lambda: _frontier(outlook))
        self.others = [figure for figure in outlook.player.figures if figure not in figures]

    def best(self) -> tuple[float, Action | None]:
        """The best errand's worth, and its next action; None to stay."""
        for errand in sorted(self._errands(), key=lambda errand: -errand.worth):
            if errand.goal == self.here and errand.deed == "move":
                return errand.worth, None
            if action := self._begin(errand):
                return errand.worth, action
        return 0, None

    def ashore(self) -> Action | None:
        """Any move to where it may stop, by preference a peaceful one."""
        moves = self.outlook.choices.completions(Action("move", self.fields))
        return min(
            moves,
            key=lambda move: ("attack" in move.fields, bool(self.walker.check_stop(move.fields["to"]))),
            default=None,
        )

    def _turns(self, at: Square, extra: int = 0) -> float:
        """Further rounds needed to get there, and a little for each step so that the nearer of two is preferred."""
        steps = len(self.paths[at]) - 1 + extra
        return -(-max(0, steps - self.points) // self.outlook.traits.speed) + 0.03 * steps

    def _risk(self, at: Square) -> float:
        guards = sum(figure.kind == "army" and figure.square == at for figure in self.others)
        return attacks.risk(self.outlook, at, self.armies + guards)

    def _open(self, at: Square) -> bool:
        return at in self.paths and at not in self.walker.hostile and not self.walker.check_stop(at)

    def _errands(self) -> Iterator[Errand]:
        outlook = self.outlook
        yield Errand(-self._risk(self.here), self.here)
        for at in self.paths if self._risk(self.here) else ():
            if self._turns(at) < 1 and self._open(at):
                yield Errand(-self._risk(at) - self._turns(at), at)
        if self._is_founder():
            yield from self._sites()
        for at, lure, deed in (*self._prizes(), *(self._posts() if self.armies else self._pastures())):
            turns = self._turns(at, extra=deed == "explore")
            risk = 0 if at in self.walker.enemy_centres else self._risk(at)
            yield Errand((lure - risk) * _PATIENCE**turns, at, deed)
        if self.armies and outlook.path == "military" and not outlook.cautious:
            yield from self._campaign()

    def _is_founder(self) -> bool:
        """As many figures as there are cities to found: scouts first, then those nearest to a site."""
        outlook = self.outlook
        if len(self.figures) > 1 or (wanted := settling.founders_wanted(outlook)) <= 0:
            return False
        able = cities.founders(outlook.view, outlook.me)
        able.sort(key=lambda each: (each.kind == "army", -settling.prospect(outlook, each.square)))
        return self.figures[0] in able[:wanted]

    def _sites(self) -> Iterator[Errand]:
        outlook = self.outlook
        places = settling.sites(outlook)
        own = places.get(self.here, -_CITY)
        claimed = [
            figure.square
            for figure in cities.founders(outlook.view, outlook.me)
            if figure in self.others and figure.square in places and (figure.moved or places[figure.square] > own)
        ]
        # While the next city waits for a tech, a longer walk costs little.
        room = outlook.traits.cities - len(outlook.player.cities) > len(claimed)
        delay = settling.DELAY * (1 if room else 0.6)
        for at, merit in places.items():
            if self._open(at) and all(distance(at, other) >= cities.SPACING for other in claimed):
                yield Errand(_CITY + merit - delay * self._turns(at) - self._risk(at), at)
        for at in self.frontier:
            if self._open(at):
                hope = _UNSEEN_SITE * outlook.horizon / 9 - delay * (self._turns(at, extra=3) + 0.5)
                yield Errand(_CITY + hope - self._risk(at), at, "explore")

    def _prizes(self) -> Iterator[tuple[Square, float, str]]:
        outlook, view = self.outlook, self.outlook.view
        founding = settling.founders_wanted(outlook) > 0
        for at in self.paths:
            if at in self.walker.hostile and at != self.here and not self.walker.check_stop(at):
                lure = attacks.attack(outlook, at, self.armies, self.here if self._turns(at) < 1 else None)
                if lure > 0:
                    yield at, lure * self._share(at), "move"
        if outlook.traits.sacrifices and len(self.figures) == 1 and not outlook.cautious:
            for owner, city in board.cities(view):
                if owner != outlook.me and city.square in self.paths and (best := techs.best_lesson(outlook, [owner])):
                    yield city.square, best[0] - (attacks.ARMY if self.armies else attacks.SCOUT), "sacrifice"
        curiosity = (12 if founding else 8) * min(1, outlook.horizon / 4) * (1 if self.armies else 0.3)
        for at in self.frontier:
            if self._open(at):
                home = min(steps_apart(at, city.square) for city in outlook.player.cities)
                yield at, curiosity * self._share(at) * 0.95**home, "explore"

    def _share(self, at: Square) -> float:
        """Less when another army is better placed to go there."""
        if self._turns(at) < 1:
            return 1
        mine = steps_apart(self.here, at)
        return 0.4 if any(each.kind == "army" and steps_apart(each.square, at) < mine for each in self.others) else 1

    def _posts(self) -> Iterator[tuple[Square, float, str]]:
        """Squares that an army could blockade."""
        outlook, view = self.outlook, self.outlook.view
        for owner, city in board.cities(view):
            for at in AROUND[city.square] if owner != outlook.me and not outlook.cautious else ():
                if self._open(at) and not self.walker.friends.get(at):
                    yield at, attacks.blockade(outlook, at, owner), "move"

    def _pastures(self) -> Iterator[tuple[Square, float, str]]:
        manned = [figure.square for figure in self.others if figure.kind == "scout"]
        for at in self.paths:
            if at not in manned and self._open(at):
                yield at, settling.gathering(self.outlook, at), "move"

    def _campaign(self) -> Iterator[Errand]:
        """Gather within one move of the capital that is to fall."""
        outlook, view = self.outlook, self.outlook.view
        target = capital(view, outlook.victim).square
        urgency = max(8, 48 - 5 * outlook.rounds_left(outlook.me)) * (1 + 0.2 * self.armies)
        # The way from the target is the way to it, whatever stands where.
        near = outlook.once("approaches", lambda: Walker(view, outlook.me, []).paths(target, outlook.traits.speed))
        camps = [at for at in near if self._open(at)]
        limit = stacking_limit(view, outlook.me)
        for at in camps:
            friends = battle.armies_at(view, outlook.me, at) - self.armies * (at == self.here)
            together = min(limit, friends + self.armies) / limit
            yield Errand(urgency * (1 + 0.6 * together) * 0.93 ** self._turns(at) - 0.5 * self._risk(at), at)
        for at in () if camps else self.frontier:
            if self._open(at):
                rounds = self._turns(at, extra=1) + 1.3 * steps_apart(at, target) / outlook.traits.speed
                yield Errand(1.3 * urgency * 0.93**rounds, at, "explore")

    def _begin(self, errand: Errand) -> Action | None:
        outlook, goal = self.outlook, errand.goal
        if errand.deed == "explore" and goal == self.here:
            return outlook.choices.complete(Action("explore", {**self.fields, "to": self.frontier[goal]}))
        if errand.deed == "sacrifice" and self._turns(goal) < 1:
            found = board.city_at(outlook.view, goal)
            lesson = found and techs.best_lesson(outlook, [found[0]])
            assert lesson
            if action := outlook.choices.complete(Action("sacrifice", {**self.fields, "to": goal, "tech": lesson[1]})):
                return action
        way = self.paths[goal][1 : self.points + 1]
        if goal in way and errand.deed != "sacrifice":
            return outlook.choices.complete(Action("move", {**self.fields, "to": goal}))
        stops = [at for at in way if self._open(at)]
        joining = 4 * (bool(self.armies) and outlook.path == "military")

        def merit(at: Square) -> float:
            return 3 * way.index(at) - self._risk(at) + joining * bool(battle.armies_at(outlook.view, outlook.me, at))

        stop = max(stops, key=merit, default=None)
        return outlook.choices.complete(Action("move", {**self.fields, "to": stop})) if stop else None
