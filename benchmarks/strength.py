"""Measure how often one computer player beats the others, by which victory, and in how many rounds.

    python -m benchmarks.strength strong,easy,easy,easy --games 200 --seed 10000

Game N has the seed N, which deals the civilizations, and the line-up rotates by one seat each game. "strong:culture" is
`strong` held to one victory.
"""

import argparse
from collections import Counter
from math import sqrt
from statistics import median
from time import process_time

from engine import referee
from engine.ai.roster import AGENTS
from engine.host.selfplay import play_on
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.state import Variants

MAX_ROUNDS = 60


def format_rate(hits: int, count: int) -> str:
    """Format `hits` out of `count` as a percentage with its 95% Wilson interval."""
    z = 1.96
    middle = (hits + z**2 / 2) / (count + z**2)
    half_width = z * sqrt(hits * (count - hits) / count + z**2 / 4) / (count + z**2)
    return f"{hits}/{count} = {hits / count:.1%} ({max(0, middle - half_width):.1%} to {middle + half_width:.1%})"


def measure(line_up: list[str], seeds: range, check: bool, expansions: Expansions = ()) -> None:
    """Play one game for each seed, and print the results of the first player in the line-up."""
    measured, rounds, seconds = line_up[0], [], []
    victories: Counter[tuple[str, str]] = Counter()
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for seed in seeds:
        agents = [line_up[(seat - seed) % len(line_up)] for seat in range(len(line_up))]
        game, _ = referee.new_game(str(seed), [None] * len(agents), Variants(expansions=expansions))
        began = process_time()
        for _ in play_on(game, agents, MAX_ROUNDS, check):
            pass
        seconds.append(process_time() - began)
        rounds.append(game.round)
        winners = game.result.winners if game.result else []
        victories[(agents[winners[0]], str(game.result.victory)) if game.result else ("nobody", "round cap")] += 1
        for seat in (seat for seat in game.seats if agents[seat] == measured):
            played[game.players[seat].civ] += 1
            won[game.players[seat].civ] += seat in winners

    print(f"{measured} won {format_rate(won.total(), len(seeds))}")
    print(f"rounds: median {median(rounds)}, from {min(rounds)} to {max(rounds)}")
    print(f"CPU a game: mean {sum(seconds) / len(seeds):.2f} s, most {max(seconds):.2f} s")
    for (agent, victory), count in sorted(victories.items()):
        print(f"  {agent}, {victory}: {format_rate(count, len(seeds))}")
    for civ in sorted(played):
        print(f"  {measured} as {civ}: {format_rate(won[civ], played[civ])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("line_up", help="one name a seat, with commas; the first is the one measured")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10000, help="of the first game; those below 10000 are for tuning")
    parser.add_argument("--check", action="store_true", help="check the invariants after every action")
    parser.add_argument("--expansions", nargs="+", choices=EXPANSIONS, default=[])
    options = parser.parse_args()
    line_up = options.line_up.split(",")
    if unknown := [name for name in line_up if name not in AGENTS]:
        parser.error(f"no such player: {', '.join(unknown)} (there are {', '.join(AGENTS)})")
    measure(line_up, range(options.seed, options.seed + options.games), options.check, tuple(options.expansions))


if __name__ == "__main__":
    main()
