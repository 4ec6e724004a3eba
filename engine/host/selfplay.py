"""Whole games between computer players."""

from collections.abc import Iterator, Sequence
from random import Random

from engine import invariants, referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.model.actions import Action
from engine.model.messages import Event
from engine.model.state import Game


class BrokenGame(Exception):
    pass


def play_on(
    game: Game, agents: Sequence[str], max_rounds: int, check: bool = True
) -> Iterator[tuple[int, Action, list[Event]]]:
    """Play the game in place, giving the seat, the action and its events after each action."""
    rngs = [Random(f"{game.seed}/agent {seat}") for seat in game.seats]
    while not game.result and game.round <= max_rounds:
        seat = referee.debts(game)[0].seat
        action = AGENTS[agents[seat]](Seat(game, seat), rngs[seat])
        events = referee.apply(game, seat, action)
        if check and (faults := invariants.broken(game)):
            raise BrokenGame(f"after {action}: {'; '.join(faults)}")
        yield seat, action, events
