"""Play an action and what follows it by the real rules, on a game imagined from a seat's view."""

from collections.abc import Collection
from random import Random

from engine import referee
from engine.ai.agent import Seat
from engine.ai.easy.player import easy
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import decide
from engine.ai.strong.weights import Style
from engine.model.actions import Action, Debt
from engine.model.kinds import PHASES
from engine.model.state import Game, View, copy
from engine.views import imagine

_MAX_ACTIONS = 80  # in one playout, which then goes on to its end with every seat idle


def imagined_game(view: View, rng: Random) -> Game:
    """Deal a game that fits the view. Offers are left out, since nobody knows how they will be answered."""
    game = imagine(view, rng)
    game.offers = []
    return game


def play_rounds(start: Game, seat: int, action: Action, style: Style, active: Collection[int], rounds: int) -> Game:
    """Return a copy of the game after the action and this many rounds, the present one included.

    The `active` seats manage their cities and research, and the others are idle. Nobody moves unless it must:
    movement costs most of the time, and adds more chance than knowledge.
    """
    game, rng, taken = copy(start), Random(start.seed), 0
    referee.apply(game, seat, action)
    while not game.result and game.round < start.round + rounds:
        debt = referee.debts(game)[0]
        acts = debt.seat in active and debt.kind != "movement" and taken < _MAX_ACTIONS
        if debt.kind in PHASES and not acts and (done := Seat(game, debt.seat).choices.complete(Action("done"))):
            referee.apply(game, debt.seat, done)
        else:
            _take_next_action(game, debt, style, rng)
        taken += 1
    return game


def _take_next_action(game: Game, debt: Debt, style: Style, rng: Random) -> None:
    seat = Seat(game, debt.seat)
    if debt.kind == "respond":
        action = Action("pass")
    elif debt.kind == "battle":  # a battle search would take longer than all the rest
        action = easy(seat, rng)
    else:
        action = decide(seat, rng, Analysis(seat, style=style))
    referee.apply(game, debt.seat, action)
