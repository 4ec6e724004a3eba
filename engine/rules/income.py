"""Trade and culture that a component gives, and those of Start of Turn that a seat gets without asking."""

from engine.model.catalogue import BUILDINGS, PERSON_CARDS
from engine.model.state import Game, Table
from engine.model.vocabulary import Ability, Countable, Culture, Gain, Trade
from engine.rules import board, goods, yields
from engine.rules.powers import figures_left, powers, traits, turn_up, volunteers


def _count(table: Table, seat: int, kind: Countable) -> int:
    player = table.players[seat]
    if kind == "city":
        return len(player.cities)
    if kind == "city_state":
        return len(board.controlled_city_states(table, seat))
    if kind == "unit_killed":
        battle = table.last_battle
        return (
            sum([*(unit.dead for unit in battle.units), *(len(side.given_up) for side in battle.sides)])
            if battle
            else 0
        )
    if kind == "unbuilt_army":
        return figures_left(table, seat, "army")
    if kind == "building":
        return sum(city.walls + sum(piece in BUILDINGS for piece in city.pieces.values()) for city in player.cities)
    if kind == "coin":
        return yields.coins(table, seat)
    if kind == "counter":
        return sum(player.counters.values())
    return sum(figure.kind == kind for figure in player.figures)


def amount(table: Table, seat: int, gain: Gain) -> int:
    """Return what the gain would give the seat now."""
    total = gain.amount + gain.each * (sum(_count(table, seat, kind) for kind in gain.per) // gain.every)
    return total if gain.most is None else min(total, gain.most)


def pay(game: Game, seat: int, good: str, count: int, source: str) -> None:
    """Give the seat trade or culture, and announce its source."""
    if good == "culture":
        game.players[seat].culture += count
    else:
        goods.gain_trade(game, seat, count)
    game.tell("gained", seat=seat, amounts=[f"{count} {good}"], source=source)


def goods_of(gain: Gain) -> tuple[str, ...]:
    return ("culture",) if isinstance(gain, Culture) else ("trade",) if isinstance(gain, Trade) else goods.COUNTED


def for_payment(table: Table, seat: int, paid: list[str]) -> int:
    """Return the culture that the seat gets for spending these things (FF-6, FF-44)."""
    rate = traits(table, seat).culture_per_payment
    return (min(rate, 1) if table.variants.advanced_arabia else rate) * sum(map(goods.is_resource, paid))


def take_back_for_payment(game: Game, seat: int, returned: list[str]) -> None:
    """Take back the culture that was given for things which have now been returned."""
    player = game.players[seat]
    player.culture = max(0, player.culture - for_payment(game, seat, returned))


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
    for card in volunteers(game, seat):
        gains = (ability.effect for ability in PERSON_CARDS[card].abilities if ability.automatic)
        if any(isinstance(gain, Gain) and amount(game, seat, gain) for gain in gains):
            turn_up(game, seat, card)
    for source, gain in unclaimed(game, seat).items():
        if count := amount(game, seat, gain):
            game.players[seat].used.append(f"{source}/start")
            for good in goods_of(gain):
                pay(game, seat, good, count, source)
