"""Judge a position: each seat's score is a weighted sum of what is measured here."""

from math import exp

import msgspec

from data import ROOT
from engine.ai.strong import victory_estimate
from engine.ai.strong.battle_estimate import estimate_side, win_chance
from engine.ai.strong.victory_estimate import COIN_SOURCES, capital
from engine.model.catalogue import TECHS
from engine.model.geometry import steps_apart
from engine.model.state import View
from engine.rules import yields
from engine.rules.powers import powers, stacking_limit

FILE = ROOT / "expert" / "judgement.json"
WEIGHTS = msgspec.json.decode(FILE.read_bytes(), type=dict[str, tuple[float, float]])
"""The weight of each measure while the game is young, and as it ends."""


def measures(view: View) -> tuple[list[dict[str, float]], float]:
    """Return each seat's measures, and how near the game is to its end, from 0 to 1. More of a measure is better."""
    defences = {seat: victory_estimate.capital_defence(view, seat) for seat in view.seats}
    found = [_measures_of(view, seat, defences) for seat in view.seats]
    return found, max(0, 1 + max(each["rounds"] for each in found) / 8)


def _measures_of(view: View, seat: int, defences: dict[int, float]) -> dict[str, float]:
    player, own, backs = view.players[seat], powers(view, seat), view.backs[seat]
    rounds = victory_estimate.rounds_to_win(view, seat, victory_estimate.rounds_to_conquer(view, seat, defences))
    room = [
        max(0, COIN_SOURCES[source][1] + own.traits.coin_cap - player.tokens.get(source, 0))
        for source in own.sources
        if source in COIN_SOURCES
    ]
    armies = sum(figure.kind == "army" for figure in player.figures)
    hand = estimate_side(view, seat, 1)
    return {
        "rounds": -min(12, *rounds.values()),
        **{f"rounds_{victory}": -min(14, left) for victory, left in rounds.items()},
        **{f"nearness_{victory}": 1 / (1 + max(0, left)) for victory, left in rounds.items()},
        "coins": yields.coins(view, seat),
        "open_coin_sources": sum(map(bool, room)),
        "room_for_coins": sum(min(4, each) for each in room),
        "trade": player.trade,
        "income": min(16, yields.trade(view, seat)),
        "production": sum(min(12, yields.production(view, seat, city)) for city in player.cities),
        "arts": sum(yields.culture(view, seat, city) for city in player.cities),
        "culture": min(10, player.culture),
        "track": player.track,
        "tokens": min(6, len(player.resources) + backs.get("hut", 0) + backs.get("village", 0)),
        "cards": sum(count for back, count in backs.items() if back.startswith("culture")),
        "techs": len(player.techs),
        "higher_techs": sum(TECHS[tech].level > 1 for tech in player.techs),
        "cities": len(player.cities),
        "armies": min(4, armies),
        "scouts": len(player.figures) - armies,
        "speed": own.traits.speed,
        "units": min(9, backs["units"]),
        "first_units": min(3, backs["units"]),
        "unit_strength": hand.strength,
        "combat_bonus": hand.bonus,
        "defence": min(35, defences[seat]),
        "conquest_now": _conquest_chance(view, seat, 1),
        "conquest_soon": _conquest_chance(view, seat, 2),
        "place_in_order": -view.order().index(seat) / (len(view.players) - 1),
    }


def _conquest_chance(view: View, seat: int, moves: int) -> float:
    """Return the seat's best chance of taking a capital with the armies that are within this many moves of it."""
    own = powers(view, seat).traits
    armies = [figure.square for figure in view.players[seat].figures if figure.kind == "army"]
    best = 0.0
    for rival in () if own.spares_cities else view.rivals(seat):
        city = capital(view, rival)
        if near := sum(steps_apart(at, city.square) <= moves * own.speed for at in armies):
            attacker = estimate_side(view, seat, min(near, stacking_limit(view, seat)), recruits=moves)
            best = max(best, win_chance(attacker, estimate_side(view, rival, 1, city, recruits=moves)))
    return best


def chance(view: View, seat: int) -> float:
    """Return the seat's chance of winning from here. It is 0 only in a game that is lost."""
    if view.result:
        return float(seat in view.result.winners)
    found, lateness = measures(view)
    weights = {name: early + (late - early) * lateness for name, (early, late) in WEIGHTS.items()}
    scores = [sum(weight * each[name] for name, weight in weights.items()) for each in found]
    return 1 / sum(exp(score - scores[seat]) for score in scores)
