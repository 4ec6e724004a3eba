"""This module defines `expert`, which values its actions by fitted weights and plays out those that decide games."""

from random import Random

from engine.ai.agent import Agent, Seat
from engine.ai.expert import endings, temperaments
from engine.ai.expert.temperaments import Temperament
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import decide
from engine.model.actions import Action


def expert(temperament: Temperament | None = None) -> Agent:
    """Return an `expert` of this temperament. Without one, each game's setup deals it one."""

    def choose(seat: Seat, rng: Random) -> Action:
        style = temperaments.style_of(temperament or temperaments.dealt_to(seat.view, seat.number))
        analysis = Analysis(seat, style=style)
        return endings.improve(analysis, decide(seat, rng, analysis), rng)

    return choose
