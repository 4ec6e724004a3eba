"""How many rounds each seat needs for each victory, roughly, judged from the table."""

from math import ceil, sqrt

from engine.ai.strong.battle_estimate import might
from engine.model import vocabulary as effects
from engine.model.catalogue import COINS_TO_WIN, COMPONENTS, TECHS, TRACK, Component
from engine.model.geometry import steps_apart
from engine.model.state import City, Victory, View
from engine.rules import research, yields
from engine.rules.powers import powers, stacking_limit, traits

NEVER = 30.0
AT_THE_START: dict[Victory, float] = {"economic": 11, "military": 12, "culture": 13, "tech": 14}
"""Before there are cities to judge by."""


def pyramid_needs(rows: dict[int, list[str]]) -> dict[int, int]:
    """How many more techs each row needs for the top to be reached."""
    return {level: max(0, len(rows) + 1 - level - len(row)) for level, row in rows.items()}


def _mint(card: Component) -> tuple[float, int] | None:
    for ability in card.abilities:
        if isinstance(ability.effect, effects.Coin):
            return (0.7 if ability.pay else 0.9), ability.effect.cap or COINS_TO_WIN
    for trigger in card.triggers:
        if isinstance(trigger.effect, effects.Coin):
            return (1 if "start_of_turn" in trigger.on else 0.3), trigger.effect.cap or COINS_TO_WIN
    return None


MINTS = {name: mint for name, card in COMPONENTS.items() if (mint := _mint(card))}
"""What makes coin tokens: how many a round can be counted on, and how many it holds."""


def _rounds_for(amount: float, pace: float, growth: float) -> float:
    """To gather so much, at a pace that grows each round."""
    return (sqrt(pace**2 + 2 * growth * max(0, amount)) - pace) / growth


def _by_tech(view: View, seat: int) -> float:
    income, coins = yields.trade(view, seat), yields.coins(view, seat)
    rounds = 0.0
    for level, count in pyramid_needs(research.rows(view, seat)).items():
        for _ in range(count):
            short = research.threshold(view, seat, level) - coins - 0.3 * rounds
            rounds += min(2, max(1, short / (income + 1 + 1.4 * rounds)))
    return rounds * (0.8 if traits(view, seat).sacrifices else 0.97)


def _means(view: View, seat: int, mint: str) -> float:
    """How much of what this mint consumes the seat can supply now, from 0 to 1."""
    cities = view.players[seat].cities
    for ability in COMPONENTS[mint].abilities:
        if ability.trade:
            return min(1, yields.trade(view, seat) / (2 * ability.trade))
        if ability.culture:
            return min(1, sum(yields.culture(view, seat, city) for city in cities) / (1.6 * ability.culture))
        if ability.pay:
            return min(1, len(cities) / (1 + len(ability.pay)))
    return 1


def _by_coins(view: View, seat: int) -> float:
    player, sources = view.players[seat], powers(view, seat).sources
    missing = COINS_TO_WIN - yields.coins(view, seat)
    starts = {name: 0.0 for name in MINTS if name in sources}
    wait, slowness = max(0.0, 3.0 - len(player.techs)), max(1, min(2, 11 / (yields.trade(view, seat) + 4)))
    for name in sorted((name for name in MINTS if name in TECHS and name not in sources), key=lambda n: -MINTS[n][0]):
        wait += slowness if TECHS[name].level > 1 else 1
        starts[name] = wait
    room = {name: float(MINTS[name][1] - player.tokens.get(name, 0)) for name in starts}
    means = {name: _means(view, seat, name) for name in starts}
    gained = 0.0
    for rounds in range(int(NEVER)):
        # Great people, coins on the map and printed coins come faster as a civilization grows.
        more = min(0.6, 0.06 * (view.round + rounds))
        for name, start in starts.items():
            made = min(room[name], MINTS[name][0] * min(1, means[name] + 0.07 * rounds) * (rounds + 1 > start))
            more, room[name] = more + made, room[name] - made
        if gained + more >= missing:
            return rounds + (missing - gained) / more
        gained += more
    return NEVER


def _by_culture(view: View, seat: int) -> float:
    player, own = view.players[seat], powers(view, seat)
    ahead = TRACK[player.track :]
    missing = sum(space.culture for space in ahead) - player.culture
    pace = 0.7 * sum(yields.culture(view, seat, city) for city in player.cities)
    pace += 0.4 * sum(each.effect.amount for _, each in own.abilities if isinstance(each.effect, effects.Culture))
    for trigger in (trigger for source in own.sources for trigger in COMPONENTS[source].triggers):
        often = 1 if "start_of_turn" in trigger.on else 0.3
        if isinstance(trigger.effect, effects.Culture):
            pace += often * trigger.effect.amount
        elif isinstance(trigger.effect, effects.CultureStep):
            pace += often * 5
    rounds = _rounds_for(missing, pace, min(1.5, 0.9 + 0.12 * view.round))
    toll = sum(space.trade for space in ahead) - player.trade
    return max(rounds, toll / (yields.trade(view, seat) + 1 + rounds))


def capital(view: View, seat: int) -> City:
    return next(city for city in view.players[seat].cities if city.capital)


def garrison(view: View, seat: int) -> float:
    """The strength that defends the seat's capital."""
    return might(view, seat, 1, capital(view, seat)).total


def by_conquest(view: View, seat: int, garrisons: dict[int, float]) -> dict[int, float]:
    """For each rival's capital."""
    player, own = view.players[seat], traits(view, seat)
    limit = stacking_limit(view, seat)
    ready = might(view, seat, limit)
    needed = max(1, min(limit, ceil((ready.cards - 1) / 2)))
    output = sum(yields.production(view, seat, city) for city in player.cities)
    pace = 0.5 + output / 18 + yields.trade(view, seat) / 14

    def rounds(victim: int) -> float:
        target = capital(view, victim).square
        short = garrisons[victim] + 3 - ready.total
        short += max(0, min(3, short))  # the victim will see it coming
        speed = own.speed + (0.7 if short > 0 else 0)
        home = min(steps_apart(city.square, target) for city in player.cities)
        marches = [steps_apart(each.square, target) / speed for each in player.figures if each.kind == "army"]
        marches += [1 + n + home / speed for n in range(needed)]
        march, arming = sorted(marches)[needed - 1], _rounds_for(short, pace, 0.14)
        return max(march, arming) + 0.3 * min(march, arming) + 2 * own.spares_cities

    return {victim: rounds(victim) for victim in view.rivals(seat)}


def rounds_to_win(view: View, seat: int, garrisons: dict[int, float]) -> dict[Victory, float]:
    return {
        "economic": _by_coins(view, seat),
        "culture": _by_culture(view, seat),
        "tech": _by_tech(view, seat),
        "military": min(by_conquest(view, seat, garrisons).values()),
    }
