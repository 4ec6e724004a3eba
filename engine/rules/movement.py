"""Moving and exploring. A group's move stays open, leg by leg, until its points are spent or another group starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.model.actions import split
from engine.model.catalogue import CARAVAN, FORTIFICATION, LAND, RELICS, TILES
from engine.model.geometry import BESIDE, XY, Square, direction, tile_squares
from engine.model.messages import Message, Refusal, Refused, cannot, no, require, say
from engine.model.state import NONE, Figure, Game, Move, Table
from engine.model.steps import Announced, Leg
from engine.rules import battle, board, chance, encounters, pieces, research, victory
from engine.rules.forms import Deed, Form
from engine.rules.powers import closed_squares, fire, sources_of, traits
from engine.rules.routes import Path, Walker, hostile_squares
from engine.rules.timing import in_part, once_a_turn

MOVING = "moving"
"""The value of the `figures` field for the group that is under way."""
MAX_WAYPOINTS = 8
_DISBANDED_FOR = {"army": FORTIFICATION, "scout": CARAVAN}
DOUBLE_SPEED = "double speed"
"""The entry of `Player.used` for a turn in which the seat's speed is doubled."""


@dataclass
class Group:
    """Figures that move together, with their movement points and the path to each square that they can reach."""

    table: Table
    seat: int
    figures: list[Figure]
    points: int

    @cached_property
    def walker(self) -> Walker:
        return Walker(self.table, self.seat, self.figures)

    @cached_property
    def paths(self) -> dict[Square, Path]:
        return self.walker.paths(self.square, self.points)

    @property
    def square(self) -> Square:
        return self.figures[0].square


def under_way(table: Table) -> list[Figure]:
    """Return the figures whose move is open."""
    move = table.move
    return [figure for figure in table.players[move.seat].figures if figure.id in move.figures] if move else []


def kinds_named(table: Table, group: str) -> list[str]:
    """Return the kinds of figure that an action's `figures` field stands for."""
    return [figure.kind for figure in under_way(table)] if group == MOVING else list(split(group))


def speed_of(table: Table, seat: int, kinds: Sequence[str]) -> int:
    """Return the movement points of a group of figures of these kinds (MOVE-6, P4)."""
    own = traits(table, seat)
    speed = own.speed + (own.lone_army_speed if list(kinds) == ["army"] else 0)
    return 2 * speed if DOUBLE_SPEED in table.players[seat].used else speed


def _tiles_beside(table: Table, square: Square) -> list[Square]:
    """Return the neighbours of the square that lie on face-down tiles."""
    return [at for at in BESIDE[square] if at not in table.land and board.face_down_tile(table, at)]


def _reveal_strands(table: Table, group: Group) -> bool:
    return not group.walker.can_finish(group.square, group.points - 1) and group.square not in table.locked


def can_go_on(table: Table, seat: int, figures: list[Figure], points: int) -> bool:
    """Return whether these figures have a legal step or reveal to spend their points on."""
    group = Group(table, seat, figures, points)
    legs = list(group.paths.values())[1:]
    if any(not group.walker.check_arrival(path[-1], points - len(path) + 1) for path in legs):
        return True
    return bool(_tiles_beside(table, group.square)) and not _reveal_strands(table, group)


def yet_to_move(table: Table, seat: int) -> list[Figure]:
    """Return the seat's figures that have not begun their move, and have somewhere to go or something to reveal."""
    fresh = (each for each in table.players[seat].figures if not each.moved)
    return [each for each in fresh if can_go_on(table, seat, [each], speed_of(table, seat, [each.kind]))]


def _must_move_on(table: Table, seat: int, figures: list[Figure], points: int) -> bool:
    walker, square = Walker(table, seat, figures), figures[0].square
    if square in walker.closed:  # it may leave by an attack, but never has to (FF-125)
        return any(at not in walker.hostile and not walker.check_stop(at) for at in walker.paths(square, points))
    return bool(walker.check_stop(square)) and walker.can_finish(square, points)


def check_move_may_end(table: Table) -> Refusal | None:
    """Check that the group under way may stop where it is, or cannot reach a square where it may (OPEN-15)."""
    if table.move and _must_move_on(table, table.move.seat, group := under_way(table), table.move.points):
        return no("OPEN-15", "no-move-unfinished", square=group[0].square)
    return None


def check_movement_may_end(table: Table, seat: int) -> Refusal | None:
    """Check that none of the seat's figures must still leave water, a centre or closed outskirts (OPEN-16, FF-125)."""
    closed = closed_squares(table, seat)
    for figure in table.players[seat].figures:
        stranded = not figure.moved and (
            board.is_water(table, figure.square) or board.city_at(table, figure.square) or figure.square in closed
        )
        if stranded and _must_move_on(table, seat, [figure], speed_of(table, seat, [figure.kind])):
            return no("OPEN-16", "no-figure-stranded", square=figure.square)
    return check_move_may_end(table)


def _pick_group(game: Game, seat: int, form: Form, most: int | None = None) -> Group:
    in_part(game, seat, "movement", "MOVE-1")
    own, moving = game.players[seat].figures, under_way(game)
    fresh = [figure for figure in own if not figure.moved]

    def why(square: Square) -> Refusal:
        if board.figures_at(game, seat, square):
            return no("MOVE-3", "no-figures-have-moved", square=square)
        return no("MOVE-1", "no-figures-there", square=square)

    left = game.move.points if game.move else 0

    def note(square: Square) -> Message:
        here = [figure for figure in (*moving, *fresh) if figure.square == square]
        if here == moving:
            return say("note-moving", items=pieces.kinds(here), points=left)
        return say("note-things", items=pieces.kinds(here))

    origin = form.square(
        "origin",
        list(dict.fromkeys([figure.square for figure in (*moving, *fresh)])),
        "MOVE-1",
        why=why,
        empty=None if moving or fresh else no("MOVE-1", "no-figures-to-move"),
        note=note,
    )
    groups = form.once(origin, lambda: pieces.groups_of([figure for figure in fresh if figure.square == origin], most))
    if moving and moving[0].square == origin and len(moving) <= (most or len(moving)):
        groups = {MOVING: moving, **groups}
    name = form.pick(
        "figures",
        list(groups),
        "MOVE-4",
        lambda name: None if name == MOVING else check_move_may_end(game),
        label=lambda name: say("label-moving", items=pieces.kinds(moving), points=left) if name == MOVING else None,
    )
    points = left if name == MOVING else speed_of(game, seat, split(name))
    return form.once((origin, name), lambda: Group(game, seat, groups[name], points))


def _route(group: Group, waypoints: list[Square]) -> Path:
    """Return the path that moving to each waypoint in turn would take."""
    walker, path = group.walker, [group.square]
    for waypoint in waypoints:
        here, left = path[-1], group.points - len(path) + 1
        if waypoint == here:
            continue
        if here != group.square and here in walker.hostile and not walker.traits.flies:
            raise Refused(no("MOVE-11", "no-route-through", square=here))
        if waypoint not in (paths := walker.paths(here, left)):
            raise Refused(walker.why_unreachable(here, waypoint, left))
        path += paths[waypoint][1:]
    return path


def _pick_path(game: Game, seat: int, group: Group, form: Form) -> Path:
    walker, paths = group.walker, group.paths

    def note(square: Square) -> Message:
        steps = len(paths[square]) - 1
        if walker.check_stop(square):
            return say("note-passing", steps=steps)
        return encounters.note(game, seat, square) or say(
            "note-steps", steps=steps, terrain=board.terrain(game, square)
        )

    to = form.square(
        "to",
        list(paths)[1:],
        "MOVE-2",
        lambda square: walker.check_arrival(square, group.points - len(paths[square]) + 1),
        why=lambda square: walker.why_unreachable(group.square, square, group.points),
        empty=no("R8", "no-locked", square=group.square) if group.square in game.locked else None,
        note=note,
    )
    if not (waypoints := form.optional("via").split()):
        return paths[to]
    if len(waypoints) > MAX_WAYPOINTS or any(waypoint not in XY for waypoint in waypoints):
        raise Refused(cannot("no-bad-route", most=MAX_WAYPOINTS))
    path = _route(group, [*waypoints, to])
    require(walker.check_arrival(to, group.points - len(path) + 1))
    return path


def _begin(game: Game, seat: int, group: Group) -> Move:
    for figure in group.figures:
        figure.moved = True
    game.move = Move(seat, [figure.id for figure in group.figures], group.points)
    return game.move


def _announce(game: Game, seat: int, group: Group, leg: Leg) -> None:
    _begin(game, seat, group)
    summary = say("about-to-move", seat=seat, items=pieces.kinds(group.figures), route=leg.path)
    game.push(Announced(seat, leg, summary))


def move(game: Game, seat: int, form: Form) -> Deed:
    group = _pick_group(game, seat, form)
    path = _pick_path(game, seat, group, form)
    to = path[-1]
    if to in group.walker.hostile and (to not in game.markers or battle.is_defended_village(game, seat, to)):
        form.confirm("attack", to, "MOVE-11", say("label-attack", square=to))
    return lambda: _announce(game, seat, group, Leg(path))


def sacrifice(game: Game, seat: int, form: Form) -> Deed:
    """Move a lone figure into an enemy centre, without attacking, and give it up for a tech."""
    if not traits(game, seat).sacrifices:
        raise Refused(no("MOVE-14", "no-sacrifice"))
    source = sources_of(game, seat, "sacrifices")[0][0]
    once_a_turn(game, seat, "sacrifices", source, source)
    group = _pick_group(game, seat, form, most=1)
    centres = [square for square in group.walker.enemy_centres if square in group.paths]
    to = form.square("to", centres, source, empty=no(source, "no-city-in-reach"))
    found = board.city_at(game, to)
    assert found
    tech = research.pick_from(game, seat, [found[0]], form, source)
    return lambda: _announce(game, seat, group, Leg(group.paths[to], tech))


def city_state_left(table: Table, seat: int, origin: Square, group: str) -> str | None:
    """Return the city-state on which none of the seat's figures would stay, if this group left its square."""
    all_go = len(kinds_named(table, group)) == len(board.figures_at(table, seat, origin))
    return table.city_states.get(origin) if all_go else None


def disband(game: Game, seat: int, form: Form) -> Deed:
    """Move a group into an own centre and take it off the map, for a fortification or a caravan (FF-62)."""
    require(None if "disbanding" in game.ruleset.features else cannot("no-not-in-this-game", item="action-disband"))
    group = _pick_group(game, seat, form)
    centres = sorted((at for at in group.walker.own_centres if at in group.paths), key=lambda at: len(group.paths[at]))
    # A metropolis is offered once, by its nearer centre.
    nearest = {found[1].square: at for at in reversed(centres) if (found := board.city_at(game, at))}

    def note(square: Square) -> Message | None:
        marker = board.own_city(game, seat, square).marker
        return say("note-city-has", item=marker) if marker else None

    square = form.square(
        "city",
        sorted(nearest, key=XY.__getitem__),
        "FF-62",
        why=lambda square: board.check_own_city(game, seat, square) or no("FF-63", "no-own-city-in-reach"),
        empty=no("FF-63", "no-own-city-in-reach"),
        note=note,
    )
    gains = [_DISBANDED_FOR[kind] for kind in dict.fromkeys(pieces.kinds(group.figures))]
    present = board.own_city(game, seat, square).marker
    marker = form.pick(
        "marker",
        [*(each for each in gains if each != present), NONE],
        "FF-65",
        label=lambda marker: say("label-no-marker") if marker == NONE else None,
    )
    return lambda: _announce(game, seat, group, Leg(group.paths[nearest[square]], disband_for=marker))


def _take_off_the_map(game: Game, seat: int, group: list[Figure], marker: str) -> None:
    found = board.city_at(game, group[0].square)
    assert found
    pieces.remove_figures(game, seat, group)
    game.tell("disbanded", seat=seat, items=pieces.kinds(group), city=found[1].square)
    if marker != NONE:
        found[1].marker = marker
        game.tell("city-marker-placed", seat=seat, item=marker, city=found[1].square)


def halts(table: Table, leg: Leg) -> list[Square]:
    """Return the squares at which a leg can be interrupted: not those that it attacks, takes or flies over."""
    assert table.move
    hostile = hostile_squares(table, table.move.seat)
    relic_taken = leg.path[-1] if _takes_relic(table, under_way(table), leg.path[-1]) else None
    return [square for square in dict.fromkeys(leg.path) if square not in hostile and square != relic_taken]


def _takes_relic(table: Table, group: list[Figure], square: Square) -> bool:
    return square in table.relics and "army" in pieces.kinds(group)


def walk(game: Game, seat: int, leg: Leg, until: Square | None = None) -> None:
    """Take the leg's steps: all of them, or as far as the square where it is interrupted."""
    path = leg.path[: leg.path.index(until) + 1] if until else leg.path
    move, group = game.move, under_way(game)
    if move and len(path) > 1:
        _take_steps(game, move, leg, path, complete=not until)
    if group and leg.disband_for and not until:
        _take_off_the_map(game, seat, group, leg.disband_for)


def _take_steps(game: Game, move: Move, leg: Leg, path: Path, complete: bool) -> None:
    seat, group = move.seat, under_way(game)
    hostile = hostile_squares(game, seat)
    game.tell("moved", seat=seat, items=pieces.kinds(group), origin=path[0], square=path[-1])
    told = game.news[-1]
    for square in path[1:]:
        move.points -= 1
        told.args["square"] = square  # the game may be won before the leg ends
        if square not in hostile:
            pieces.shift(group, square)
            victory.check(game)
    # An army that only means to pass over a relic does so within one leg.
    if not move.points or path[-1] in hostile or (complete and _takes_relic(game, group, path[-1])):
        game.move = None
    if leg.sacrifice_for and complete:
        pieces.remove_figures(game, seat, group)
        game.players[seat].used.append("sacrifices")
        game.tell("sacrificed", seat=seat, figure=group[0].kind, city=path[-1])
        research.learn(game, seat, leg.sacrifice_for)
    elif path[-1] in hostile:
        pieces.shift(group, path[-1])
        encounters.enter(game, seat, path[-1])


def explore(game: Game, seat: int, form: Form) -> Deed:
    group = _pick_group(game, seat, form)
    here = group.square
    to = form.pick(
        "to",
        _tiles_beside(game, here),
        "EXPL-2",
        empty=no("EXPL-2", "no-tile-beside", square=here),
        label=lambda square: say("label-explore", square=square, way=f"way-{direction(here, square)}"),
    )
    if _reveal_strands(game, group):
        raise Refused(no("OPEN-15", "no-reveal-strands", square=here))

    def deed() -> None:
        move = _begin(game, seat, group)
        move.points -= 1
        if not move.points:
            game.move = None
        corner = board.face_down_tile(game, to)
        assert corner
        reveal(game, corner, direction(here, to))
        found = [marker for square, marker in (game.markers | game.relics).items() if square in tile_squares(corner)]
        explorers = pieces.kinds(group.figures)
        game.reveal(
            "explored-by", seat=seat, figures=explorers, origin=here, square=to, corner=corner, items=sorted(found)
        )
        fire(game, seat, "tile_revealed")

    return deed


def reveal(game: Game, corner: Square, facing: str) -> None:
    """Turn a tile face up, and put its huts, villages and relics on it (EXPL-3, EXPL-4, WW-80)."""
    game.exposed += 1
    game.unexplored.remove(corner)
    game.tiles[corner] = game.face_down.pop(corner)
    for square, printed in zip(tile_squares(corner, facing), TILES[game.tiles[corner]], strict=True):
        terrain, *extras = printed.replace("*", "").split("+")
        game.land[square] = terrain
        for extra in extras:
            if f"{terrain}+{extra}" in LAND:
                game.land[square] = f"{terrain}+{extra}"
            elif extra in RELICS:
                game.relics[square] = extra
            elif marker := chance.draw(game, extra):
                game.markers[square], game.under[square] = extra, marker
        if "village" in extras and game.ruleset.has_raids:
            game.village_icons.append(square)
