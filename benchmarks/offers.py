"""Measure how often `expert` offers, and how often `strong` would accept: `python -m benchmarks.offers [GAMES]`.

The positions are those of games between experts, each of which is asked for an offer when the host would ask.
No deal is carried out, and every offer counts as refused in later rounds, as it does for a person who ignores them.
"""

import sys
from collections import Counter, defaultdict
from random import Random

from benchmarks.strength import MAX_ROUNDS, format_rate
from engine import referee
from engine.ai.agent import Seat
from engine.ai.expert.offers import choose_offer
from engine.ai.roster import AGENTS
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.deals import answer_offer
from engine.model.state import copy
from engine.rules.goods import COUNTED


def offers_in_game(seed, players):
    """Yield, for each seat's City Management, its offer and whether `strong` accepts it, or None."""
    game, _ = referee.new_game(str(seed), [None] * players)
    rng, refused = Random(seed), defaultdict(list)
    while not game.result and game.round <= MAX_ROUNDS:
        debt = referee.debts(game)[0]
        action = AGENTS["expert"](Seat(game, debt.seat), rng)
        if debt.kind == "city" and action.kind == "done":
            if offer := choose_offer(Seat(game, debt.seat), game.rivals(debt.seat), refused[debt.seat]):
                referee.apply(offered := copy(game), debt.seat, offer)
                (deal,) = offered.offers
                refused[debt.seat].append((game.round, deal))
                yield deal, answer_offer(Analysis(Seat(offered, deal.partner))).kind == "accept"
            else:
                yield None
        referee.apply(game, debt.seat, action)


def main(games):
    for players in (2, 4):
        rounds = [found for seed in range(10000, 10000 + games) for found in offers_in_game(seed, players)]
        made = list(filter(None, rounds))
        print(f"{players} players: {len(made) / games / players:.1f} offers a seat in a game")
        print(f"  rounds with an offer: {format_rate(len(made), len(rounds))}")
        print(f"  accepted by strong: {format_rate(sum(accepted for _, accepted in made), len(made))}")
        kinds = Counter(
            " for ".join(lot[0] if lot[0] in COUNTED else "a resource" for lot in (deal.give, deal.want))
            for deal, _ in made
        )
        print(*(f"  {kind}: {count}" for kind, count in kinds.most_common()), sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
