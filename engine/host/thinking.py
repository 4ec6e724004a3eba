"""Computer players at work. `think` runs in a worker process, on a copy; the host applies what it returns."""

from random import Random

from engine import referee
from engine.ai.agent import Agent, Seat
from engine.ai.roster import AGENTS, cautious, fighter
from engine.choices import Choices
from engine.host.match import pace, play
from engine.host.match.state import moment
from engine.host.storage import saves
from engine.model.actions import Action
from engine.model.kinds import DEALS
from engine.model.state import Game

MOST_ACTIONS = 300  # in one part; more is a loop


def agent_named(name: str) -> Agent:
    return {**AGENTS, "cautious": cautious, "fighter": fighter}[name]


def decide(game: Game, seat: int, agent: str) -> Action:
    # A generator of its own for each decision, so that a restart changes nothing.
    return agent_named(agent)(Seat(game, seat), Random(f"{game.seed}/agent {seat}/{game.hands[seat].acts}"))


def think(saved: bytes) -> list[tuple[str, Action]]:
    """One seat's actions, each with its ticket, until the phase ends or somebody else is to move."""
    match = saves.load_match(saved)
    game, turn = match.started, pace.computer_turn(match)
    phase = moment(game)
    actions: list[tuple[str, Action]] = []
    while turn and pace.computer_turn(match) == turn and moment(game) == phase:
        if len(actions) == MOST_ACTIONS:
            raise RuntimeError(f"{turn[1]} does not end its part")
        actions.append((play.ticket(game, turn[0]), decide(game, *turn)))
        referee.apply(game, turn[0], actions[-1][1])
    return actions


def safe_move(game: Game, seat: int) -> Action:
    """For when a computer player fails: the most passive thing that is legal."""
    choices = Choices(game, seat)
    kinds = ["pass", "done", *(kind for kind in choices.candidates() if kind not in DEALS)]
    return next(action for kind in kinds if (action := choices.complete(Action(kind))))
