"""Draw any part of the map at any scale, for the board, close-ups, the time-lapse and the victory card."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from PIL.Image import Image

from engine.model.catalogue import FIGURES, PROGRAM
from engine.model.geometry import AT, COLUMNS, TILE, XY, Square, tile_squares
from engine.model.state import City, Table
from engine.rules import board, yields
from render.pictures import squares
from render.pictures.art import seat_sprites, terrain
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BACKGROUND, BRASS, CREAM, INK, RED, WHITE, darker, mix, seat_colour, text_colour_on
from render.pictures.map_changes import MapChanges
from render.pictures.sprite_cache import cached_sprite

_WIDEST_ON_A_PHONE = 16  # squares


class Area(NamedTuple):
    """Describes a rectangle of the map, measured in squares."""

    left: int
    top: int
    columns: int
    rows: int

    @classmethod
    def enclosing(cls, enclosed: Iterable[Square]) -> "Area":
        """Return the smallest area that contains these squares."""
        xs, ys = zip(*(XY[square] for square in enclosed), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    @property
    def first(self) -> Square:
        return AT[self.left, self.top]

    @property
    def last(self) -> Square:
        return AT[self.left + self.columns - 1, self.top + self.rows - 1]

    @property
    def is_wide(self) -> bool:
        """Whether it has more columns than a phone shows well."""
        return self.columns > _WIDEST_ON_A_PHONE

    def resized(self, columns: int, rows: int, within: "Area") -> "Area":
        """Return an area of this size around the same middle, moved and cut to stay within another."""
        columns, rows = min(columns, within.columns), min(rows, within.rows)
        left = min(max(self.left - (columns - self.columns) // 2, within.left), within.left + within.columns - columns)
        top = min(max(self.top - (rows - self.rows) // 2, within.top), within.top + within.rows - rows)
        return Area(left, top, columns, rows)

    def contains(self, square: Square) -> bool:
        x, y = XY[square]
        return 0 <= x - self.left < self.columns and 0 <= y - self.top < self.rows


def tile_corners(table: Table) -> list[Square]:
    """Return the north-west square of every tile, explored or not."""
    layout = table.ruleset.layouts[len(table.players)]
    return [*(corner for corner, _ in layout.homes), *layout.neutral]


def map_squares(table: Table) -> list[Square]:
    """Return every square of the map, explored or not."""
    return [square for corner in tile_corners(table) for square in tile_squares(corner)]


def whole_map(table: Table) -> Area:
    corners = Area.enclosing(tile_corners(table))
    return corners._replace(columns=corners.columns + TILE - 1, rows=corners.rows + TILE - 1)


@cached_sprite
def _unexplored_square(size: int, column: int, row: int) -> Image:
    """Return the part of a tile's back that covers one of its squares."""
    back = terrain.tile_back(TILE * size)
    return back.crop((column * size, row * size, (column + 1) * size, (row + 1) * size)).convert("RGB")


@cached_sprite
def _figure_stack(kind: str, seat: int, count: int, size: int) -> Image:
    """Return a figure on a transparent background, with its count if there are several."""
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


class MapPainter:
    """Draws `area` of the map with its north-west corner at `left`, `top`, in squares of `size` pixels."""

    def __init__(self, canvas: Canvas, table: Table, area: Area, left: int, top: int, size: int) -> None:
        self.canvas, self.table, self.area, self.size = canvas, table, area, size
        self.frame = Box(left, top, area.columns * size, area.rows * size)
        self.scale = size / 100
        self.visible_squares = [square for square in map_squares(table) if area.contains(square)]
        self.cities = board.cities(table)
        self.pieces = {square: piece for _, city in self.cities for square, piece in city.pieces.items()}

    def box(self, square: Square) -> Box:
        """Return the pixels that `square` covers on the canvas."""
        x, y = XY[square]
        left, top = self.frame.left + (x - self.area.left) * self.size, self.frame.top + (y - self.area.top) * self.size
        return Box(left, top, self.size, self.size)

    def box_around(self, enclosed: Iterable[Square]) -> Box:
        """Return the pixels of the smallest rectangle that holds these squares."""
        area = Area.enclosing(enclosed)
        return self.box(area.first)._replace(width=area.columns * self.size, height=area.rows * self.size)

    def point(self, square: Square, x: float = 50, y: float = 50) -> tuple[float, float]:
        """Return the canvas position of a point in `square`. `x` and `y` are hundredths of the square's side."""
        box = self.box(square)
        return box.left + x * self.scale, box.top + y * self.scale

    def draw(self, changes: MapChanges | None = None, unlabelled: Collection[Square] = ()) -> None:
        """Draw the area and all that is on it, and mark `changes`. Squares in `unlabelled` get no coordinate label."""
        self._draw_squares()
        self._tint_blockaded_squares()
        self._draw_outskirts_borders()
        self._draw_city_state_borders()
        if self.size >= squares.MIN_SIZE_FOR_DETAILS:
            self._draw_square_labels([square for square in self.visible_squares if square not in unlabelled])
        if changes:
            self._draw_move_arrows(changes)
        for seat, city in self.cities:
            if any(map(self.area.contains, city.centres)):
                self._draw_city(seat, city)
        self._draw_figures()
        self._draw_city_signs()
        if self.size >= squares.MIN_SIZE_FOR_DETAILS:
            self._draw_status_icons()
        if changes:
            self._draw_change_icons(changes)
        if self.table.battle:
            self.canvas.icon("battle_site", *self.point(self.table.battle.square, 50, 78), 48 * self.scale)

    def _draw_squares(self) -> None:
        land = self.table.land
        occupants = self.table.markers | self.table.relics | self.table.city_states | self.pieces
        occupants |= {square: "city" for _, city in self.cities for square in city.centres}
        for corner in tile_corners(self.table):
            for n, square in enumerate(tile_squares(corner)):
                if not self.area.contains(square):
                    continue
                if square in land:
                    x, y = XY[square]
                    variant = (x + 2 * y + y // 2) % terrain.VARIANT_COUNT
                    image = squares.square_sprite(
                        land[square], self.size, variant, self._land_offsets(square), occupants.get(square)
                    )
                else:
                    image = _unexplored_square(self.size, n % TILE, n // TILE)
                self.canvas.paste(image, *self.point(square))

    def _land_offsets(self, square: Square) -> tuple[tuple[int, int], ...]:
        """Return the offsets from a water square to its revealed land neighbours. A land square gets none."""
        if not board.is_water(self.table, square):
            return ()
        x, y = XY[square]
        near = {(dx, dy): AT.get((x + dx, y + dy), "") for dx, dy in (*terrain.SIDES, *terrain.CORNERS)}
        return tuple(
            offset for offset, at in near.items() if at in self.table.land and not board.is_water(self.table, at)
        )

    def _draw_outskirts_borders(self) -> None:
        for seat, city in self.cities:
            self._draw_seat_border(seat, self.box_around(city.centres).inset(-self.size))

    def _draw_city_state_borders(self) -> None:
        """Frame each controlled city-state as outskirts are framed, since it counts as a square of its capital's."""
        for seat in self.table.seats:
            for square in board.controlled_city_states(self.table, seat):
                if self.area.contains(square):
                    self._draw_seat_border(seat, self.box(square))

    def _draw_seat_border(self, seat: int, box: Box) -> None:
        width, edge = min(13, max(4, 7 * self.scale)), min(3, 2 * self.scale)
        self.canvas.panel(box, darker(seat_colour(seat), 0.75), 2 * width, width + 2 * edge)
        self.canvas.panel(box.inset(edge), seat_colour(seat), 2 * width - edge, width)

    def _draw_city(self, seat: int, city: City) -> None:
        size, box = round(1.08 * self.size), self.box_around(city.centres)
        if city.second:
            (x, y), (to_x, to_y) = XY[city.square], XY[city.second]
            image = seat_sprites.metropolis(seat, size, city.walls, ((to_x - x) * self.size, (to_y - y) * self.size))
        else:
            image = seat_sprites.city(seat, size, city.capital, city.walls)
        self.canvas.paste(image, box.centre_x, box.centre_y)

    def _draw_city_signs(self) -> None:
        """Draw each city's building program in one lower corner, and its fortification or caravan in the other."""
        size = 36 if self.size >= squares.MIN_SIZE_FOR_NAMES else 48
        for _, city in self.cities:
            if city.program and self.area.contains(city.square):
                self.canvas.icon(PROGRAM, *self.point(city.square, 16, 82), size * self.scale)
            if city.marker and self.area.contains(city.square):
                self.canvas.icon(city.marker, *self.point(city.square, 86, 82), size * self.scale)

    def _draw_square_labels(self, labelled: list[Square]) -> None:
        land, size = self.table.land, min(34, 16 * self.scale)
        for square in labelled:
            x, y = self.point(square, 13, 20)
            if square not in land:
                self.canvas.text(square, x, y, size, "#6d819c")
                continue
            kind = board.terrain(self.table, square)
            ground = terrain.TERRAIN_COLOURS[kind]
            ink = mix(ground, WHITE, 0.8) if kind in ("forest", "water") else darker(ground, 0.66)
            self.canvas.text(square, x, y, size, ink, halo=ground)

    def _tint_blockaded_squares(self) -> None:
        for seat, city in self.cities:
            for square in board.blockaded(self.table, seat, city):
                self.canvas.tint(self.box(square), darker(RED, 0.4), 0.4)

    def _draw_figures(self) -> None:
        stacks: dict[Square, Counter[tuple[str, int]]] = defaultdict(Counter)
        for seat, player in enumerate(self.table.players):
            for kind in FIGURES:
                for figure in player.figures:
                    if figure.kind == kind and self.area.contains(figure.square):
                        stacks[figure.square][kind, seat] += 1
        centres = {square for _, city in self.cities for square in city.centres}
        for square, kinds in stacks.items():
            covered = any(square in things for things in (self.pieces, centres, self.table.markers, self.table.relics))
            resource = self.size >= squares.MIN_SIZE_FOR_DETAILS and board.icons_at(self.table, square).resource
            if square in self.table.city_states:
                resource, spots = None, self._placements_by_city_state(len(kinds))
            else:
                spots = [(46, 43, 70)] if resource and len(kinds) == 1 else self._stack_placements(len(kinds), covered)
            for ((kind, seat), count), (x, y, size) in zip(kinds.items(), spots, strict=True):
                self.canvas.paste(_figure_stack(kind, seat, count, round(size * self.scale)), *self.point(square, x, y))
            if resource and kinds.total() == 1:
                x, y, size = squares.RESOURCE_PLACEMENT
                squares.draw_resource(self.canvas, resource, *self.point(square, x, y), size * self.scale)

    def _stack_placements(self, count: int, covered: bool) -> list[tuple[float, float, float]]:
        """Return each stack's x, y and size in hundredths of a square. Stacks move aside if they would hide a piece."""
        if covered and self.size >= squares.MIN_SIZE_FOR_NAMES:
            return [(77 - 30 * n, 32, 48) for n in range(count)]
        if count == 1:
            return [
                (50, 50, 90) if self.size < squares.MIN_SIZE_FOR_DETAILS else (68, 42, 68) if covered else (59, 49, 78)
            ]
        return [(28 + 45 * n / (count - 1), 52 - 16 * (n % 2), 62) for n in range(count)]

    def _placements_by_city_state(self, count: int) -> list[tuple[float, float, float]]:
        """Return placements along the square's east side. A figure may stay all game, so it must not hide the town."""
        if self.size >= squares.MIN_SIZE_FOR_NAMES:
            return [(80 - 26 * n, 35, 42) for n in range(count)]
        if count == 1:
            return [(78, 46, 54) if self.size >= squares.MIN_SIZE_FOR_DETAILS else (76, 68, 66)]
        return [(82, 28 + 42 * n / (count - 1), 50) for n in range(count)]

    def _draw_status_icons(self) -> None:
        scale = self.scale
        for seat, city in self.cities:
            for square in board.blockaded(self.table, seat, city):
                self.canvas.icon("blockade", *self.point(square, 18, 60), 32 * scale)
        for seat in self.table.seats:
            for square, receiver in yields.sent_squares(self.table, seat).items():
                if self.area.contains(square):
                    x, y = self.point(square, 66, 14)
                    self.canvas.pill(f"→{receiver}", x, y, 11 + 9 * scale, CREAM, INK, seat_colour(seat))
        for square, piece in self.pieces.items():
            if piece in self.table.obsolete:
                self.canvas.icon("obsolete", *self.point(square, 22, 48), 30 * scale)
        for square in self.table.locked:
            self.canvas.icon("lock", *self.point(square, 20, 20), 34 * scale)

    def _draw_move_arrows(self, changes: MapChanges) -> None:
        for seat, origin, target in changes.moves:
            (x, y), (to_x, to_y) = self.point(origin, 56, 48), self.point(target, 56, 48)
            reach = 1 - 27 * self.scale / math.dist((x, y), (to_x, to_y))
            tip = x + (to_x - x) * reach, y + (to_y - y) * reach
            self.canvas.arrow((x, y), tip, seat_colour(seat), 11 * self.scale, text_colour_on(seat_colour(seat)))

    def _draw_change_icons(self, changes: MapChanges) -> None:
        for square in changes.new:
            self.canvas.icon("new", *self.point(square, 86, 14), 34 * self.scale)
        for square in changes.removed:
            self.canvas.icon("removed", *self.point(square, 86, 14), 34 * self.scale)
        for square in changes.battles:
            self.canvas.icon("battle_site", *self.point(square, 17, 18), 48 * self.scale)

    def draw_coordinates(self, margin: int, size: int, follow_map_edge: bool = True) -> None:
        """Draw column letters and row numbers around the map's own edge, which may be stepped, or around the frame."""
        area, crowded = self.area, size > self.size / 2
        framed = {(area.left + x, area.top + y) for x in range(area.columns) for y in range(area.rows)}
        inside = {XY[square] for square in self.visible_squares} if follow_map_edge else framed
        for x, y in inside:
            box = self.box(AT[x, y])
            for dx, dy in terrain.SIDES:
                if (x + dx, y + dy) in inside:
                    continue
                # At an inner corner of the map a letter and a number would overlap, so they are moved apart.
                adjoining = [(u, v) for u, v in ((dy, dx), (-dy, -dx)) if (x + dx + u, y + dy + v) in inside]
                if adjoining and crowded and dy:
                    continue  # there is room only for the number
                u, v = adjoining[0] if adjoining and not crowded else (0, 0)
                reach, shift = (self.size + margin) / 2, 0.22 * self.size
                label = str(y + 1) if dx else COLUMNS[x]
                spot = box.centre_x + dx * reach - u * shift, box.centre_y + dy * reach - v * shift
                self.canvas.text(label, *spot, size, weight="Bold", align="centre")

    def draw_border(self) -> None:
        """Draw a brass border around the tiles. Call it before `draw`, which covers the lines between tiles."""
        tiles = [self.box(corner) for corner in tile_corners(self.table)]
        for grow, colour in ((7, BRASS), (3, BACKGROUND)):
            for tile in tiles:
                whole = tile._replace(width=TILE * self.size, height=TILE * self.size)
                self.canvas.panel(whole.inset(-grow), colour, grow, grow)
