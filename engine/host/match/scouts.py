"""Tells which scouts' owners have still to say where their squares go."""

from engine.host.match.state import Match, SeatControl
from engine.model.actions import Action
from engine.model.state import Figure, Table
from engine.model.steps import Part
from engine.rules import board
from engine.rules.powers import gatherers


def of_seat(table: Table, seat: int) -> list[Figure]:
    return [figure for figure in table.players[seat].figures if figure.kind == "scout"]


def with_a_choice(table: Table, seat: int) -> list[Figure]:
    """List the scouts that have something to send, if there are several cities to send it to.

    Armies that gather count too, but not at home, where they mostly stand to guard.
    """
    cities = table.players[seat].cities
    return [
        figure
        for figure in (gatherers(table, seat) if len(cities) > 1 else [])
        if board.icons_at(table, figure.square) != board.NO_ICONS
        and (figure.kind == "scout" or all(figure.square not in city.outskirts for city in cities))
    ]


def undecided(table: Table, seat: int, control: SeatControl) -> list[Figure]:
    """List the scouts with a choice that was never made. The rules remember one that was (OPEN-4)."""
    scouts = with_a_choice(table, seat)
    return [scout for scout in scouts if not scout.serves and scout.square not in control.kept_scouts]


def to_ask_about(table: Table, seat: int, control: SeatControl, moving: bool) -> list[Figure]:
    """List the scouts that the console asks about: those that have just moved while the seat is `moving`, and
    otherwise the undecided ones."""
    ordered = {order.scout: order.action.fields["square"] for order in control.orders if order.scout}
    if moving:
        # Also one with a point left, since Done may come next.
        # An army is asked about once, or a seat with six of them would be asked after every step.
        choosing = (each for each in with_a_choice(table, seat) if each.kind == "scout" or not each.serves)
        moved = (scout for scout in choosing if scout.moved)
        return [scout for scout in moved if ordered.get(scout.id) != scout.square]
    return [scout for scout in undecided(table, seat, control) if scout.id not in ordered]


def ordered_cities(control: SeatControl, after_round: int) -> dict[int, str]:
    """Return, by scout, the city that it is ordered to send to in a later round."""
    return {
        order.scout: order.action.fields["city"]
        for order in control.orders
        if order.scout and order.round > after_round
    }


def note_end_of_start(match: Match, seat: int, action: Action) -> None:
    """Take a person's Done in Start of Turn as their word that the scouts may send as they do."""
    game = match.started
    if action.kind == "done" and game.phase == "start" and isinstance(game.steps[-1], Part):
        match.controls[seat].kept_scouts = [scout.square for scout in gatherers(game, seat)]
