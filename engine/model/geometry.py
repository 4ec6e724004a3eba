"""Squares are named as players name them: column letter, then row number ("C7"). After Z comes AA."""

import re
from functools import cache
from string import ascii_uppercase
from typing import TypeAlias

Square: TypeAlias = str

TILE = 4
_ROWS = 24
COLUMNS = (*ascii_uppercase, "AA", "AB")  # room for the largest layout of any expansion

XY: dict[Square, tuple[int, int]] = {f"{name}{y + 1}": (x, y) for y in range(_ROWS) for x, name in enumerate(COLUMNS)}
AT: dict[tuple[int, int], Square] = {xy: square for square, xy in XY.items()}
DIRECTIONS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def _shifted(square: Square, offsets: list[tuple[int, int]]) -> tuple[Square, ...]:
    x, y = XY[square]
    return tuple(AT[x + dx, y + dy] for dx, dy in offsets if (x + dx, y + dy) in AT)


_RING = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
BESIDE = {square: _shifted(square, list(DIRECTIONS.values())) for square in XY}
"""The orthogonal neighbours: where a step can go."""
AROUND = {square: _shifted(square, _RING) for square in XY}
"""All eight neighbours."""


@cache
def around_both(one: Square, other: Square) -> tuple[Square, ...]:
    """Return the squares around two that lie side by side, row by row."""
    return tuple(sorted({*AROUND[one], *AROUND[other]} - {one, other}, key=lambda square: XY[square][::-1]))


@cache
def outer_edge(squares: frozenset[Square]) -> frozenset[Square]:
    """Return those of a map's squares that lie beside what is off it, other than a hole that it encloses."""
    land, outside, reached = {XY[square] for square in squares}, {(-1, -1)}, [(-1, -1)]
    for x, y in reached:
        for xy in ((x + dx, y + dy) for dx, dy in DIRECTIONS.values()):
            if -1 <= xy[0] <= len(COLUMNS) and -1 <= xy[1] <= _ROWS and xy not in land and xy not in outside:
                outside.add(xy)
                reached.append(xy)
    return frozenset(AT[x, y] for x, y in land if any((x + dx, y + dy) in outside for dx, dy in DIRECTIONS.values()))


def distance(a: Square, b: Square) -> int:
    """Return how many squares apart the two are, counting a diagonal as one."""
    (ax, ay), (bx, by) = XY[a], XY[b]
    return max(abs(ax - bx), abs(ay - by))


@cache
def within(square: Square, most: int) -> tuple[Square, ...]:
    """Return the squares at no more than this `distance`, the square itself included."""
    return tuple(other for other in XY if distance(square, other) <= most)


def steps_apart(a: Square, b: Square) -> int:
    """Return how many orthogonal steps apart the two are on an open map."""
    (ax, ay), (bx, by) = XY[a], XY[b]
    return abs(ax - bx) + abs(ay - by)


def direction(origin: Square, neighbour: Square) -> str:
    """Return "N", "E", "S" or "W": the way from a square to its orthogonal neighbour."""
    (ax, ay), (bx, by) = XY[origin], XY[neighbour]
    return next(name for name, offset in DIRECTIONS.items() if offset == (bx - ax, by - ay))


def tile_squares(corner: Square, facing: str = "N") -> list[Square]:
    """Return the squares on which a tile's printed squares land, row by row, when its arrow points to `facing`."""
    x, y = XY[corner]
    last = TILE - 1
    offsets = [
        {"N": (c, r), "E": (last - r, c), "S": (last - c, last - r), "W": (r, last - c)}[facing]
        for r in range(TILE)
        for c in range(TILE)
    ]
    return [AT[x + dx, y + dy] for dx, dy in offsets]


def on_tile(square: Square, corner: Square) -> bool:
    """Return whether the square lies on the tile with this north-west corner."""
    (x, y), (left, top) = XY[square], XY[corner]
    return 0 <= x - left < TILE and 0 <= y - top < TILE


_TYPED = re.compile(r"([A-Z]{1,2})[ ,.-]*0?([0-9]{1,2})|0?([0-9]{1,2})[ ,.-]*([A-Z]{1,2})")


def read_square(text: str) -> Square | None:
    """Return the square that a person means by "C7", "c 7" or "7c", or None."""
    match = _TYPED.fullmatch(" ".join(text.split()).upper())
    square = match and (match[1] + match[2] if match[1] else match[4] + match[3])
    return square if square in XY else None


def read_squares(text: str) -> list[Square] | None:
    """Return the squares of a route such as "c4, c 5 > 6c", or None if any of its words is not a square."""
    words = re.findall(r"[A-Za-z]{1,2} *[0-9]+|[0-9]+ *[A-Za-z]{1,2}|[^\s,;>→-]+", text)
    squares = [square for word in words if (square := read_square(word))]
    return squares if squares and len(squares) == len(words) else None
