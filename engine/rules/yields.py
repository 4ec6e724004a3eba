"""What cities and seats get from the map and their components.

Each amount is the sum of its *parts*, a list of (square or component, amount), so that the number a rule uses and the
explanation a player reads are one computation.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import TypeAlias

from engine.model.catalogue import LAND, PEOPLE, PIECE_ICONS, PROGRAM, WONDERS
from engine.model.components import Icons
from engine.model.geometry import AROUND, Square
from engine.model.messages import Message, say
from engine.model.ruleset import EVERYTHING
from engine.model.state import City, Table
from engine.rules.board import controlled_city_states, enemy_squares, icons_at, is_empty, is_water, square_under_attack
from engine.rules.powers import powers, sources_of, traits

Parts: TypeAlias = list[tuple[str, int]]


_AMOUNT = itemgetter(1)
_LAND_ICONS = {code: land.icons for code, land in LAND.items()}
_WITH_COINS = {code: land.icons.coins for code, land in LAND.items() if land.icons.coins} | {
    piece: PIECE_ICONS[piece].coins for piece in EVERYTHING.pieces if PIECE_ICONS[piece].coins
}
"""The land and the pieces that show coins, with how many."""


def total(parts: Parts) -> int:
    """Return the sum of the parts. No modifier takes a yield below 0 (OPEN-7)."""
    return max(0, sum(map(_AMOUNT, parts)))


def sent_squares(table: Table, seat: int) -> dict[Square, Square]:
    """Return the city that gets each square that the seat's scouts send this turn. Each counts once (SCOUT-6)."""
    return {scout.square: scout.sending for scout in reversed(table.players[seat].figures) if scout.sending}


def _outskirts(table: Table, city: City, enemies: dict[Square, int]) -> dict[Square, Icons]:
    pieces, land = city.pieces, table.land
    return {
        square: PIECE_ICONS[pieces[square]] if square in pieces else _LAND_ICONS[land[square]]
        for square in city.outskirts
        if square not in enemies
    }


def working_squares(table: Table, seat: int, city: City) -> dict[Square, Icons]:
    """Return the squares that yield to the city, with their icons (TERM-4).

    They are its outskirts, less those blockaded or sent to another city, and the squares that scouts send to it. A
    capital's outskirts include the seat's city-states (WW-67).
    """
    squares = _outskirts(table, city, enemy_squares(table, seat))
    if city.capital and table.city_states:
        squares |= controlled_city_states(table, seat)
    for square, receiver in sent_squares(table, seat).items():
        if receiver == city.square:
            squares[square] = icons_at(table, square)
        else:
            squares.pop(square, None)
    return squares


def _production_icons(table: Table, seat: int, city: City) -> Parts:
    return [(at, icons.production) for at, icons in working_squares(table, seat, city).items() if icons.production]


def is_developed(table: Table, seat: int, city: City) -> bool:
    """Return whether the city has two or more different buildings or wonders that are not blockaded (P1)."""
    enemies = enemy_squares(table, seat)
    return len({piece for square, piece in city.pieces.items() if piece not in PEOPLE and square not in enemies}) > 1


def production_parts(table: Table, seat: int, city: City) -> Parts:
    """Return the parts of the city's production, in the order in which they are worked out (PROD-1, WW-36)."""
    parts, own = _production_icons(table, seat, city), traits(table, seat)
    if own.shared_production:
        best = max(total(_production_icons(table, seat, each)) for each in table.players[seat].cities)
        if (lent := best - total(parts)) > 0:
            parts.append((sources_of(table, seat, "shared_production")[0][0], lent))
    if city.program and parts:
        parts.append((PROGRAM, total(parts)))
    if own.developed_production and is_developed(table, seat, city):
        parts += sources_of(table, seat, "developed_production")
    if own.production:
        parts += sources_of(table, seat, "production")
    if own.coins_per_production:
        parts += _per_coins(table, seat, "coins_per_production")
    return parts + [(boost.source, boost.amount) for boost in city.boosts]


def production(table: Table, seat: int, city: City) -> int:
    return total(production_parts(table, seat, city))


def culture_parts(table: Table, seat: int, city: City) -> Parts:
    """Return the parts of what devoting the city to the arts gives (CULT-1)."""
    squares = working_squares(table, seat, city)
    parts = [(at, icons.culture) for at, icons in squares.items() if icons.culture]
    own = traits(table, seat)
    if own.culture_per_resource and (count := sum(bool(each.resource) for each in squares.values())):
        parts += [(source, rate * count) for source, rate in sources_of(table, seat, "culture_per_resource")]
    if own.developed_culture and is_developed(table, seat, city):
        parts += sources_of(table, seat, "developed_culture")
    return [("arts", len(city.centres)), *parts, *(sources_of(table, seat, "capital_culture") if city.capital else [])]


def culture(table: Table, seat: int, city: City) -> int:
    return total(culture_parts(table, seat, city))


def city_trade(table: Table, seat: int, city: City) -> int:
    return sum([icons.trade for icons in working_squares(table, seat, city).values()])


def trade_parts(table: Table, seat: int) -> Parts:
    """Return the parts of what the seat collects in a Trade phase, by city and component (TRADE-1)."""
    parts = [(city.square, city_trade(table, seat, city)) for city in table.players[seat].cities]
    if traits(table, seat).trade_per_open_water:
        outskirts = (square for city in table.players[seat].cities for square in city.outskirts)
        count = sum(is_water(table, square) and is_empty(table, square) for square in outskirts)
        parts += [(source, rate * count) for source, rate in sources_of(table, seat, "trade_per_open_water")]
    return parts + sources_of(table, seat, "trade")


def trade(table: Table, seat: int) -> int:
    return total(trade_parts(table, seat))


def coin_parts(table: Table, seat: int) -> Parts:
    """Return the parts of the seat's coins (COIN-1).

    Coins follow a scout's position, whether or not it sends its square (OPEN-4).
    """
    player, own = table.players[seat], powers(table, seat)
    enemies = enemy_squares(table, seat)
    squares: dict[Square, Icons] = {}
    for city in player.cities:
        squares |= _outskirts(table, city, enemies)
    attacked = square_under_attack(table, seat)
    for figure in player.figures:
        gathers = figure.kind == "scout" or own.traits.armies_gather or figure.square in table.city_states
        if gathers and figure.square not in squares and figure.square not in enemies and figure.square != attacked:
            squares[figure.square] = icons_at(table, figure.square)
    return [
        *((square, icons.coins) for square, icons in squares.items() if icons.coins),
        *(sources_of(table, seat, "coins") if own.traits.coins else []),
        # Tokens on a wonder count only while it works (FAQ-50).
        *((card, count) for card, count in player.tokens.items() if card not in WONDERS or card in own.sources),
    ]


def coins(table: Table, seat: int) -> int:
    return total(coin_parts(table, seat))


def might_have_coins(table: Table, needed: int) -> list[int]:
    """Return the seats that a quick upper bound does not rule out from having this many coins.

    It counts every printed coin, whatever covers or blockades it, and one under each figure that gathers.
    """
    land, anyone, seats = table.land, table.ruleset.traits, []
    armies_too = anyone.armies_gather or bool(table.city_states)
    for seat, player in enumerate(table.players):
        most = 0
        for count in player.tokens.values():
            most += count
        for city in player.cities:
            for square in city.outskirts if city.second else AROUND[city.square]:
                if land[square] in _WITH_COINS:
                    most += _WITH_COINS[land[square]]
            for piece in city.pieces.values():
                if piece in _WITH_COINS:
                    most += _WITH_COINS[piece]
        if most + len(player.figures) + anyone.coins < needed:
            continue
        for figure in player.figures:
            if armies_too or figure.kind == "scout":
                most += 1
        if most + anyone.coins >= needed and most + traits(table, seat).coins >= needed:
            seats.append(seat)
    return seats


def _per_coins(table: Table, seat: int, trait: str) -> Parts:
    return [(source, coins(table, seat) // rate) for source, rate in sources_of(table, seat, trait)]


def cards_for_coins(table: Table, seat: int) -> Parts:
    """Return the extra cards that the seat's coins give it, in the culture hand and in the battle hand."""
    return _per_coins(table, seat, "coins_per_card") if traits(table, seat).coins_per_card else []


def hand_limit(table: Table, seat: int) -> int:
    own = traits(table, seat)
    return own.hand + total(cards_for_coins(table, seat)) if own.coins_per_card else own.hand


def combat_parts(table: Table, seat: int) -> Parts:
    """Return the parts of the combat bonus that the seat has in every battle (BATTLE-8, WW-28).

    A scout never sends a combat bonus, nor takes one from its own side (SCOUT-4).
    """
    enemies = enemy_squares(table, seat)
    parts = [
        (square, PIECE_ICONS[piece].combat)
        for city in table.players[seat].cities
        for square, piece in city.pieces.items()
        if PIECE_ICONS[piece].combat and square not in enemies
    ]
    parts += [(square, icons.combat) for square, icons in controlled_city_states(table, seat).items() if icons.combat]
    return parts + sources_of(table, seat, "combat") if traits(table, seat).combat else parts


def icons_note(squares: Iterable[Icons]) -> Message:
    """Return a note of what these squares show together."""
    icons = list(squares)
    sums = {name: sum(getattr(each, name) for each in icons) for name in ("production", "trade", "culture", "coins")}
    resources = dict.fromkeys(each.resource for each in icons if each.resource)
    return say("note-amounts", amounts=[*(f"{amount} {name}" for name, amount in sums.items() if amount), *resources])
