"""This module names the computer players, and exports the two that stand in for a person."""

from typing import get_args

from engine.ai.agent import Agent, at_random
from engine.ai.easy.player import easy
from engine.ai.expert.player import expert
from engine.ai.expert.temperaments import Temperament
from engine.ai.strong.player import cautious, fighter, pursuing, strong
from engine.model.state import Victory

__all__ = ["AGENTS", "cautious", "fighter"]

TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)

AGENTS: dict[str, Agent] = {
    "random": at_random,
    "easy": easy,
    "strong": strong,
    **{f"strong:{path}": pursuing(path) for path in get_args(Victory)},
    "expert": expert(),
    **{f"expert:{temperament}": expert(temperament) for temperament in TEMPERAMENTS},
}
LEVELS = ("random", "easy", "strong", "expert")
EXPERTS = tuple(name for name in AGENTS if name.partition(":")[0] == "expert")
CHOOSABLE = tuple(dict.fromkeys([*LEVELS, *EXPERTS]))
"""Those that people can seat."""
BEST = "expert"
"""The one whose moves the console suggests."""
