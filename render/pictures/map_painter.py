"""Any part of the map at any scale: the board, a close-up and a frame of the time-lapse are all drawn by this."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from PIL.Image import Image

from engine.model.catalogue import FIGURES, LAYOUTS
from engine.model.geometry import AT, TILE, XY, Square, tile_squares
from engine.model.state import Table
from engine.rules import board, yields
from render.pictures import squares
from render.pictures.art import seat_sprites, terrain
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BLOOD, BRASS, CREAM, INK, NIGHT, WHITE, darker, legible_on, mix, seat_colour
from render.pictures.map_changes import Changes
from render.pictures.sprite_cache import cached


class Area(NamedTuple):
    """In squares."""

    left: int
    top: int
    columns: int
    rows: int

    @classmethod
    def holding(cls, held: Iterable[Square]) -> "Area":
        xs, ys = zip(*(XY[square] for square in held), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def holds(self, square: Square) -> bool:
        x, y = XY[square]
        return 0 <= x - self.left < self.columns and 0 <= y - self.top < self.rows


def tile_corners(table: Table) -> list[Square]:
    layout = LAYOUTS[len(table.players)]
    return [*(corner for corner, _ in layout.homes), *layout.neutral]


def map_squares(table: Table) -> list[Square]:
    return [square for corner in tile_corners(table) for square in tile_squares(corner)]


@cached
def _face_down(size: int, column: int, row: int) -> Image:
    back = terrain.tile_back(TILE * size)
    return back.crop((column * size, row * size, (column + 1) * size, (row + 1) * size)).convert("RGB")


@cached
def _stack(kind: str, seat: int, count: int, size: int) -> Image:
    """A figure with its count, on a clear ground."""
    image = seat_sprites.figure(kind, seat, size)
    if count == 1:
        return image
    radius = round(0.24 * size)
    tag = Canvas(2 * radius, 2 * radius, WHITE)
    tag.disc(radius, radius, radius - max(1, size // 30), INK)
    tag.text(str(count), radius, radius, 1.8 * radius, WHITE, weight="Black", align="centre")
    outline = Canvas(2 * radius, 2 * radius, "black")
    outline.disc(radius, radius, radius, WHITE)
    tag.image.putalpha(outline.image.convert("L"))
    image = image.copy()
    image.alpha_composite(tag.image, (size - 2 * radius, size - 2 * radius))
    return image


class Atlas:
    """Draws `area` of the map with its north-west corner at `left`, `top`, in squares of `size` pixels."""

    def __init__(self, canvas: Canvas, table: Table, area: Area, left: int, top: int, size: int) -> None:
        self.canvas, self.table, self.area, self.size = canvas, table, area, size
        self.frame = Box(left, top, area.columns * size, area.rows * size)
        self.unit = size / 100
        self.shown = [square for square in map_squares(table) if area.holds(square)]
        self.cities = board.cities(table)
        self.pieces = {square: piece for _, city in self.cities for square, piece in city.pieces.items()}

    def box(self, square: Square) -> Box:
        x, y = XY[square]
        left, top = self.frame.left + (x - self.area.left) * self.size, self.frame.top + (y - self.area.top) * self.size
        return Box(left, top, self.size, self.size)

    def at(self, square: Square, x: float = 50, y: float = 50) -> tuple[float, float]:
        """A point of a square, in hundredths of its side."""
        box = self.box(square)
        return box.left + x * self.unit, box.top + y * self.unit

    def draw(self, changes: Changes | None = None, unnamed: Collection[Square] = ()) -> None:
        self._ground()
        self._blockades()
        self._territories()
        if self.size >= squares.DETAILED:
            self._names([square for square in self.shown if square not in unnamed])
        if changes:
            self._moves(changes)
        for seat, city in (found for found in self.cities if self.area.holds(found[1].square)):
            self.canvas.put(
                seat_sprites.city(seat, round(1.08 * self.size), city.capital, city.walls), *self.at(city.square)
            )
        self._figures()
        if self.size >= squares.DETAILED:
            self._signs()
        if changes:
            self._news(changes)
        if self.table.battle:
            self.canvas.icon("battle_site", *self.at(self.table.battle.square, 50, 78), 48 * self.unit)

    def _ground(self) -> None:
        land = self.table.land
        covers = self.table.markers | self.pieces | {city.square: "city" for _, city in self.cities}
        for corner in tile_corners(self.table):
            for n, square in enumerate(tile_squares(corner)):
                if not self.area.holds(square):
                    continue
                if square in land:
                    x, y = XY[square]
                    variant = (x + 2 * y + y // 2) % terrain.VARIANTS
                    image = squares.square(land[square], self.size, variant, self._coast(square), covers.get(square))
                else:
                    image = _face_down(self.size, n % TILE, n // TILE)
                self.canvas.put(image, *self.at(square))

    def _coast(self, square: Square) -> tuple[tuple[int, int], ...]:
        if not board.is_water(self.table, square):
            return ()
        x, y = XY[square]
        near = {(dx, dy): AT.get((x + dx, y + dy), "") for dx, dy in (*terrain.SIDES, *terrain.CORNERS)}
        return tuple(way for way, at in near.items() if at in self.table.land and not board.is_water(self.table, at))

    def _territories(self) -> None:
        unit = self.unit
        width, edge = min(13, max(4, 7 * unit)), min(3, 2 * unit)
        for seat, city in self.cities:
            outskirts = self.box(city.square).inset(-self.size)
            self.canvas.panel(outskirts, darker(seat_colour(seat), 0.75), 2 * width, width + 2 * edge)
            self.canvas.panel(outskirts.inset(edge), seat_colour(seat), 2 * width - edge, width)

    def _names(self, named: list[Square]) -> None:
        land, size = self.table.land, min(34, 16 * self.unit)
        for square in named:
            x, y = self.at(square, 13, 20)
            if square not in land:
                self.canvas.text(square, x, y, size, "#6d819c")
                continue
            kind = board.terrain(self.table, square)
            ground = terrain.GROUNDS[kind]
            ink = mix(ground, WHITE, 0.8) if kind in ("forest", "water") else darker(ground, 0.66)
            self.canvas.text(square, x, y, size, ink, halo=ground)

    def _blockades(self) -> None:
        for seat, city in self.cities:
            for square in board.blockaded(self.table, seat, city):
                self.canvas.veil(self.box(square), darker(BLOOD, 0.4), 0.4)

    def _figures(self) -> None:
        stacks: dict[Square, Counter[tuple[str, int]]] = defaultdict(Counter)
        for seat, player in enumerate(self.table.players):
            for kind in FIGURES:
                for figure in player.figures:
                    if figure.kind == kind and self.area.holds(figure.square):
                        stacks[figure.square][kind, seat] += 1
        centres = {city.square for _, city in self.cities}
        for square, kinds in stacks.items():
            covered = square in self.pieces or square in centres or square in self.table.markers
            resource = self.size >= squares.DETAILED and board.icons_at(self.table, square).resource
            spots = [(46, 43, 70)] if resource and len(kinds) == 1 else self._spots(len(kinds), covered)
            for ((kind, seat), count), (x, y, size) in zip(kinds.items(), spots, strict=True):
                self.canvas.put(_stack(kind, seat, count, round(size * self.unit)), *self.at(square, x, y))
            if resource and kinds.total() == 1:
                x, y, size = squares.RESOURCE_SPOT
                squares.draw_resource(self.canvas, resource, *self.at(square, x, y), size * self.unit)

    def _spots(self, count: int, covered: bool) -> list[tuple[float, float, float]]:
        """Where each stack stands and how large: to one side, if there is something to see beneath."""
        if covered and self.size >= squares.LABELLED:
            return [(77 - 30 * n, 32, 48) for n in range(count)]
        if count == 1:
            return [(50, 50, 90) if self.size < squares.DETAILED else (68, 42, 68) if covered else (59, 49, 78)]
        return [(28 + 45 * n / (count - 1), 52 - 16 * (n % 2), 62) for n in range(count)]

    def _signs(self) -> None:
        unit = self.unit
        for seat, city in self.cities:
            for square in board.blockaded(self.table, seat, city):
                self.canvas.icon("blockade", *self.at(square, 18, 60), 32 * unit)
        for seat in self.table.seats:
            for square, receiver in yields.sent_squares(self.table, seat).items():
                if self.area.holds(square):
                    x, y = self.at(square, 66, 14)
                    self.canvas.pill(f"→{receiver}", x, y, 11 + 9 * unit, CREAM, INK, seat_colour(seat))
        for square, piece in self.pieces.items():
            if piece in self.table.obsolete:
                self.canvas.icon("obsolete", *self.at(square, 22, 48), 30 * unit)
        for square in self.table.locked:
            self.canvas.icon("lock", *self.at(square, 20, 20), 34 * unit)

    def _moves(self, changes: Changes) -> None:
        for seat, origin, target in changes.moves:
            (x, y), (to_x, to_y) = self.at(origin, 56, 48), self.at(target, 56, 48)
            reach = 1 - 27 * self.unit / math.dist((x, y), (to_x, to_y))
            tip = x + (to_x - x) * reach, y + (to_y - y) * reach
            self.canvas.arrow((x, y), tip, seat_colour(seat), 11 * self.unit, legible_on(seat_colour(seat)))

    def _news(self, changes: Changes) -> None:
        for square in changes.new:
            self.canvas.icon("new", *self.at(square, 86, 14), 34 * self.unit)
        for square in changes.removed:
            self.canvas.icon("removed", *self.at(square, 86, 14), 34 * self.unit)
        for square in changes.battles:
            self.canvas.icon("battle_site", *self.at(square, 17, 18), 48 * self.unit)

    def coordinates(self, margin: int, size: int, stepped: bool = True) -> None:
        """Letters and numbers along the frame, or along the map's own edge where that is stepped."""
        area = self.area
        framed = {(area.left + x, area.top + y) for x in range(area.columns) for y in range(area.rows)}
        inside = {XY[square] for square in self.shown} if stepped else framed
        for x, y in inside:
            box = self.box(AT[x, y])
            for dx, dy in terrain.SIDES:
                if (x + dx, y + dy) in inside:
                    continue
                # In the angle of a step a letter and a number share one place, and each backs away from the other.
                wall = [(u, v) for u, v in ((dy, dx), (-dy, -dx)) if (x + dx + u, y + dy + v) in inside]
                u, v = wall[0] if wall else (0, 0)
                reach, shift = (self.size + margin) / 2, 0.22 * self.size
                label = AT[x, y][1:] if dx else AT[x, y][0]
                spot = box.x + dx * reach - u * shift, box.y + dy * reach - v * shift
                self.canvas.text(label, *spot, size, weight="Bold", align="centre")

    def rim(self) -> None:
        """A brass edge round the tiles. It goes down before them."""
        tiles = [self.box(corner) for corner in tile_corners(self.table)]
        for grow, colour in ((7, BRASS), (3, NIGHT)):
            for tile in tiles:
                whole = tile._replace(width=TILE * self.size, height=TILE * self.size)
                self.canvas.panel(whole.inset(-grow), colour, grow, grow)
