"""Players that only the benchmarks know: `expert` without its search, and the plans that a person might try on it."""

from msgspec.structs import replace

from engine.ai.expert.temperaments import FITTED, dealt_to, style_of
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import decide


def _fitted_but(**changes):
    return replace(FITTED, peace=replace(FITTED.peace, **changes), war=replace(FITTED.war, **changes))


def _held_to(path, style):
    return lambda seat, rng: decide(seat, rng, Analysis(seat, path=path, style=style))


RUSH = _fitted_but(horizon=0.45, unit=1.6, army=1.8, staging=3, patience=0.15, defeat=0.5, third_city=0.1)
"""This buys little but units and armies, marches at once, and attacks on a fair chance. It alone is fitted against."""

RIVALS = {
    "unsearched": lambda seat, rng: decide(seat, rng, Analysis(seat, style=style_of(dealt_to(seat.view, seat.number)))),
    "rush": _held_to("military", RUSH),
    # Hunts armies and small cities, and leaves the capital for last.
    "raids": _held_to("military", _fitted_but(unit=1.4, harm=5, attrition=6, city_prize=4, staging=0.3, patience=3)),
    "coin-race": _held_to("economic", FITTED),
    # Races for coins behind walls and a full hand of units.
    "fortress": _held_to("economic", _fitted_but(arms_race=12, defence=2.5, rush=1.2, risk=3, unit_lost=2, extras={})),
    "culture-race": _held_to("culture", _fitted_but(arts=1.4, culture=1.2, building=1.3)),
    # Races for coins while its armies sit on the rival's outskirts.
    "blockade": _held_to(
        "economic", _fitted_but(blockade=6, army=2, raid=2, leader_rounds=3, leader_margin=5, risk=0.5)
    ),
}
