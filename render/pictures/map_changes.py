"""What happened on the map between two views."""

from typing import NamedTuple

from engine.model.geometry import Square
from engine.model.state import Table


class Changes(NamedTuple):
    moves: list[tuple[int, Square, Square]]  # seat, from, to
    new: list[Square]
    removed: list[Square]
    battles: list[Square]


def _standing(table: Table) -> dict[object, tuple[Square, object]]:
    """Everything that a player has on the map, by what makes it the same thing in a later view."""
    things: dict[object, tuple[Square, object]] = {}
    for seat, player in enumerate(table.players):
        things |= {figure.id: (figure.square, None) for figure in player.figures}
        for city in player.cities:
            things[seat, city.square] = city.square, city.walls
            things |= {(seat, square): (square, piece) for square, piece in city.pieces.items()}
    return things


def changes(before: Table, after: Table) -> Changes:
    was = {figure.id: figure.square for player in before.players for figure in player.figures}
    moves = {
        (seat, was[figure.id], figure.square)
        for seat, player in enumerate(after.players)
        for figure in player.figures
        if was.get(figure.id, figure.square) != figure.square
    }
    old, now = _standing(before), _standing(after)
    new = {square for key, (square, form) in now.items() if key not in old or old[key][1] != form}
    new |= {square for square, land in before.land.items() if after.land.get(square, land) != land}
    battles = set(after.battle_sites[len(before.battle_sites) :])
    removed = {square for key, (square, _) in old.items() if key not in now} - new - battles
    return Changes(sorted(moves), sorted(new), sorted(removed), sorted(battles))
