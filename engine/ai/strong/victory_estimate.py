"""Estimate roughly how many rounds each seat needs for each victory."""

from math import ceil, sqrt
from typing import NamedTuple

from engine.ai.strong.battle_estimate import estimate_side
from engine.model import vocabulary as effects
from engine.model.catalogue import COINS_TO_WIN, COMPONENTS, TECHS, TRACK
from engine.model.components import Component
from engine.model.geometry import steps_apart
from engine.model.ruleset import EVERYTHING
from engine.model.state import City, Victory, View
from engine.rules import income, research, yields
from engine.rules.powers import powers, stacking_limit, traits

MAX_ESTIMATE = 30.0
SETUP_ESTIMATES: dict[Victory, float] = {"economic": 11, "military": 12, "culture": 13, "tech": 14}
"""These estimates apply during setup, when there are no cities to judge by."""
_FREQUENCY = {"start_of_turn": 1, "wonder_built": 0.05}  # of the occasion for a coin, in a round


class _Yields(NamedTuple):
    """These are the yields of a seat that several estimates need."""

    trade: int
    coins: int
    culture: int  # if all its cities were devoted to the arts


def missing_techs_by_level(rows: dict[int, list[str]]) -> dict[int, int]:
    """Return how many more techs each row of the pyramid needs for the top to be reached."""
    return {level: max(0, len(rows) + 1 - level - len(row)) for level, row in rows.items()}


def _coin_rate_and_cap(card: Component) -> tuple[float, int] | None:
    for ability in card.abilities:
        if isinstance(ability.effect, effects.Coin):
            return (0.7 if ability.pay else 0.9), ability.effect.cap or COINS_TO_WIN
    for trigger in card.triggers:
        if isinstance(trigger.effect, effects.Coin):
            return _FREQUENCY.get(trigger.on[0], 0.3), trigger.effect.cap or COINS_TO_WIN
    return None


COIN_SOURCES = {name: source for name, card in EVERYTHING.components.items() if (source := _coin_rate_and_cap(card))}
"""This maps each component that earns coin tokens to the coins expected in a round and the most that it holds."""


def _rounds_to_gather(amount: float, rate: float, growth: float) -> float:
    """Return the rounds needed to gather `amount`, at a rate that rises by `growth` each round."""
    return (sqrt(rate**2 + 2 * growth * max(0, amount)) - rate) / growth


def _rounds_to_tech_win(view: View, seat: int, has: _Yields) -> float:
    rounds = 0.0
    for level, count in missing_techs_by_level(research.rows(view, seat)).items():
        threshold = research.threshold(view, seat, level)
        for _ in range(count):
            short = threshold - has.coins - 0.3 * rounds
            rounds += min(2, max(1, short / (has.trade + 1 + 1.4 * rounds)))
    return rounds * (0.8 if traits(view, seat).sacrifices else 0.97)


def _affordable_share(source: str, has: _Yields, cities: int) -> float:
    """Return the share, from 0 to 1, of what this coin source consumes that the seat can supply now."""
    for ability in COMPONENTS[source].abilities:
        if not isinstance(ability.effect, effects.Coin):
            continue
        if ability.trade:
            return min(1, has.trade / (2 * ability.trade))
        if ability.culture:
            return min(1, has.culture / (1.6 * ability.culture))
        if ability.pay:
            return min(1, cities / (1 + len(ability.pay)))
    return 1


def _rounds_to_economic_win(view: View, seat: int, has: _Yields) -> float:
    player, own = view.players[seat], powers(view, seat)
    sources = own.sources
    missing = COINS_TO_WIN - has.coins
    starts = {name: 0.0 for name in COIN_SOURCES if name in sources}
    wait, slowness = max(0.0, 3.0 - len(player.techs)), max(1, min(2, 11 / (has.trade + 4)))
    for name in sorted(
        (name for name in COIN_SOURCES if name in view.ruleset.techs and name not in sources),
        key=lambda n: -COIN_SOURCES[n][0],
    ):
        wait += slowness if TECHS[name].level > 1 else 1
        starts[name] = wait
    room = {
        name: float(max(0, COIN_SOURCES[name][1] + own.traits.coin_cap - player.tokens.get(name, 0))) for name in starts
    }
    affordable = {name: _affordable_share(name, has, len(player.cities)) for name in starts}
    gained = 0.0
    for rounds in range(int(MAX_ESTIMATE)):
        # Great people, coins on the map and printed coins come faster as a civilization grows.
        more = min(0.6, 0.06 * (view.round + rounds))
        for name, start in starts.items():
            if room[name] and rounds + 1 > start:
                made = min(room[name], COIN_SOURCES[name][0] * min(1, affordable[name] + 0.07 * rounds))
                more, room[name] = more + made, room[name] - made
        if gained + more >= missing:
            return rounds + (missing - gained) / more
        gained += more
    return MAX_ESTIMATE


def _rounds_to_culture_win(view: View, seat: int, has: _Yields) -> float:
    player, own = view.players[seat], powers(view, seat)
    ahead = TRACK[player.track :]
    missing = sum(space.culture - own.traits.step_discount for space in ahead) - player.culture
    rate = 0.7 * has.culture
    gains = [(each.automatic, each.effect) for _, each in own.abilities if isinstance(each.effect, effects.Culture)]
    rate += 0.4 * sum(gain.amount for automatic, gain in gains if not automatic)
    rate += sum(income.amount(view, seat, gain) for automatic, gain in gains if automatic)
    for _, _, trigger in own.triggers:
        frequency = 1 if "start_of_turn" in trigger.on else 0.3
        if isinstance(trigger.effect, effects.Culture):
            rate += frequency * trigger.effect.amount
        elif isinstance(trigger.effect, effects.CultureStep):
            rate += frequency * 5
    rounds = _rounds_to_gather(missing, rate, min(1.5, 0.9 + 0.12 * view.round))
    trade_needed = sum(space.trade for space in ahead) - player.trade
    return max(rounds, trade_needed / (has.trade + 1 + rounds))


def capital(view: View, seat: int) -> City:
    return next(city for city in view.players[seat].cities if city.capital)


def capital_defence(view: View, seat: int) -> float:
    """Return the estimated strength that defends the seat's capital."""
    return estimate_side(view, seat, 1, capital(view, seat)).total


def rounds_to_conquer(view: View, seat: int, defences: dict[int, float]) -> dict[int, float]:
    """Estimate the rounds needed to take each rival's capital, given each seat's `capital_defence`."""
    player, own = view.players[seat], traits(view, seat)
    limit = stacking_limit(view, seat)
    ready = estimate_side(view, seat, limit)
    needed = max(1, min(limit, ceil((ready.cards - 1) / 2)))
    output = sum(yields.production(view, seat, city) for city in player.cities)
    rate = 0.5 + output / 18 + yields.trade(view, seat) / 14
    armies = [figure.square for figure in player.figures if figure.kind == "army"]

    def rounds(rival: int) -> float:
        target = capital(view, rival).square
        short = defences[rival] + 3 - ready.total
        short += max(0, min(3, short))  # the rival will arm in response
        speed = own.speed + (0.7 if short > 0 else 0)
        home = min(steps_apart(city.square, target) for city in player.cities)
        travel_times = [steps_apart(army, target) / speed for army in armies]
        travel_times += [1 + n + home / speed for n in range(needed)]
        travel, arming = sorted(travel_times)[needed - 1], _rounds_to_gather(short, rate, 0.14)
        return max(travel, arming) + 0.3 * min(travel, arming) + 2 * own.spares_cities

    return {rival: rounds(rival) for rival in view.rivals(seat)}


def rounds_to_win(view: View, seat: int, conquests: dict[int, float]) -> dict[Victory, float]:
    """Estimate the rounds that the seat needs for each victory, given its `rounds_to_conquer`."""
    culture = sum(yields.culture(view, seat, city) for city in view.players[seat].cities)
    has = _Yields(yields.trade(view, seat), yields.coins(view, seat), culture)
    return {
        "economic": _rounds_to_economic_win(view, seat, has),
        "culture": _rounds_to_culture_win(view, seat, has),
        "tech": _rounds_to_tech_win(view, seat, has),
        "military": min(conquests.values()),
    }
