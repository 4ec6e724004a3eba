"""Find what changed on the map between two views."""

from typing import NamedTuple

from engine.model.catalogue import PROGRAM
from engine.model.geometry import Square
from engine.model.state import Table


class MapChanges(NamedTuple):
    """Lists the figures that moved, and the squares where something appeared, vanished or was fought over."""

    moves: list[tuple[int, Square, Square]]  # seat, from, to
    new: list[Square]
    removed: list[Square]
    battles: list[Square]


def _things_on_map(table: Table) -> dict[object, tuple[Square, object]]:
    """Return the square and state of each figure, city, city-state and piece, under a key that lasts."""
    things: dict[object, tuple[Square, object]] = {name: (square, None) for square, name in table.city_states.items()}
    for seat, player in enumerate(table.players):
        things |= {figure.id: (figure.square, None) for figure in player.figures}
        for city in player.cities:
            things |= {(seat, square): (square, city.walls) for square in city.centres}
            things |= {(seat, square): (square, piece) for square, piece in city.pieces.items()}
    return things


def _city_signs(table: Table) -> set[tuple[Square, str]]:
    """Return every building program, fortification and caravan, with its city."""
    cities = [city for player in table.players for city in player.cities]
    programs = {(city.square, PROGRAM) for city in cities if city.program}
    return programs | {(city.square, city.marker) for city in cities if city.marker}


def changes_between(before: Table, after: Table) -> MapChanges:
    """Compare two positions. A square with something new or a battle on it is not also listed as removed."""
    old_squares = {figure.id: figure.square for player in before.players for figure in player.figures}
    moves = {
        (seat, old_squares[figure.id], figure.square)
        for seat, player in enumerate(after.players)
        for figure in player.figures
        if old_squares.get(figure.id, figure.square) != figure.square
    }
    old, current = _things_on_map(before), _things_on_map(after)
    new = {square for key, (square, state) in current.items() if key not in old or old[key][1] != state}
    new |= {square for square, land in before.land.items() if after.land.get(square, land) != land}
    # What comes with a tile is not news, and a program or a city's marker that has been used is no loss.
    new |= {square for square in after.markers if square in before.land and square not in before.markers}
    new |= {square for square, _ in _city_signs(after) - _city_signs(before)}
    battles = set(after.battle_sites[len(before.battle_sites) :])
    removed = {square for key, (square, _) in old.items() if key not in current}
    removed |= before.relics.keys() - after.relics.keys()
    return MapChanges(sorted(moves), sorted(new), sorted(removed - new - battles), sorted(battles))
