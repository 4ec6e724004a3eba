"""Attacks that a player only asks about: whether one is allowed, and where it would come from."""

from engine.model.geometry import XY, Square, steps_apart
from engine.model.messages import Refusal, no
from engine.model.state import Figure, Table
from engine.rules import board, movement
from engine.rules.powers import stacking_limit, traits
from engine.rules.routes import Walker


def check_attack(table: Table, seat: int, square: Square, armies: int) -> Refusal | None:
    """Check that the seat could attack what is on the square, if it had this many armies beside it."""
    if refusal := board.check_revealed(table, square):
        return refusal
    if armies > (most := min(stacking_limit(table, seat), traits(table, seat).armies)):
        return no("MOVE-5", "no-too-many-attackers", armies=armies, most=most)
    walker = Walker(table, seat, [Figure(0, "army", square)])
    return walker.check_stop(square) if square in walker.hostile else None


def likely_origin(table: Table, seat: int, square: Square, armies: int) -> Square | None:
    """Return the nearest square on which the seat has this many armies, or None.

    In Movement, armies that can still move are preferred.
    """
    own = [figure for figure in table.players[seat].figures if figure.kind == "army" and figure.square != square]
    moving = movement.under_way(table)
    free = [army for army in own if not army.moved or army in moving] if table.phase == "movement" else own
    for candidates in (free, own):
        squares = [army.square for army in candidates]
        if stacks := [at for at in squares if squares.count(at) >= armies]:
            return min(stacks, key=lambda at: (steps_apart(at, square), XY[at]))
    return None
