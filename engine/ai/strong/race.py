"""How many rounds each seat needs for each victory, roughly, judged from the table."""

from math import ceil

from engine.ai.strong.might import might
from engine.model import vocabulary as effects
from engine.model.catalogue import COINS_TO_WIN, COMPONENTS, TECHS, TRACK, Component
from engine.model.geometry import steps_apart
from engine.model.state import City, Victory, View
from engine.rules import research, yields
from engine.rules.powers import powers, stacking_limit, traits

NEVER = 30.0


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


def _by_tech(view: View, seat: int) -> float:
    income, coins = yields.trade(view, seat), yields.coins(view, seat)
    rounds = 0.0
    for level, count in pyramid_needs(research.rows(view, seat)).items():
        for _ in range(count):
            short = research.threshold(view, seat, level) - coins - 0.3 * rounds
            rounds += min(2, max(1, short / (income + 1 + 1.4 * rounds)))
    return rounds * (0.8 if traits(view, seat).sacrifices else 0.97)


def _by_coins(view: View, seat: int) -> float:
    player, sources = view.players[seat], powers(view, seat).sources
    missing = COINS_TO_WIN - yields.coins(view, seat)
    # Each as the round in which it starts, its pace and its room.
    mints = [(0.0, pace, cap - player.tokens.get(name, 0)) for name, (pace, cap) in MINTS.items() if name in sources]
    wait = max(0.0, 3.0 - view.round)
    for name in sorted((name for name in MINTS if name in TECHS and name not in sources), key=lambda n: -MINTS[n][0]):
        wait += 1 + 0.4 * TECHS[name].level
        mints.append((wait, *MINTS[name]))
    before = 0.0
    for rounds in range(1, int(NEVER)):
        gained = 0.4 * rounds + sum(min(room, pace * max(0, rounds - start)) for start, pace, room in mints)
        if gained >= missing:
            return rounds - (gained - missing) / (gained - before)
        before = gained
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
    growth = min(1.6, 0.9 + 0.12 * view.round)
    rounds = ((pace**2 + 2 * growth * max(0, missing)) ** 0.5 - pace) / growth
    toll = sum(space.trade for space in ahead) - player.trade
    return float(max(rounds, toll / (yields.trade(view, seat) + 1 + rounds)))


def capital(view: View, seat: int) -> City:
    return next(city for city in view.players[seat].cities if city.capital)


def by_conquest(view: View, seat: int, victim: int) -> float:
    player, own, target = view.players[seat], traits(view, seat), capital(view, victim)
    limit = stacking_limit(view, seat)
    armies = sorted(steps_apart(each.square, target.square) for each in player.figures if each.kind == "army")
    home = min(steps_apart(city.square, target.square) for city in player.cities)
    ready = might(view, seat, limit)
    short = might(view, victim, 1, target).total + 3 - ready.total
    needed = max(1, min(limit, ceil((ready.cards - 1) / 2)))
    speed = own.speed + (0.7 if short > 0 else 0)
    marches = [steps / speed for steps in armies] + [1 + n + home / speed for n in range(needed)]
    march = 1.15 * sorted(marches)[needed - 1]
    output = sum(yields.production(view, seat, city) for city in player.cities)
    arming = max(0, short) / (1 + output / 16)
    return max(march, arming) + 0.35 * min(march, arming) + 2 * own.spares_cities


def rounds_to_win(view: View, seat: int) -> dict[Victory, float]:
    if view.phase == "setup":
        return {"economic": 12}
    return {
        "economic": _by_coins(view, seat),
        "culture": _by_culture(view, seat),
        "tech": _by_tech(view, seat),
        "military": min(by_conquest(view, seat, rival) for rival in view.rivals(seat)),
    }
