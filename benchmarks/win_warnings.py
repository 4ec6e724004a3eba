"""Measure the recap's warning that a seat could win next round: `python -m benchmarks.win_warnings [GAMES]`.

Computers play four-seat games: `strong` held to each victory in turn, `strong` left free, and `easy`.
"""

import sys
from collections import Counter
from typing import get_args

from benchmarks.strength import MAX_ROUNDS, format_rate
from engine import referee
from engine.host.selfplay import play_on
from engine.model.state import Victory
from engine.rules import prospects


def main(games):
    agents = [*(f"strong:{path}" for path in get_args(Victory)), "strong", "easy"]
    wins, warned_wins, warnings = Counter(), Counter(), 0
    for seed in range(games):
        game, _ = referee.new_game(str(seed), [None] * 4)
        present, warned = game.round, []
        for _ in play_on(game, [agents[seed % len(agents)]] * 4, MAX_ROUNDS, check=False):
            if game.round > present and not game.result:
                present, warned = game.round, [seat for seat in game.seats if prospects.within_a_round(game, seat)]
                warnings += len(warned)
        if game.result:
            wins[game.result.victory] += 1
            warned_wins[game.result.victory] += game.result.winners[0] in warned
    for victory, count in wins.items():
        print(f"{victory} wins that were warned of: {format_rate(warned_wins[victory], count)}")
    print(f"all wins that were warned of: {format_rate(warned_wins.total(), wins.total())}")
    print(f"warnings that came true: {format_rate(warned_wins.total(), warnings)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
