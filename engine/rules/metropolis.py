"""A capital's growth into a metropolis."""

from engine.model.geometry import BESIDE, Square, around_both
from engine.model.messages import Message, Refusal, no
from engine.model.state import Game, Table
from engine.model.steps import Displace, Grow
from engine.rules import board, cities, pieces, yields
from engine.rules.forms import Deed, Form
from engine.rules.powers import traits

_OUTSKIRTS = 10


def check_growth(table: Table, seat: int, square: Square) -> Refusal | None:
    """Check that the seat's capital could take this square as its second centre (FF-51 to FF-55, WW-98)."""
    capital = table.players[seat].cities[0]
    if square not in BESIDE[capital.square]:
        return no("FF-51", "no-not-beside-capital", square=square, city=capital.square)
    if (enemy := board.enemy_squares(table, seat).get(square)) is not None:
        return no("FF-51", "no-blockaded", square=square, other=enemy)
    outskirts = around_both(capital.square, square)
    if len(outskirts) < _OUTSKIRTS or not all(at in table.land for at in outskirts):
        return no("FF-51", "no-growth-unrevealed", square=square)
    for at in outskirts:
        if at not in capital.outskirts and (found := board.city_around(table, at)):
            return no("FF-51", "no-in-outskirts", square=at, city=found[1].square)
        obstacle = table.markers.get(at) or table.relics.get(at) or table.city_states.get(at)
        if obstacle and not (obstacle == "hut" and traits(table, seat).settles_by_huts):
            return no("FF-52", "no-growth-blocked", square=square, item=obstacle, at=at)
    return cities.check_room_around(table, seat, square, len(board.figures_at(table, seat, square)))


def is_due(table: Table, seat: int) -> bool:
    """Return whether the seat's capital must grow, and can (FF-50, FF-56)."""
    capital = table.players[seat].cities[0]
    if capital.second or not table.ruleset.traits.grows_capital or not traits(table, seat).grows_capital:
        return False
    return any(not check_growth(table, seat, square) for square in BESIDE[capital.square])


def outskirts_note(table: Table, one: Square, other: Square) -> Message:
    """Return a note of the icons around two centres."""
    return yields.icons_note(board.icons_at(table, at) for at in around_both(one, other))


def grow(game: Game, step: Grow, form: Form) -> Deed:
    seat, capital = step.seat, game.players[step.seat].cities[0]
    square = form.square(
        "square",
        BESIDE[capital.square],
        "FF-51",
        lambda square: check_growth(game, seat, square),
        note=lambda square: outskirts_note(game, capital.square, square),
    )

    def deed() -> None:
        game.tell("capital-grown", seat=seat, city=capital.square, square=square)
        pieces.overbuild(game, seat, capital, square)
        capital.second = square
        if board.is_water(game, square):
            game.land[square] = "G"  # a centre is not water for any rule (FF-49), and a capital is never removed
        if board.figures_at(game, seat, square):
            game.push(Displace(seat, square))
        cities.take_huts(game, seat, capital.outskirts)

    return deed
