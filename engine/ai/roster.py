"""The computer players, by the names that people choose them by."""

from engine.ai.agent import Agent, at_random
from engine.ai.cautious import cautious
from engine.ai.easy.player import easy

__all__ = ["AGENTS", "cautious", "fighter"]

AGENTS: dict[str, Agent] = {"random": at_random, "easy": easy}
fighter: Agent = easy
