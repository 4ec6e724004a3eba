"""Fit the weights by which `expert` proposes its actions, by self-play, and write them to data/expert/style.json.

    python -m benchmarks.fit_style --trials 6000 --keep positions

The method is simultaneous perturbation. A trial moves every weight up or down at random, and plays one deal twice: with
those moves, and with the opposite ones. The weights then take a small step towards whichever did better. They start
from `strong`'s, or with --resume from the file's, and are drawn back to `strong`'s unless the games keep them away.
"""

import argparse
import zlib
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from math import copysign, exp, log
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import msgspec

from data import ROOT
from engine import referee
from engine.ai.agent import Seat
from engine.ai.strong.analysis import STRONG, Analysis
from engine.ai.strong.player import decide
from engine.ai.strong.weights import Style, Weights
from engine.model.catalogue import ARMS, FIGURES, WALLS
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.ruleset import EVERYTHING
from engine.model.state import Game, Variants, Victory, copy

FILE = ROOT / "expert" / "style.json"
MAX_ROUNDS = 20
FIRST_RATE, LAST_RATE = 0.02, 0.005  # of a step, in perturbations for each point of score
SHRINKING = 0.02  # a weight that gains less than this score by one perturbation goes back to `strong`'s

Vector = dict[tuple[str, str], float]
"""Each weight, by its group and name, as its distance from `strong`'s in perturbations."""

_SCALE = 0.3  # the perturbation of the logarithm of each weight that scales something
_ADDED = {"leader_margin": 0.7, "rush": 0.35, "risk_on_the_way": 0.3, "strength_for_coins": 1.2}
_SCALES = [name for name in Weights.__struct_fields__ if name not in (*_ADDED, "extras")]
_EXTRAS = {
    **{name: 6.0 for name, tech in EVERYTHING.techs.items() if tech.level <= 3},
    **{f"government:{name}": 5.0 for name in EVERYTHING.governments},
    **dict.fromkeys((*EVERYTHING.buildings, *ARMS, *FIGURES, WALLS), 3.0),
}
_PATH = {"military": 1.0, "culture": 1.0, "tech": 1.0, "war_when_behind": 0.3, "war_among_many": 0.5}
KEYS = [(group, name) for group in ("peace", "war") for name in (*_SCALES, *_ADDED, *_EXTRAS)]
KEYS += [("path", name) for name in _PATH]


class Player(NamedTuple):
    learns: bool  # otherwise it is `strong`
    path: Victory | None = None


class Table(NamedTuple):
    """A kind of game to fit on."""

    share: int
    players: tuple[Player, ...]
    expansions: Expansions = ()


class KeptGame(msgspec.Struct):
    """A game as --keep stores it, for benchmarks/fit_judgement.py."""

    table: str
    learners: list[bool]
    winner: int
    rounds: list[Game]


_FREE, _MERCHANT, _WARLORD, _STRONG = Player(True), Player(True, "economic"), Player(True, "military"), Player(False)
TABLES = {
    "itself": Table(20, (_FREE, _FREE)),
    "coins against war": Table(20, (_MERCHANT, _WARLORD)),
    "against its own rush": Table(10, (_FREE, _WARLORD)),
    "strong": Table(20, (_FREE, _STRONG)),
    "strong:military": Table(10, (_FREE, Player(False, "military"))),
    "three strong": Table(5, (_FREE, _STRONG, _STRONG, _STRONG)),
    "four of itself": Table(3, (_FREE,) * 4),
    "itself, expansions": Table(7, (_FREE, _FREE), EXPANSIONS),
    "strong, expansions": Table(5, (_FREE, _STRONG), EXPANSIONS),
}


def style_of(vector: Vector) -> Style:
    def weights(group: str) -> Weights:
        added = {name: round(max(0, size * vector[group, name]), 3) for name, size in _ADDED.items()}
        scales = {name: round(exp(_SCALE * vector[group, name]), 3) for name in _SCALES}
        extras = {name: round(size * vector[group, name], 1) for name, size in _EXTRAS.items()}
        return Weights(**added, **scales, extras={name: points for name, points in extras.items() if points})

    path = {name: round(size * vector["path", name], 3) for name, size in _PATH.items()}
    terms = {name: path.pop(name) for name in ("war_when_behind", "war_among_many")}
    return Style(weights("peace"), weights("war"), path, **terms, remembers=True)


def vector_of(style: Style) -> Vector:
    vector = {("path", name): (style.delays.get(name) or getattr(style, name, 0)) / _PATH[name] for name in _PATH}
    for group, weights in (("peace", style.peace), ("war", style.war)):
        vector |= {(group, name): log(getattr(weights, name)) / _SCALE for name in _SCALES}
        vector |= {(group, name): getattr(weights, name) / size for name, size in _ADDED.items()}
        vector |= {(group, name): weights.extras.get(name, 0) / size for name, size in _EXTRAS.items()}
    return vector


def play(game: Game, seats: list[tuple[Style, Victory | None]], used: set[str]) -> list[Game]:
    """Play the game out, and return it as it stood when each round began.

    The groups of weights that a learner played by are added to `used`.
    """
    rng, rounds = Random(game.seed), []
    while not game.result and game.round <= MAX_ROUNDS:
        if len(rounds) < game.round:
            rounds.append(copy(game))
        seat = Seat(game, referee.debts(game)[0].seat)
        style, path = seats[seat.number]
        analysis = Analysis(seat, path=path, style=style)
        action = decide(seat, rng, analysis)
        if style is not STRONG and game.phase == "city":
            used.update(["war" if analysis.path == "military" else "peace"], [] if path else ["path"])
        referee.apply(game, seat.number, action)
    return rounds


def scores(game: Game) -> list[float]:
    """Score each seat from -1 to 1. A win counts for more when the loser was further from its own."""
    if not game.result:
        return [0.0] * len(game.players)
    winner = game.result.winners[0]
    game.result = None
    analysis = Analysis(Seat(game, winner))
    has_capital = [any(city.capital for city in player.cities) for player in game.players]
    left = [analysis.rounds_left(seat) if all(has_capital) else 2 for seat in game.seats]
    losses = {seat: 0.6 + 0.1 * min(4, left[seat]) for seat in game.rivals(winner)}
    return [-losses[seat] if seat in losses else min(losses.values()) for seat in game.seats]


def trial(vector: Vector, seed: int, keep: Path | None) -> tuple[str, float, Vector]:
    """Return the kind of game, the share of its two games that the first player won, and the slope that they show."""
    rng = Random(seed)
    (name,) = rng.choices(list(TABLES), [table.share for table in TABLES.values()])
    table = TABLES[name]
    moves = {key: rng.choice((-1, 1)) for key in KEYS}
    styles = {sign: style_of({key: vector[key] + sign * moves[key] for key in KEYS}) for sign in (1, -1)}
    order = rng.sample(range(len(table.players)), len(table.players))
    gain, wins, used = 0.0, 0, set()
    for first in (1, -1):
        signs = [first * (-1) ** n for n in order]
        players = [table.players[n] for n in order]
        game, _ = referee.new_game(f"fit {seed}", [None] * len(order), Variants(expansions=table.expansions))
        seats = [(styles[s] if p.learns else STRONG, p.path) for s, p in zip(signs, players, strict=True)]
        rounds = play(game, seats, used)
        if keep and game.result:
            kept = KeptGame(name, [player.learns for player in players], game.result.winners[0], rounds)
            (keep / f"{seed}{first:+}").write_bytes(zlib.compress(msgspec.msgpack.encode(kept)))
        results = scores(game)
        wins += results[order.index(0)] > 0
        gain += sum(s * score for s, score, p in zip(signs, results, players, strict=True) if p.learns) / 2
    return name, wins / 2, {key: gain * moves[key] for key in KEYS if key[0] in used}


def fit(vector: Vector, seeds: range, workers: int, rates: tuple[float, float], keep: Path | None) -> None:
    """Run a trial for each seed, and write the weights and print the rates of winning now and then."""
    waiting, won = list(reversed(seeds)), defaultdict(list)
    with ProcessPoolExecutor(workers) as pool:
        running, done = set(), 0
        while waiting or running:
            while waiting and len(running) < workers:
                running.add(pool.submit(trial, dict(vector), waiting.pop(), keep))
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for name, wins, slope in (future.result() for future in finished):
                rate = rates[0] + (rates[1] - rates[0]) * done / len(seeds)
                for key, gain in slope.items():
                    moved = vector[key] + rate * gain
                    moved = copysign(max(0, abs(moved) - rate * SHRINKING), moved)
                    vector[key] = max(0, moved) if key[1] in _ADDED else moved
                won[name].append(wins)
                if (done := done + 1) % 250 == 0 or done == len(seeds):
                    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(style_of(vector)), indent=1) + b"\n")
                    print(done, *(f"{name} {mean(won[name]):.0%};" for name in TABLES if name in won), flush=True)
                    won.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=6000, help="of two games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first trial; no benchmark plays these deals")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--rates", type=float, nargs=2, default=(FIRST_RATE, LAST_RATE), help="first and last")
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the games' positions")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(exist_ok=True)
    start = msgspec.json.decode(FILE.read_bytes(), type=Style) if options.resume else STRONG
    seeds = range(options.seed, options.seed + options.trials)
    fit(vector_of(start), seeds, options.workers, options.rates, options.keep)


if __name__ == "__main__":
    main()
