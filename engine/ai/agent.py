"""This module defines a computer player's interface, and the player that acts at random."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TypeAlias

from engine.choices import Choices
from engine.model.actions import Action
from engine.model.state import Game, View
from engine.views import view_of


class Seat:
    """A seat's view and choices are all that a computer player is given."""

    def __init__(self, game: Game, number: int) -> None:
        self._game = game
        self.number, self.phase = number, game.phase
        self.choices = Choices(game, number)

    @cached_property
    def view(self) -> View:
        return view_of(self._game, self.number)


Agent: TypeAlias = Callable[[Seat, Random], Action]
"""An agent returns a whole, legal action for a seat that owes one. It keeps no memory, so restarts change nothing."""


def at_random(seat: Seat, rng: Random) -> Action:
    """Choose a legal action at random: first its kind, then each field."""
    kinds = list(seat.choices.candidates())
    rng.shuffle(kinds)
    for kind in kinds:
        if kind == "offer" and seat.phase != "trade":
            continue  # legal, but the other seats would get too many offers
        if action := seat.choices.complete(Action(kind), rng):
            return action
    raise LookupError(f"seat {seat.number} has no legal action")
