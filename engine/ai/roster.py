"""The computer players, by the names that people choose them by."""

from engine.ai.agent import Agent, at_random

AGENTS: dict[str, Agent] = {"random": at_random}
