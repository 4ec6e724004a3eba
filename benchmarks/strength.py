"""Measure how often one computer player beats the others, by which victory, in how many rounds and with how much work.

    python -m benchmarks.strength strong,easy,easy,easy --games 200 --seed 10000

Game N has the seed N, which deals the civilizations, and the line-up rotates by one seat each game. The players are
those of `civbot selfplay`, and those of benchmarks/rivals.py.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.rivals import RIVALS
from engine import invariants, referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.state import Game, Variants
from engine.rules import prospects

MAX_ROUNDS = 60
PLAYERS = AGENTS | RIVALS


class Played(NamedTuple):
    agents: list[str]
    game: Game
    seconds: list[list[float]]  # of each seat's decisions


def format_rate(hits: int, count: int) -> str:
    """Format `hits` out of `count` as a percentage with its 95% Wilson interval."""
    z = 1.96
    middle = (hits + z**2 / 2) / (count + z**2)
    half_width = z * sqrt(hits * (count - hits) / count + z**2 / 4) / (count + z**2)
    return f"{hits}/{count} = {hits / count:.1%} ({max(0, middle - half_width):.1%} to {middle + half_width:.1%})"


def play(line_up: list[str], check: bool, expansions: Expansions, seed: int) -> Played:
    agents = [line_up[(seat - seed) % len(line_up)] for seat in range(len(line_up))]
    game, _ = referee.new_game(str(seed), [None] * len(agents), Variants(expansions=expansions))
    rngs, seconds = [Random(f"{seed}/agent {seat}") for seat in game.seats], [[] for _ in agents]
    while not game.result and game.round <= MAX_ROUNDS:
        seat, began = referee.debts(game)[0].seat, process_time()
        action = PLAYERS[agents[seat]](Seat(game, seat), rngs[seat])
        seconds[seat].append(process_time() - began)
        referee.apply(game, seat, action)
        assert not (check and invariants.broken(game)), (seed, action)
    return Played(agents, game, seconds)


def report(measured: str, games: list[Played]) -> None:
    """Print the results of the seats that this player had."""
    victories, played, won, reached, work = Counter(), Counter(), Counter(), Counter(), []

    def seats_of(each: Played) -> list[int]:
        return [seat for seat in each.game.seats if each.agents[seat] == measured]

    for each in games:
        agents, game, seconds = each
        winners = game.result.winners if game.result else []
        victories[(agents[winners[0]], str(game.result.victory)) if game.result else ("nobody", "round cap")] += 1
        for seat in seats_of(each):
            played[game.players[seat].civ] += 1
            won[game.players[seat].civ] += seat in winners
            work.append(seconds[seat])
            reached.update(prospects.progress(game, seat))

    rounds, totals = [each.game.round for each in games], [sum(seconds) for seconds in work]
    print(f"{measured} won {format_rate(won.total(), len(games))}")
    print(f"rounds: median {median(rounds)}, from {min(rounds)} to {max(rounds)}")
    print(f"CPU a seat: mean {mean(totals):.2f} s, most {max(totals):.2f} s; a decision: {max(map(max, work)):.2f} s")
    slowest = max(games, key=lambda each: max(sum(each.seconds[seat]) for seat in seats_of(each)))
    print(f"the most was in game {slowest.game.seed}, of {slowest.game.round} rounds")
    print("at the end, on average:", ", ".join(f"{path} {total / len(work):.1f}" for path, total in reached.items()))
    for (agent, victory), count in sorted(victories.items()):
        print(f"  {agent}, {victory}: {format_rate(count, len(games))}")
    for civ in sorted(played):
        print(f"  {measured} as {civ}: {format_rate(won[civ], played[civ])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("line_up", help="one name a seat, with commas; the first is the one measured")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10000, help="of the first game; those below 10000 are for tuning")
    parser.add_argument("--check", action="store_true", help="check the invariants after every action")
    parser.add_argument("--expansions", nargs="+", choices=EXPANSIONS, default=[])
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    line_up = options.line_up.split(",")
    if unknown := [name for name in line_up if name not in PLAYERS]:
        parser.error(f"no such player: {', '.join(unknown)} (there are {', '.join(PLAYERS)})")
    one_game = partial(play, line_up, options.check, tuple(options.expansions))
    with ProcessPoolExecutor(options.workers) as pool:
        report(line_up[0], list(pool.map(one_game, range(options.seed, options.seed + options.games))))


if __name__ == "__main__":
    main()
