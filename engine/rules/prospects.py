"""How near each seat is to each victory, from public facts alone."""

from collections.abc import Iterator

from engine.model import vocabulary as effects
from engine.model.catalogue import COINS_TO_WIN, COMPONENTS, MAX_TRADE, THRESHOLDS, TRACK
from engine.model.geometry import Square, steps_apart
from engine.model.state import Table, Victory
from engine.rules import board, income, movement, research, yields
from engine.rules.powers import is_full, powers

WINNING_PYRAMID = {level: max(THRESHOLDS) + 1 - level for level in THRESHOLDS}
"""The smallest pyramid that reaches the top level has this many techs on each level."""
GOALS: dict[Victory, int] = {"culture": len(TRACK), "tech": sum(WINNING_PYRAMID.values()), "economic": COINS_TO_WIN}
_UNFORESEEN_COINS = 2  # from what a seat may build, learn or stand on


def progress(table: Table, seat: int) -> dict[Victory, int]:
    """Return the seat's count towards each of the `GOALS`. A tech counts if it fills a space of the winning pyramid."""
    pyramid = research.rows(table, seat)
    return {
        "culture": table.players[seat].track,
        "tech": sum(min(len(pyramid[level]), needed) for level, needed in WINNING_PYRAMID.items()),
        "economic": yields.coins(table, seat),
    }


def steps_to_rival_capital(table: Table, seat: int) -> int | None:
    """Return the fewest steps from an army to a rival capital, ignoring obstacles, or None if either is missing."""
    armies = [figure.square for figure in table.players[seat].figures if figure.kind == "army"]
    capitals = _rival_capitals(table, seat)
    return min((steps_apart(army, capital) for army in armies for capital in capitals), default=None)


def _rival_capitals(table: Table, seat: int) -> list[Square]:
    return [at for owner, city in board.cities(table) if owner != seat and city.capital for at in city.centres]


def within_a_round(table: Table, seat: int) -> list[Victory]:
    """List the victories that the seat could reach in one round, if it can pay for its abilities and wins its battle.

    This is an estimate: cards and deals can take a seat further.
    """
    player, own = table.players[seat], list(_effects(table, seat))
    trade = min(MAX_TRADE, player.trade + yields.trade(table, seat))
    trade += sum(income.amount(table, seat, effect) for _, effect in own if isinstance(effect, effects.Trade))
    culture = player.culture + sum(yields.culture(table, seat, city) for city in player.cities)
    culture += sum(income.amount(table, seat, effect) for _, effect in own if isinstance(effect, effects.Culture))
    spaces = TRACK[player.track + sum(isinstance(effect, effects.CultureStep) for _, effect in own) :]
    tokens = sum(isinstance(effect, effects.Coin) and not is_full(table, seat, card, effect) for card, effect in own)
    # An army that is built in a city's outskirts can move in the same round.
    from_cities = [
        steps_apart(at, capital)
        for city in player.cities
        for at in city.outskirts
        for capital in _rival_capitals(table, seat)
    ]
    speed = movement.speed_of(table, seat, ["army"])
    top, distances = max(THRESHOLDS), [*from_cities, steps_to_rival_capital(table, seat)]
    reached: dict[Victory, bool] = {
        "culture": sum(space.culture for space in spaces) <= culture and sum(space.trade for space in spaces) <= trade,
        "tech": not research.check_space(research.rows(table, seat), top)
        and research.threshold(table, seat, top) <= trade,
        "economic": yields.coins(table, seat) + tokens + _UNFORESEEN_COINS >= COINS_TO_WIN,
        "military": any(steps is not None and steps <= speed for steps in distances),
    }
    return [victory for victory, near in reached.items() if near]


def _effects(table: Table, seat: int) -> Iterator[tuple[str, effects.Effect]]:
    """Yield the effect of each of the seat's abilities and triggers, with its component."""
    for source in powers(table, seat).sources:
        yield from ((source, ability.effect) for ability in COMPONENTS[source].abilities)
        yield from ((source, trigger.effect) for trigger in COMPONENTS[source].triggers)
