"""Trade and culture that a component gives, and those of Start of Turn that a seat gets without asking."""

from engine.model.state import Game, Table
from engine.model.vocabulary import Ability, Countable, Culture, Gain
from engine.rules import board, goods
from engine.rules.powers import powers


def _count(table: Table, seat: int, kind: Countable) -> int:
    player = table.players[seat]
    if kind == "city":
        return len(player.cities)
    if kind == "city_state":
        return len(board.controlled_city_states(table, seat))
    if kind == "unit_killed":
        return sum(unit.dead for unit in table.last_battle.units) if table.last_battle else 0
    return sum(figure.kind == kind for figure in player.figures)


def amount(table: Table, seat: int, gain: Gain) -> int:
    """Return what the gain would give the seat now."""
    total = gain.amount + sum(_count(table, seat, kind) for kind in gain.per)
    return total if gain.most is None else min(total, gain.most)


def pay(game: Game, seat: int, good: str, count: int, source: str) -> None:
    """Give the seat trade or culture, and announce its source."""
    if good == "culture":
        game.players[seat].culture += count
    else:
        goods.gain_trade(game, seat, count)
    game.tell("gained", seat=seat, amounts=[f"{count} {good}"], source=source)


def good_of(gain: Gain) -> str:
    return "culture" if isinstance(gain, Culture) else "trade"


def unclaimed(table: Table, seat: int) -> dict[str, Gain]:
    """Return the automatic gains that the seat has yet to take this turn, by their sources."""

    def is_due(source: str, ability: Ability) -> bool:
        return ability.automatic and f"{source}/{ability.timing}" not in table.players[seat].used

    return {
        source: ability.effect
        for source, ability in powers(table, seat).abilities
        if is_due(source, ability) and isinstance(ability.effect, Gain)
    }


def claim(game: Game, seat: int) -> None:
    """Give the seat its unclaimed gains, as it ends its Start of Turn or changes government (WW-50)."""
    for source, gain in unclaimed(game, seat).items():
        if count := amount(game, seat, gain):
            game.players[seat].used.append(f"{source}/start")
            pay(game, seat, good_of(gain), count, source)
