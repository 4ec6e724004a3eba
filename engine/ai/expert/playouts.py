"""Play an action and what follows it by the real rules, on a game imagined from a seat's view."""

from collections.abc import Mapping
from random import Random

from engine import referee
from engine.ai.agent import Seat
from engine.ai.easy.player import easy
from engine.ai.expert import judgement
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import decide
from engine.ai.strong.weights import Style
from engine.model.actions import Action, Debt
from engine.model.kinds import PHASES
from engine.model.state import Game, copy
from engine.views import view_of

MAX_ACTIONS = 80  # in one playout, which then goes on to its end with every seat idle


def log_odds_after(world: Game, seat: int, action: Action, styles: Mapping[int, Style], rounds: int) -> float:
    """Take the action on a copy of `world`, play on for this many rounds with the present one, and judge the result.

    The seats in `styles` manage their cities and research. The others are idle, and nobody moves unless it must:
    movement costs most of the time, and adds more chance than knowledge.
    """
    game, rng = copy(world), Random(world.seed)
    referee.apply(game, seat, action)
    taken = 0
    while not game.result and game.round < world.round + rounds:
        debt = referee.debts(game)[0]
        style = styles.get(debt.seat) if taken < MAX_ACTIONS else None
        referee.apply(game, debt.seat, _next_action(Seat(game, debt.seat), debt, style, rng))
        taken += 1
    return judgement.log_odds(view_of(game, None), seat)


def _next_action(seat: Seat, debt: Debt, style: Style | None, rng: Random) -> Action:
    if debt.kind == "respond":
        return Action("pass")
    idle = debt.kind in PHASES and (not style or debt.kind == "movement")
    if idle and seat.choices.possible(Action("done")) and (done := seat.choices.complete(Action("done"))):
        return done
    if not style or debt.kind == "battle":  # a battle search would take longer than all the rest
        return easy(seat, rng)
    return decide(seat, rng, Analysis(seat, style=style))
