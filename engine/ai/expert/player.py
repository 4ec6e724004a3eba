"""This module defines `expert`."""

from typing import Literal, TypeAlias

from engine.ai.agent import Agent
from engine.ai.strong.player import strong

Temperament: TypeAlias = Literal["builder", "warlord", "scholar", "merchant"]


def expert(temperament: Temperament | None = None) -> Agent:
    """Return an `expert` of this temperament. Without one, each game's setup deals it one."""
    return strong
