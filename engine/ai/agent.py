"""What a computer player is, and the simplest one."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TypeAlias

from engine.choices import Choices
from engine.model.actions import Action
from engine.model.state import Game, View
from engine.views import view_of


class Seat:
    """All that a computer player is given: one seat's view and its choices."""

    def __init__(self, game: Game, number: int) -> None:
        self._game = game
        self.number = number
        self.choices = Choices(game, number)

    @cached_property
    def view(self) -> View:
        return view_of(self._game, self.number)


Agent: TypeAlias = Callable[[Seat, Random], Action]
"""Gives a whole, legal action for a seat that owes something. It keeps no memory, so a restart changes nothing."""


def at_random(seat: Seat, rng: Random) -> Action:
    """Any legal action: first its kind, then each field."""
    kinds = list(seat.choices.candidates())
    rng.shuffle(kinds)
    for kind in kinds:
        if kind == "offer" and seat.view.phase != "trade":
            continue  # legal, but it would bury its partners in offers
        if action := seat.choices.complete(Action(kind), rng):
            return action
    raise LookupError(f"seat {seat.number} has no legal action")
