"""Measure whether the odds are calibrated: attacks that are given a 70% chance should win 70% of the time.

    python -m benchmarks.odds --battles 2000 --seed 20000

Players mostly attack when they expect to win, which would leave the low bands empty. So the positions come from whole
games between `easy` players, and the attacks are drawn at random: any seat, on a village, army or city, with one to
three armies. Each is fought by the real rules, with the real hidden hands and by default `fighter` on both sides.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from statistics import mean
from time import process_time

from benchmarks.strength import MAX_ROUNDS, format_rate
from engine import referee
from engine.ai.agent import Agent, Seat
from engine.ai.odds import QUICK, Odds, odds
from engine.ai.roster import AGENTS, fighter
from engine.host.selfplay import play_on
from engine.model.geometry import Square
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.state import ATTACKER, Game, Variants, copy
from engine.model.steps import Part
from engine.rules import battle, board, encounters, pieces
from engine.views import view_of

BANDS = 5
_SAMPLED_SHARE = 0.5  # of the moments in a Movement phase
_NEAR_CERTAIN_KEPT_SHARE = 0.08  # of the attacks that look near certain, which would otherwise be most trials


@dataclass
class Trial:
    """A trial holds the odds given for one attack, the CPU time that they took, and the real result."""

    predicted: Odds
    seconds: float
    won: bool
    units_lost: int
    armies_lost: int


def targets(game: Game, seat: int) -> list[Square]:
    """Return the squares that a trial may attack: up to two villages, and all rival armies and cities."""
    villages = [square for square in game.markers if battle.is_defended_village(game, seat, square)]
    armies = [at for at, owner in board.enemy_squares(game, seat).items() if battle.armies_at(game, owner, at)]
    return [*villages[:2], *armies, *(city.square for owner, city in board.cities(game) if owner != seat)]


def fight(game: Game, seat: int, square: Square, armies: int, sides: list[Agent], rng: Random) -> tuple[bool, int, int]:
    """Fight the attack, changing `game`. Return whether the attacker won, and the units and armies that it lost."""
    units = len(game.hands[seat].units)
    for _ in range(armies):
        pieces.add_figure(game, seat, "army", square)
    referee.settle(game, lambda: encounters.enter(game, seat, square))
    while game.battle and not game.result:
        owing = referee.debts(game)[0].seat
        referee.apply(game, owing, sides[owing != seat](Seat(game, owing), rng))
    fought = game.battle or game.last_battle
    assert fought
    dead = sum(unit.dead and unit.side == ATTACKER for unit in fought.units)
    if game.battle:  # a capital fell, and the game ended before the losses were taken
        return True, dead, min(armies - 1, dead // 2)
    lost = units - len(game.hands[seat].units)
    return fought.winner == ATTACKER, lost, armies - battle.armies_at(game, seat, square)


def trials(first_seed: int, sides: list[Agent], expansions: Expansions = ()) -> Iterator[Trial]:
    """Yield trials without end, from games of consecutive seeds. `sides` holds the attacker and the defender."""
    for seed in count(first_seed):
        rng, players = Random(seed), 2 + seed % 3
        game, _ = referee.new_game(str(seed), [None] * players, Variants(expansions=expansions))
        for _ in play_on(game, ["easy"] * players, MAX_ROUNDS, check=False):
            quiet = game.phase == "movement" and not game.result and isinstance(game.steps[-1], Part)
            if not quiet or rng.random() > _SAMPLED_SHARE:
                continue
            seat, armies = rng.choice(game.seats), rng.randint(1, 3)
            square = rng.choice(targets(game, seat))
            rough = odds(view_of(game, seat), square, armies, rng, effort=QUICK, spending="anything")
            if rough and not 0.1 < rough.win < 0.9 and rng.random() > _NEAR_CERTAIN_KEPT_SHARE:
                continue
            began = process_time()
            # `fighter` spends cards too.
            predicted = odds(view_of(game, seat), square, armies, Random(rng.random()), spending="anything")
            seconds = process_time() - began
            assert predicted
            yield Trial(predicted, seconds, *fight(copy(game), seat, square, armies, sides, Random(rng.random())))


def report(results: list[Trial]) -> None:
    """Print the predicted and real results for each band of odds, then the losses and timings."""
    for band in range(BANDS):
        if inside := [each for each in results if min(BANDS - 1, int(each.predicted.win * BANDS)) == band]:
            predicted = mean(each.predicted.win for each in inside)
            won = format_rate(sum(each.won for each in inside), len(inside))
            print(f"{band / BANDS:.0%} to {(band + 1) / BANDS:.0%}: told {predicted:.1%}, won {won}")
    predicted = mean(each.predicted.win for each in results)
    print(f"all: told {predicted:.1%}, won {mean(each.won for each in results):.1%}")
    for name in ("units_lost", "armies_lost"):
        predicted = mean(getattr(each.predicted, name) for each in results)
        real = mean(getattr(each, name) for each in results)
        print(f"{name}: told {predicted:.2f}, really {real:.2f}")
    seconds = sorted(each.seconds for each in results)
    p95, most = seconds[len(seconds) * 95 // 100], seconds[-1]
    print(f"CPU a question: mean {mean(seconds) * 1000:.0f} ms, 95% under {p95 * 1000:.0f}, most {most * 1000:.0f}")
    print(f"margin: mean {mean(each.predicted.margin for each in results):.1%}")


def main() -> None:
    players = {"fighter": fighter, **AGENTS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--battles", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=20000, help="of the first game; those below 20000 are for tuning")
    parser.add_argument("--attacker", choices=players, default="fighter")
    parser.add_argument("--defender", choices=players, default="fighter")
    parser.add_argument("--expansions", nargs="+", choices=EXPANSIONS, default=[])
    options = parser.parse_args()
    sides = [players[options.attacker], players[options.defender]]
    report(list(islice(trials(options.seed, sides, tuple(options.expansions)), options.battles)))


if __name__ == "__main__":
    main()
