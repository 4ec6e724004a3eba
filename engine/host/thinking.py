"""Has computer players choose their actions. `think` and `suggest` run in a worker, on a copy."""

from random import Random
from typing import NamedTuple

from engine import referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS, BEST, cautious, fighter
from engine.choices import Choices
from engine.host.match import battle_plans, expert_offers, pace, play, tickets
from engine.host.match.change import Change
from engine.host.match.state import Match, Moment
from engine.host.storage import saves
from engine.model.actions import Action
from engine.model.kinds import DEALS, ActionKind
from engine.model.messages import Refused
from engine.model.state import Game, View
from engine.views import imagine

MAX_ACTIONS = 300  # in one part; more is a loop


class Move(NamedTuple):
    """An action, and the ticket of the position that it was chosen for."""

    ticket: str
    action: Action


def decide(game: Game, seat: int, agent: str) -> Action:
    """Return the named computer player's next action for a seat."""
    choose = {**AGENTS, "cautious": cautious, "fighter": fighter}[agent]
    return choose(Seat(game, seat), _generator(game, seat))


def decide_turn(match: Match, turn: pace.ComputerTurn) -> Action:
    """Return the next action of the computer whose turn it is, or of the battle plan that it carries out."""
    game = match.started
    if turn.agent != pace.BY_PLAN:
        return decide(game, *turn)
    debt = next(debt for debt in referee.debts(game) if debt.seat == turn.seat)
    return battle_plans.choose(match, debt, _generator(game, turn.seat))


def _generator(game: Game, seat: int) -> Random:
    """Return a generator of its own for each decision, so that a restart changes nothing."""
    return Random(f"{game.seed}/agent {seat}/{game.hands[seat].acts}")


def think(saved: bytes) -> list[Move]:
    """Choose one seat's actions in a saved match, until the phase ends or somebody else is to move."""
    match = saves.load_match(saved)
    game, turn = match.started, pace.computer_turn(match)
    phase = Moment.of(game)
    moves: list[Move] = []
    while turn and pace.computer_turn(match) == turn and Moment.of(game) == phase:
        if len(moves) >= MAX_ACTIONS:
            raise RuntimeError(f"{turn.agent} does not end its part")
        for action in _with_deal(match, turn.seat, decide_turn(match, turn)):
            moves.append(Move(tickets.for_action(game, turn.seat), action))
            referee.apply(game, turn.seat, action)
    return moves


def _with_deal(match: Match, seat: int, action: Action) -> list[Action]:
    """Return the action, after the offer or withdrawal that an expert makes if that action ends its part."""
    ends_part = (action == pace.DONE or action.kind == "research") and not match.started.battle
    deal = expert_offers.before_ending_part(match, seat) if ends_part else None
    return [deal, action] if deal else [action]


def suggest(saved: bytes) -> Action:
    """Return what the best computer player would do next, given only a seat's saved view."""
    view = saves.load(saved, View)
    assert view.seat is not None
    return decide(imagine(view, Random(0)), view.seat, BEST)


def apply_moves(change: Change, turn: pace.ComputerTurn, moves: list[Move]) -> None:
    """Take a computer's moves, up to the first that no longer fits because someone has acted meanwhile."""
    match = change.match
    match.last_click = change.earlier_click
    for ticket, action in moves:
        if pace.computer_turn(match) != turn or tickets.for_action(match.started, turn.seat) != ticket:
            return
        try:
            play.act_for(change, turn.seat, action)
        except Refused:
            return
        if action.kind == "offer":
            expert_offers.note_made(match, turn.seat)


def safe_move(game: Game, seat: int) -> Action:
    """Return the most passive action that is legal, for when a computer player fails."""
    choices = Choices(game, seat)
    kinds: list[ActionKind] = ["pass", "done", *(kind for kind in choices.candidates() if kind not in DEALS)]
    return next(action for kind in kinds if (action := choices.complete(Action(kind))))
