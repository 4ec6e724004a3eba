"""These helpers run a computer player on a position or through a whole game."""

import os
import subprocess
import sys
from random import Random

from engine import referee
from engine.ai.agent import Seat
from engine.host.selfplay import play_on
from tests.positions import position


def expanded(**body):
    """Return a position of a game with Wisdom and Warfare."""
    return position(variants=["wisdom_and_warfare"], **body)


def choose_action(agent, game, seat=0, seed=0):
    return agent(Seat(game, seat), Random(seed))


def play_part(agent, game, seat=0):
    """Play the seat's part of the phase to its end, with the agent answering for all. Return the seat's actions."""
    step, actions = game.steps[-1], []
    while not game.result and any(each is step for each in game.steps):
        owing = referee.debts(game)[0].seat
        action = choose_action(agent, game, owing)
        referee.apply(game, owing, action)
        actions += [action] * (owing == seat)
    return actions


def play_game(seed, agents, max_rounds=60):
    """Play a seeded game between the named agents. Return the game and each (seat, action) in order."""
    game, _ = referee.new_game(str(seed), [None] * len(agents))
    return game, [(seat, action) for seat, action, _ in play_on(game, agents, max_rounds, check=False)]


def play_in_two_processes(*arguments):
    """Return the printed actions of `play_game` with these arguments, from two processes that hash differently."""
    script = f"from tests.engine.ai.helpers import play_game; print(play_game(*{arguments!r})[1])"
    return [
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hashing})
        for hashing in "12"
    ]
