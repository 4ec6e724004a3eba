"""Fit the weights by which `expert` judges a position, and write them to data/expert/judgement.json.

    python -m benchmarks.fit_judgement positions

The folder holds the games that `benchmarks.fit_style --keep` played. Each round's first position gives a row for each
loser: the winner's measures less the loser's. A logistic regression is fitted on four games in five, and tried on the
rest beside one that has only `strong`'s estimate of the rounds left. Then it is fitted on all.
"""

import argparse
import json
import zlib
from pathlib import Path

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from benchmarks.fit_games import KeptGame
from engine.ai.expert import judgement
from engine.views import view_of

PENALTY = 60  # on the squares of the weights. It is strict, since the rounds of one game all have the same winner


def rows_of(kept: KeptGame) -> list[dict[str, tuple[float, float]]]:
    """Return the difference in each measure, shared out between its early and its late weight."""
    rows = []
    for game in kept.rounds:
        found, lateness = judgement.measures(view_of(game, None))
        for loser in game.rivals(kept.winner):
            if kept.learners[loser] and kept.learners[kept.winner]:
                leads = {name: value - found[loser][name] for name, value in found[kept.winner].items()}
                rows.append({name: (lead * (1 - lateness), lead * lateness) for name, lead in leads.items()})
    return rows


def fit(rows: np.ndarray) -> np.ndarray:
    spread = np.sqrt((rows**2).mean(axis=0)) + 1e-9
    scaled = rows / spread

    def loss_and_slope(weights: np.ndarray) -> tuple[float, np.ndarray]:
        leads = scaled @ weights
        return PENALTY * weights @ weights - log_expit(leads).sum(), 2 * PENALTY * weights - scaled.T @ expit(-leads)

    # No weight may be negative: a search would otherwise find ways to gain by throwing things away.
    return minimize(loss_and_slope, np.zeros(len(spread)), jac=True, bounds=[(0, None)] * len(spread)).x / spread


def report(name: str, rows: np.ndarray, held_out: np.ndarray) -> None:
    chances = expit(rows[held_out] @ fit(rows[~held_out]))
    loss = -np.log(chances).mean()
    print(f"{name}: log loss {loss:.3f}, and the winner ahead in {(chances > 0.5).mean():.1%} of {len(chances)} rows")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    found, held = [], []
    for path in sorted(parser.parse_args().folder.iterdir()):
        rows = rows_of(msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=KeptGame))
        found += rows
        held += [int(path.name[:-2]) % 5 == 0] * len(rows)  # a trial's two games share a deal
    names = list(found[0])
    table = np.array([[part for name in names for part in row[name]] for row in found])
    first = 2 * names.index("rounds")
    report("rounds left alone", table[:, first : first + 2], np.array(held))
    report("all measures", table, np.array(held))
    pairs = fit(table).round(4).reshape(-1, 2).tolist()
    lines = [f" {json.dumps(name)}: {pair}" for name, pair in zip(names, pairs, strict=True)]
    judgement.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
