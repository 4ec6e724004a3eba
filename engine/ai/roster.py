"""This module lists the computer players that people can choose, and exports the two that stand in for a person."""

from engine.ai.agent import Agent, at_random
from engine.ai.easy.player import easy
from engine.ai.strong.player import cautious, fighter, strong

__all__ = ["AGENTS", "cautious", "fighter"]

AGENTS: dict[str, Agent] = {"random": at_random, "easy": easy, "strong": strong}
BEST = "strong"
"""The one whose moves the console suggests."""
