"""Questions about the map: terrain, cities, pieces and figures."""

from collections.abc import Container, Iterable

from engine.model.catalogue import BUILDINGS, CITY_STATES, LAND, PIECE_ICONS, UPGRADE_OF
from engine.model.components import Icons
from engine.model.geometry import BESIDE, Square, on_tile, outer_edge, tile_squares
from engine.model.messages import Refusal, cannot, no
from engine.model.state import ATTACKER, City, Figure, Table

NO_ICONS = Icons()


def terrain(table: Table, square: Square) -> str:
    return LAND[table.land[square]].terrain


def is_water(table: Table, square: Square) -> bool:
    return table.land[square][0] == "W"


def face_down_tile(table: Table, square: Square) -> Square | None:
    """Return the corner of the face-down tile that covers this square, or None."""
    for corner in table.unexplored:
        if on_tile(square, corner):
            return corner
    return None


def check_revealed(table: Table, square: Square) -> Refusal | None:
    if square in table.land:
        return None
    if face_down_tile(table, square):
        return no("EXPL-1", "no-face-down", square=square)
    return cannot("no-off-map", square=square)


def outer_edge_of(table: Table) -> frozenset[Square]:
    """Return the squares that lie beside what is off the map, other than a hole in it (FF-23)."""
    face_down = (at for corner in table.unexplored for at in tile_squares(corner))
    return outer_edge(frozenset([*table.land, *face_down]))


def check_no_relic(table: Table, square: Square) -> Refusal | None:
    """Check that no relic keeps the square from being built on or altered (WW-81)."""
    return no("WW-81", "no-relic-there", item=table.relics[square], square=square) if square in table.relics else None


def cities(table: Table) -> list[tuple[int, City]]:
    """Return every city, with its owner."""
    return [(seat, city) for seat, player in enumerate(table.players) for city in player.cities]


def city_at(table: Table, square: Square) -> tuple[int, City] | None:
    """Return the owner and the city whose centre this is, or None."""
    for seat, player in enumerate(table.players):
        for city in player.cities:
            if city.square == square or city.second == square:
                return seat, city
    return None


def city_around(table: Table, square: Square) -> tuple[int, City] | None:
    """Return the owner and the city whose outskirts hold this square, or None."""
    for seat, player in enumerate(table.players):
        for city in player.cities:
            if square in city.outskirts:
                return seat, city
    return None


def own_city(table: Table, seat: int, square: Square) -> City:
    return next(city for city in table.players[seat].cities if city.square == square)


def check_own_city(table: Table, seat: int, square: Square) -> Refusal | None:
    centres = [city.square for city in table.players[seat].cities]
    return None if square in centres else no("TERM-2", "no-not-your-city", square=square, cities=centres)


def piece_at(table: Table, square: Square) -> str | None:
    """Return the building, wonder or great person on this square, or None."""
    for player in table.players:
        for city in player.cities:
            if square in city.pieces:
                return city.pieces[square]
    return None


def icons_at(table: Table, square: Square) -> Icons:
    """Return the icons of the square, or of what covers it (TERM-3, WW-68). A centre has none (CITY-13)."""
    if square in table.city_states:
        return CITY_STATES[table.city_states[square]]
    if square in table.relics:
        return NO_ICONS
    if piece := piece_at(table, square):
        return PIECE_ICONS[piece]
    return NO_ICONS if city_at(table, square) else LAND[table.land[square]].icons


def figures_at(table: Table, seat: int, square: Square) -> list[Figure]:
    return [figure for figure in table.players[seat].figures if figure.square == square]


def is_empty(table: Table, square: Square) -> bool:
    """Return whether nothing at all is on this revealed square (WW-7)."""
    return not (
        square in table.markers
        or square in table.relics
        or square in table.city_states
        or city_at(table, square)
        or piece_at(table, square)
        or any(figure.square == square for player in table.players for figure in player.figures)
    )


def check_empty(table: Table, square: Square) -> Refusal | None:
    return None if is_empty(table, square) else no("WW-7", "no-not-empty", square=square)


def controlled_city_states(table: Table, seat: int) -> dict[Square, Icons]:
    """Return the city-states on which the seat has a figure, with their icons (WW-65)."""
    if not table.city_states:
        return {}
    held = {figure.square for figure in table.players[seat].figures}.difference(enemy_squares(table, seat))
    return {square: CITY_STATES[name] for square, name in table.city_states.items() if square in held}


def enemy_squares(table: Table, seat: int) -> dict[Square, int]:
    """Return the owner of each square that holds other seats' figures.

    An attacker holds no square until it has won (OPEN-18).
    """
    owners = {}
    for other, player in enumerate(table.players):
        if other != seat:
            contested = table.battle and square_under_attack(table, other)
            for figure in player.figures:
                if figure.square != contested:
                    owners[figure.square] = other
    return owners


def is_blockaded(table: Table, seat: int, square: Square) -> bool:
    """Return whether the square is among the seat's `enemy_squares`, without listing them all."""
    for other, player in enumerate(table.players):
        if other != seat:
            for figure in player.figures:
                if figure.square == square and square != square_under_attack(table, other):
                    return True
    return False


def square_under_attack(table: Table, seat: int) -> Square | None:
    """Return the square that the seat is attacking and has yet to win, or None."""
    battle = table.battle
    return battle.square if battle and battle.winner is None and battle.sides[ATTACKER].seat == seat else None


def blockaded(table: Table, seat: int, city: City) -> list[Square]:
    """Return the city's outskirts that hold enemy figures."""
    enemies = enemy_squares(table, seat)
    return [square for square in city.outskirts if square in enemies]


def buildings_left(table: Table, building: str) -> int:
    """Return how many markers are left. A building and its upgrade are two sides of one marker (LIMIT-2)."""
    basic = BUILDINGS[building].upgrades or building
    sides = (basic, UPGRADE_OF.get(basic))
    built = 0
    for player in table.players:
        for city in player.cities:
            for piece in city.pieces.values():
                built += piece in sides
    return BUILDINGS[basic].supply - built


def ranges(table: Table, seat: int, limit: int) -> dict[Square, int]:
    """Return the squares within `limit` of the seat's nearest figure or city centre, each with its distance."""
    player = table.players[seat]
    origins = [*(figure.square for figure in player.figures), *(at for city in player.cities for at in city.centres)]
    return ranges_from(table, origins, limit)


def is_among(table: Table, square: Square, squares: Container[Square]) -> bool:
    """Return whether the square is one of these, counting both centres of a metropolis as one (FF-60)."""
    return square in squares or bool(
        (found := city_at(table, square)) and any(at in squares for at in found[1].centres)
    )


def ranges_from(table: Table, origins: Iterable[Square], limit: int) -> dict[Square, int]:
    """Return the squares within `limit` orthogonal steps of the origins, over revealed squares, with each distance."""
    reached = dict.fromkeys(origins, 0)
    land, edge = table.land, list(reached)
    for steps in range(1, limit + 1):
        beyond = []
        for here in edge:
            for square in BESIDE[here]:
                if square not in reached and square in land:
                    reached[square] = steps
                    beyond.append(square)
        if not (edge := beyond):
            break
    return reached
