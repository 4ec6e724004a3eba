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
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from benchmarks.fit_style import KeptGame
from engine.ai.expert import judgement
from engine.views import view_of

PENALTY = 0.003  # scikit-learn's C. It is strict, since the rounds of one game all have the same winner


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
    both_ways, won = np.vstack([rows, -rows]) / spread, [1] * len(rows) + [0] * len(rows)
    return LogisticRegression(C=PENALTY, fit_intercept=False, max_iter=1000).fit(both_ways, won).coef_[0] / spread


def report(name: str, rows: np.ndarray, held_out: np.ndarray) -> None:
    chances = 1 / (1 + np.exp(-rows[held_out] @ fit(rows[~held_out])))
    loss = log_loss(np.ones(len(chances)), chances, labels=[0, 1])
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
