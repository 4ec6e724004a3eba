"""The computer players, by the names that people choose them by, and the stand-ins for people."""

from engine.ai.agent import Agent, at_random
from engine.ai.easy.player import easy
from engine.ai.strong.player import cautious, fighter, strong

__all__ = ["AGENTS", "cautious", "fighter"]

AGENTS: dict[str, Agent] = {"random": at_random, "easy": easy, "strong": strong}
