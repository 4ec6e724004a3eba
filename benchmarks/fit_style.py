"""Fit the weights by which `expert` proposes its actions, by self-play, and write them to data/expert/style.json.

    python -m benchmarks.fit_style races --trials 4000
    python -m benchmarks.fit_style games --trials 2000 --resume --keep positions
    python -m benchmarks.fit_style defence --trials 750 --resume --rates 0.05 0.015

The method is simultaneous perturbation. A trial moves every weight up or down at random, and plays one deal twice: with
those moves, and with the opposite ones. The weights then take a small step towards whichever did better. They start
from `strong`'s, or with --resume from the file's, and are drawn back to their start unless the games keep them away.

A race is against a rival that stays at home, and is scored by its length, which tells far more in a trial than who
won. Real games then fit what depends on a rival: raids, defence and the choice of path. The last stage fits only the
few weights of defence, against rivals that attack, since fewer weights need fewer games.
"""

import argparse
import zlib
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from itertools import product
from math import copysign, exp, log
from pathlib import Path
from random import Random
from statistics import mean

import msgspec

from benchmarks.fit_games import STAGES, KeptGame, game_scores, play, race_scores
from engine import referee
from engine.ai.expert.temperaments import FILE
from engine.ai.strong.analysis import STRONG
from engine.ai.strong.weights import Style, Weights
from engine.model.catalogue import ARMS, FIGURES, GROUND_ARMS, WALLS
from engine.model.ruleset import BASE_GAME, EVERYTHING
from engine.model.state import Variants

REACH = {
    "races": 1.0,
    "games": 1.5,
    "defence": 1.5,
}  # in perturbations; a real game says less, so it needs larger moves
SHRINKING = 0.01  # a weight that gains less than this score by one perturbation goes back to its start

Vector = dict[tuple[str, str], float]
"""Each weight, by its group and name, as its distance from `strong`'s in perturbations."""

_SCALE = 0.25  # the perturbation of the logarithm of each weight that scales something
_ADDED = {
    "early_trade": 0.3, "coin_growth": 0.6, "leader_margin": 0.7, "rush": 0.35, "risk_on_the_way": 0.3,
    "strength_for_coins": 1.0, "risk_of_new_armies": 0.25, "attrition": 2.0,
    "assault": 0.35, "arms_race": 2.0, "turn_order": 0.25, "site_risk": 0.3, "detours": 0.3, "pyramid": 15.0,
}  # fmt: skip
_SCALES = [name for name in Weights.__struct_fields__ if name not in (*_ADDED, "extras")]
_EXTRAS = {
    **{name: 5.0 for name, tech in EVERYTHING.techs.items() if tech.level <= 2},
    **{f"government:{name}": 4.0 for name in EVERYTHING.governments},
    **{name: 2.0 for name, building in EVERYTHING.buildings.items() if not building.upgrades},
    **dict.fromkeys((*ARMS, *FIGURES, WALLS), 2.0),
}
_NAMES = (*_SCALES, *_ADDED, *(f"+{name}" for name in _EXTRAS))
_PATH = {"military": 1.5, "culture": 1.0, "tech": 1.0, "war_when_behind": 0.3, "war_among_many": 0.5}
_PATH |= dict.fromkeys(BASE_GAME.civilizations, 0.7)
_RIVALRY = (
    "harm", "coin_harm", "leader_rounds", "leader_margin", "raid", "blockade", "city_prize", "exposure", "risk",
    "risk_on_the_way", "defence", "distant_threat", "rush", "patience", "staging_risk", f"+{WALLS}",
    "risk_of_new_armies", "attrition", "assault", "arms_race", "turn_order", "site_risk", "detours", "pyramid",
)  # fmt: skip
_IN_BOTH = (
    "strength", "unit", "army", "speed", "ranks", "defeat", "unit_lost", "staging", "village", "production",
    "third_city", "strength_for_coins", "+army", *(f"+{arm}" for arm in GROUND_ARMS),
)  # fmt: skip
# Fitted in real games for peace too, these would turn the race for coins into one more conquest.
_IN_WAR = ("coin", "horizon", "building", "trade", "city_delay", "scout", "hut", "explore")
_DEFENCE = (
    "assault", "arms_race", "turn_order", "site_risk", "rush", "risk", "risk_on_the_way", "risk_of_new_armies", "unit",
    "unit_lost", "defeat", "army", "strength", "attrition", "blockade", "village", f"+{WALLS}", "+masonry",
    "detours", "pyramid",
)  # fmt: skip
KEYS = {
    "races": list(product(("peace", "war"), [name for name in _NAMES if name not in _RIVALRY])),
    "games": [
        *product(("peace", "war"), (*_RIVALRY, *_IN_BOTH)),
        *product(["war"], _IN_WAR),
        *product(["path"], _PATH),
    ],
    "defence": list(product(("peace", "war"), _DEFENCE)),
}
"""The weights that each stage fits."""


def style_of(vector: Vector) -> Style:
    def weights(group: str) -> Weights:
        added = {name: round(max(0, size * vector[group, name]), 3) for name, size in _ADDED.items()}
        scales = {name: round(exp(_SCALE * vector[group, name]), 3) for name in _SCALES}
        extras = {name: round(size * vector[group, f"+{name}"], 1) for name, size in _EXTRAS.items()}
        return Weights(**added, **scales, extras={name: points for name, points in extras.items() if points})

    path = {name: round(size * vector["path", name], 3) for name, size in _PATH.items()}
    terms = {name: path.pop(name) for name in ("war_when_behind", "war_among_many")}
    civs = {name: path.pop(name) for name in BASE_GAME.civilizations}
    return Style(weights("peace"), weights("war"), path, **terms, war_as=civs, remembers=True, coordinates=True)


def vector_of(style: Style) -> Vector:
    path = style.delays | style.war_as | msgspec.structs.asdict(style)
    vector = {("path", name): path.get(name, 0) / size for name, size in _PATH.items()}
    for group, weights in (("peace", style.peace), ("war", style.war)):
        vector |= {(group, name): log(getattr(weights, name)) / _SCALE for name in _SCALES}
        vector |= {(group, name): getattr(weights, name) / size for name, size in _ADDED.items()}
        vector |= {(group, f"+{name}"): weights.extras.get(name, 0) / size for name, size in _EXTRAS.items()}
    return vector


def trial(stage: str, vector: Vector, seed: int, keep: Path | None) -> tuple[str, float, Vector]:
    """Return the kind of game, its first player's mean score, and the slope that the two games show."""
    rng, tables = Random(seed), STAGES[stage]
    (name,) = rng.choices(list(tables), [table.share for table in tables.values()])
    table = tables[name]
    moves = {key: rng.choice((-1, 1)) * REACH[stage] for key in KEYS[stage]}
    styles = {sign: style_of(vector | {key: vector[key] + sign * moves[key] for key in moves}) for sign in (1, -1)}
    order = rng.sample(range(len(table.players)), len(table.players))
    players = [table.players[n] for n in order]
    gain, score, used = 0.0, 0.0, set()
    for first in (1, -1):
        signs = [first * (-1) ** n for n in order]  # two learners play opposite moves
        game, _ = referee.new_game(f"{stage} {seed}", [None] * len(order), Variants(expansions=table.expansions))
        rounds = play(game, players, [styles[sign] for sign in signs], used)
        scores = (race_scores if stage == "races" else game_scores)(game, rounds[-1])
        score += scores[order.index(0)] / 2
        gain += sum(signs[seat] * scores[seat] for seat in game.seats if players[seat].learns) / 2
        if keep and game.result:
            kept = KeptGame([player.learns for player in players], game.result.winners[0], rounds)
            (keep / f"{seed}{first:+}").write_bytes(zlib.compress(msgspec.msgpack.encode(kept)))
    return name, score, {key: gain * move for key, move in moves.items() if key[0] in used}


def step(vector: Vector, start: Vector, slope: Vector, rate: float) -> None:
    for key, gain in slope.items():
        away = vector[key] + rate * gain - start[key]
        moved = start[key] + copysign(max(0, abs(away) - rate * SHRINKING), away)
        vector[key] = max(0, moved) if key[1] in _ADDED else moved


def fit(start: Vector, options: argparse.Namespace) -> None:
    """Run the trials, and write the weights and print the mean scores now and then."""
    vector, scores, (first_rate, last_rate) = dict(start), defaultdict(list), options.rates
    waiting = list(reversed(range(options.seed, options.seed + options.trials)))
    with ProcessPoolExecutor(options.workers) as pool:
        running, done = set(), 0
        while waiting or running:
            while waiting and len(running) < options.workers:
                running.add(pool.submit(trial, options.stage, dict(vector), waiting.pop(), options.keep))
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            for name, score, slope in (future.result() for future in finished):
                step(vector, start, slope, first_rate + (last_rate - first_rate) * done / options.trials)
                scores[name].append(score)
                if (done := done + 1) % 250 == 0 or done == options.trials:
                    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(style_of(vector)), indent=1) + b"\n")
                    print(done, *(f"{name} {mean(scores[name]):+.2f};" for name in sorted(scores)), flush=True)
                    scores.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("--trials", type=int, required=True, help="of two games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first trial; no benchmark plays these deals")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--rates", type=float, nargs=2, default=(0.06, 0.015), help="of the first and the last step")
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the games' positions")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(exist_ok=True)
    fit(vector_of(msgspec.json.decode(FILE.read_bytes(), type=Style) if options.resume else STRONG), options)


if __name__ == "__main__":
    main()
