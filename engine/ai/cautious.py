"""The stand-in for an absent person."""

from random import Random

from engine.ai.agent import Seat
from engine.ai.easy import cities
from engine.ai.easy.player import easy
from engine.model.actions import Action


def cautious(seat: Seat, rng: Random) -> Action:
    """It starts no attack, accepts no deal and spends cards and tokens only in defence."""
    action = easy(seat, rng)
    if action.kind == "accept":
        return Action("decline", {"offer": action.fields["offer"]})
    spends = action.kind in ("card", "ability", "culture") and seat.view.steps[-1].name in ("part", "together")
    if spends or "attack" in action.fields:
        other = None if seat.view.phase != "city" else cities.manage(seat, rng)
        return other if other and other.kind != "culture" and "attack" not in other.fields else Action("done")
    return action
