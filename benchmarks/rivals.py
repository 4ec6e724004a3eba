"""Players that only the benchmarks know: `expert` without its search, and plans that it was not fitted against."""

from msgspec.structs import replace

from engine.ai.expert.temperaments import FITTED, dealt_to, style_of
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import decide


def _planned(path, **changes):
    """Return a player with the fitted weights but for these, that is held to one victory."""
    style = replace(FITTED, peace=replace(FITTED.peace, **changes), war=replace(FITTED.war, **changes))
    return lambda seat, rng: decide(seat, rng, Analysis(seat, path=path, style=style))


RIVALS = {
    "unsearched": lambda seat, rng: decide(seat, rng, Analysis(seat, style=style_of(dealt_to(seat.view, seat.number)))),
    # Buys little but units and armies, marches at once, and attacks on a fair chance.
    "rush": _planned(
        "military", horizon=0.45, unit=1.6, army=1.8, staging=3, patience=0.15, defeat=0.5, third_city=0.1
    ),
    "coin-race": _planned("economic"),
    "culture-race": _planned("culture", arts=1.4, culture=1.2, building=1.3),
    # Races for coins while its armies sit on the rival's outskirts.
    "blockade": _planned("economic", blockade=6, army=2, raid=2, leader_rounds=3, leader_margin=5, risk=0.5),
}
