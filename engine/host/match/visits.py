"""Which phases a person decides in one visit."""

from engine import referee
from engine.host.match.state import Match, Moment
from engine.model.kinds import Phase
from engine.model.state import Game

_VISITS: tuple[tuple[Phase, ...], ...] = (("setup",), ("start", "trade", "city"), ("movement", "research"))


def _number(game: Game) -> int:
    return next(number for number, phases in enumerate(_VISITS) if game.phase in phases)


def moments(match: Match) -> list[Moment]:
    """List the phases that people are asked about now: the present one and, at quick pace, the rest of its visit."""
    game = match.started
    phases = _VISITS[_number(game)] if match.quick else (game.phase,)
    return [Moment(game.round, phase) for phase in phases[phases.index(game.phase) :]]


def step_of(game: Game) -> int:
    """Return what a call for orders has in place of a step's id. It lasts for the visit, so that it pings once."""
    return -(game.round * len(_VISITS) + _number(game)) - 1


def end_waiting(match: Match) -> None:
    """Ask again those who chose to wait for their real turn, once it has come or gone."""
    game, now = match.started, Moment.of(match.started)
    owing = [debt.seat for debt in referee.debts(game) if debt.kind == game.phase or game.phase == "setup"]
    for seat, control in enumerate(match.controls):
        if control.waits_in and (control.waits_in.precedes(now) or (control.waits_in == now and seat in owing)):
            control.waits_in = None
