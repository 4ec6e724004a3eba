"""What stands where."""

from collections import deque

from engine.model.catalogue import BUILDINGS, LAND, PIECE_ICONS, Icons
from engine.model.geometry import AROUND, BESIDE, Square, on_tile
from engine.model.messages import Refusal, cannot, no
from engine.model.state import ATTACKER, City, Figure, Table

NO_ICONS = Icons()


def terrain(table: Table, square: Square) -> str:
    return LAND[table.land[square]].terrain


def is_water(table: Table, square: Square) -> bool:
    return table.land[square][0] == "W"


def face_down_tile(table: Table, square: Square) -> Square | None:
    """The corner of the face-down tile that covers this square."""
    return next((corner for corner in table.unexplored if on_tile(square, corner)), None)


def check_revealed(table: Table, square: Square) -> Refusal | None:
    if square in table.land:
        return None
    if face_down_tile(table, square):
        return no("EXPL-1", "no-face-down", square=square)
    return cannot("no-off-map", square=square)


def cities(table: Table) -> list[tuple[int, City]]:
    return [(seat, city) for seat, player in enumerate(table.players) for city in player.cities]


def city_at(table: Table, square: Square) -> tuple[int, City] | None:
    """The city whose centre this is, with its owner."""
    for seat, player in enumerate(table.players):
        for city in player.cities:
            if city.square == square:
                return seat, city
    return None


def city_around(table: Table, square: Square) -> tuple[int, City] | None:
    """The city whose outskirts hold this square, with its owner."""
    neighbours = AROUND[square]
    for seat, player in enumerate(table.players):
        for city in player.cities:
            if city.square in neighbours:
                return seat, city
    return None


def own_city(table: Table, seat: int, square: Square) -> City:
    return next(city for city in table.players[seat].cities if city.square == square)


def check_own_city(table: Table, seat: int, square: Square) -> Refusal | None:
    centres = [city.square for city in table.players[seat].cities]
    return None if square in centres else no("TERM-2", "no-not-your-city", square=square, cities=centres)


def piece_at(table: Table, square: Square) -> str | None:
    found = city_around(table, square)
    return found[1].pieces.get(square) if found else None


def icons_at(table: Table, square: Square) -> Icons:
    """TERM-3, and CITY-13: a centre yields nothing."""
    if piece := piece_at(table, square):
        return PIECE_ICONS[piece]
    return NO_ICONS if city_at(table, square) else LAND[table.land[square]].icons


def figures_at(table: Table, seat: int, square: Square) -> list[Figure]:
    return [figure for figure in table.players[seat].figures if figure.square == square]


def enemy_squares(table: Table, seat: int) -> dict[Square, int]:
    """Where other seats have figures, and whose. An attacker holds no square until it has won (OPEN-18)."""
    battle = table.battle
    attacker = battle.sides[ATTACKER].seat if battle and battle.winner is None else None
    contested = battle.square if battle else None
    return {
        figure.square: other
        for other, player in enumerate(table.players)
        if other != seat
        for figure in player.figures
        if other != attacker or figure.square != contested
    }


def blockaded(table: Table, seat: int, city: City) -> list[Square]:
    enemies = enemy_squares(table, seat)
    return [square for square in AROUND[city.square] if square in enemies]


def buildings_left(table: Table, building: str) -> int:
    """LIMIT-2: a building and its upgrade are two sides of one marker."""
    basic = BUILDINGS[building].upgrades or building
    built = sum(
        piece == basic or (piece in BUILDINGS and BUILDINGS[piece].upgrades == basic)
        for player in table.players
        for city in player.cities
        for piece in city.pieces.values()
    )
    return BUILDINGS[basic].supply - built


def ranges(table: Table, seat: int, limit: int) -> dict[Square, int]:
    """Orthogonal steps over revealed squares from the seat's nearest figure or city centre, up to `limit`."""
    player = table.players[seat]
    reached = {figure.square: 0 for figure in player.figures} | {city.square: 0 for city in player.cities}
    queue = deque(reached)
    while queue and reached[queue[0]] < limit:
        here = queue.popleft()
        for square in BESIDE[here]:
            if square in table.land and square not in reached:
                reached[square] = reached[here] + 1
                queue.append(square)
    return reached
