"""Tells which plays a seat wants to be asked about, when it holds an answer to them."""

from engine.effects import windows
from engine.host.match.state import SeatControl, Watch
from engine.model.catalogue import WONDERS
from engine.model.state import Game
from engine.model.steps import Announced, Arts, Harvest, Leg, Produce
from engine.rules import board, prospects


def present_watch(game: Game, control: SeatControl) -> Watch | None:
    watch = control.watch
    return watch if watch and watch.round == game.round and watch.phase in (None, game.phase) else None


def wants_to_answer(game: Game, seat: int, control: SeatControl) -> bool:
    """Tell whether the seat is asked about the open window: by what it watches for now, or else its standing order."""
    if not (window := windows.open_window(game)):
        return False
    if not (watch := present_watch(game, control)):
        return control.interrupts == "always" or (control.interrupts == "targeted" and _touches(game, window, seat))
    if watch.what == "matters":
        return _matters(game, window, seat)
    return watch.what == "every" or (watch.what == "rival" and watch.rival == window.seat)


def _matters(game: Game, window: Announced, seat: int) -> bool:
    wonder = isinstance(window.play, Produce) and any(order.item in WONDERS for order in window.play.orders)
    return wonder or _touches(game, window, seat) or bool(prospects.within_a_round(game, window.seat))


def _touches(game: Game, window: Announced, seat: int) -> bool:
    play = window.play
    if isinstance(play, Leg):
        end = play.path[-1]
        owner = board.city_at(game, end) or board.city_around(game, end)
        return bool(board.figures_at(game, seat, end) or (owner and owner[0] == seat))
    if isinstance(play, Produce):
        return any(order.square and board.figures_at(game, seat, order.square) for order in play.orders)
    return not isinstance(play, Arts | Harvest) and seat in play.targets
