"""The games that `expert`'s weights are fitted on, and how each is scored."""

from random import Random
from typing import NamedTuple

import msgspec

from benchmarks.rivals import RUSH
from engine import referee
from engine.ai.agent import Seat
from engine.ai.strong.analysis import STRONG, Analysis
from engine.ai.strong.player import decide
from engine.ai.strong.weights import Style
from engine.model.actions import Action
from engine.model.kinds import EXPANSIONS, PHASES, Expansions
from engine.model.state import Game, Victory, copy

MAX_ROUNDS = 18
SCORE_OF_A_ROUND = 0.3  # in a race; it is about what a round's lead gains in a real game


class Player(NamedTuple):
    learns: bool  # otherwise it plays by `style`
    path: Victory | None = None
    skips: tuple[str, ...] = ()  # the phases in which it does nothing
    style: Style = STRONG


class Table(NamedTuple):
    """A kind of game, and its share of a stage's trials."""

    share: int
    players: tuple[Player, ...]
    expansions: Expansions = ()


class KeptGame(msgspec.Struct):
    """A game as `fit_style --keep` stores it, for `fit_judgement`."""

    learners: list[bool]
    winner: int
    rounds: list[Game]


_FREE, _MERCHANT, _WARLORD, _STRONG = Player(True), Player(True, "economic"), Player(True, "military"), Player(False)
_IDLE, _AT_HOME = Player(False, skips=PHASES), Player(False, skips=("movement",))
_RUSH = Player(False, "military", style=RUSH)
STAGES = {
    "races": {
        "coins": Table(60, (_MERCHANT, _IDLE)),
        "coins, expansions": Table(15, (_MERCHANT, _IDLE), EXPANSIONS),
        "conquest": Table(25, (_WARLORD, _AT_HOME)),
    },
    "games": {
        "itself": Table(12, (_FREE, _FREE)),
        # Held to coins, so that the weights of peace are fitted even if war is what it would choose.
        "coins against its own rush": Table(10, (_MERCHANT, _WARLORD)),
        "strong": Table(8, (_FREE, _STRONG)),
        "strong:military": Table(10, (_FREE, Player(False, "military"))),
        "three strong": Table(25, (_FREE, _STRONG, _STRONG, _STRONG)),
        "strong, expansions": Table(35, (_FREE, _STRONG), EXPANSIONS),
    },
    "defence": {
        "a rush": Table(25, (_FREE, _RUSH)),
        "coins against a rush": Table(15, (_MERCHANT, _RUSH)),
        "coins against its own war": Table(20, (_MERCHANT, _WARLORD)),
        "itself": Table(15, (_FREE, _FREE)),
        # These keep it from arming so much that it loses a race.
        "coins against strong": Table(10, (_MERCHANT, _STRONG)),
        "strong, expansions": Table(15, (_FREE, _STRONG), EXPANSIONS),
    },
}


def play(game: Game, players: list[Player], styles: list[Style], used: set[str]) -> list[Game]:
    """Play the game out, and return it as it stood when each round began.

    The groups of weights that a learner played by are added to `used`.
    """
    rng, rounds = Random(game.seed), []
    while not game.result and game.round <= MAX_ROUNDS:
        if len(rounds) < game.round:
            rounds.append(copy(game))
        debt = referee.debts(game)[0]
        seat, player = Seat(game, debt.seat), players[debt.seat]
        if not (action := debt.kind in player.skips and seat.choices.complete(Action("done"))):
            analysis = Analysis(seat, path=player.path, style=styles[debt.seat] if player.learns else player.style)
            action = decide(seat, rng, analysis)
            if player.learns and game.phase == "city":
                used.update(["war" if analysis.path == "military" else "peace"], [] if player.path else ["path"])
        referee.apply(game, debt.seat, action)
    return rounds


def race_scores(game: Game, last_round: Game) -> list[float]:
    """Score the winner by how soon it won. The last round counts for less if little was left to do in it."""
    rounds = [MAX_ROUNDS + 1.0] * len(game.players)
    for seat in game.result.winners if game.result else ():
        rounds[seat] = game.round - 1 + min(1, Analysis(Seat(last_round, seat)).rounds_left(seat) / 2)
    return [-SCORE_OF_A_ROUND * min(15, each) for each in rounds]


def game_scores(game: Game, last_round: Game) -> list[float]:
    """Score each seat from -1 to 1. A win counts for more when the loser was further from its own."""
    if not game.result:
        return [0.0] * len(game.players)
    winner = game.result.winners[0]
    analysis = Analysis(Seat(last_round, winner))
    losses = {seat: 0.5 + 0.1 * min(5, analysis.rounds_left(seat)) for seat in game.rivals(winner)}
    return [-losses[seat] if seat in losses else min(losses.values()) for seat in game.seats]
