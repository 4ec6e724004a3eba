"""What an action would change for the seat that takes it, as far as that seat can foresee."""

from contextlib import suppress
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from engine import referee
from engine.effects import windows
from engine.model.actions import Action
from engine.model.geometry import Square, steps_apart, tile_squares
from engine.model.kinds import is_decision
from engine.model.state import Game, Table, View
from engine.model.steps import Announced
from engine.rules import board, cities, units, victory, yields
from engine.views import imagine, view_of

Measure: TypeAlias = Literal[
    "coins", "track", "production", "income", "arts", "combat", "units", "armies", "scouts", "culture", "trade"
]


class Shift(NamedTuple):
    measure: Measure
    before: int
    after: int


class Approach(NamedTuple):
    """A place that a move brings figures nearer to, with the steps to it, ignoring obstacles."""

    goal: str  # "hut", "village", "relic", "tile", "site" or "capital"
    square: Square
    before: int
    after: int


def shifts(view: View, action: Action, city: Square | None = None) -> list[Shift]:
    """List the seat's amounts that an action changes if nobody answers it, the gains first.

    Production and the yield of the arts are those of `city`. No amount depends on a draw.
    """
    assert view.seat is not None
    game = imagine(view, Random(0))
    before = _measures(game, view.seat, city)
    _play_unanswered(game, view.seat, action)
    after = _measures(game, view.seat, city)
    changed = [Shift(name, before[name], after[name]) for name in before if after[name] != before[name]]
    return sorted(changed, key=lambda shift: shift.after < shift.before)


def _play_unanswered(game: Game, seat: int, action: Action) -> None:
    if is_decision(action.kind):  # the deed alone, since playing on would go into whatever the decision held up
        with suppress(victory.GameOver):
            referee.do_deed(game, seat, action)
        return
    referee.apply(game, seat, action)
    while not game.result and isinstance(window := game.steps[-1], Announced):
        windows.pass_for_all(game, window)
        referee.settle(game)


def _measures(game: Game, seat: int, square: Square | None) -> dict[Measure, int]:
    table = cities.with_scouts_assigned(game)
    player, kinds = table.players[seat], [figure.kind for figure in table.players[seat].figures]
    city = next((city for city in player.cities if city.square == square), None)
    return {
        "coins": yields.coins(table, seat),
        "production": yields.production(table, seat, city) if city else 0,
        "income": yields.trade(table, seat),
        "combat": yields.total(yields.combat_parts(table, seat)),
        "arts": yields.culture(table, seat, city) if city else 0,
        "track": player.track,
        "units": units.owned(view_of(game, None), seat),
        "armies": kinds.count("army"),
        "scouts": kinds.count("scout"),
        "culture": player.culture,
        "trade": player.trade,
    }


def sites(table: Table, seat: int) -> list[Square]:
    """List the squares that a founder could walk onto and found a city on, as things stand."""
    if cities.check_city_limit(table, seat):
        return []
    closed = {*table.markers, *board.enemy_squares(table, seat)}
    return [square for square in table.land if square not in closed and not cities.check_site(table, seat, square)]


def nearest_site(table: Table, seat: int) -> tuple[int, Square] | None:
    """Return the fewest steps from a founder to a square of `sites`, ignoring obstacles, and that square."""
    founders, found = cities.founders(table, seat), sites(table, seat)
    return min(((steps_apart(each.square, site), site) for each in founders for site in found), default=None)


def approach(table: Table, seat: int, kinds: list[str], origin: Square, to: Square) -> Approach | None:
    """Return the nearest place of use to these figures that a move brings them nearer to, if there is one."""
    goals = {square: "tile" for corner in table.unexplored for square in tile_squares(corner)}
    if "army" in kinds:
        goals |= table.markers | dict.fromkeys(table.relics, "relic")
        goals |= {
            at: "capital"
            for owner, city in board.cities(table)
            if owner != seat and city.capital
            for at in city.centres
        }
    if "scout" in kinds:
        goals |= dict.fromkeys(sites(table, seat), "site")
    ways = [Approach(goal, at, steps_apart(origin, at), steps_apart(to, at)) for at, goal in goals.items()]
    # A move that passes by one hut is not on its way to a farther one.
    nearest = {way.goal: way.before for way in sorted(ways, key=lambda way: -way.before)}
    markers = set(table.markers.values())
    nearer = [way for way in ways if 0 < way.after < way.before]
    nearer = [way for way in nearer if way.goal not in markers or way.before == nearest[way.goal]]
    return min(nearer, key=lambda way: (way.after - way.before, way.after, way.square), default=None)
