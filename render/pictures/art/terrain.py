"""Draw the terrain. Each kind has its own scenery and lightness, and a few variants so that the map looks varied."""

import math
from collections.abc import Callable
from random import Random

from PIL.Image import Image

from render.pictures.art.icons import compass_rose
from render.pictures.art.pen import Pen, Point, polar, transformed
from render.pictures.colours import BACKGROUND, BRASS, WHITE, darker, lighter, mix
from render.pictures.sprite_cache import cached_sprite

TERRAIN_COLOURS = {
    "grassland": "#a9c968",
    "forest": "#5c9651",
    "mountain": "#a2968c",
    "desert": "#efd594",
    "water": "#4d9fbd",
}
VARIANT_COUNT = 4
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def _scatter(rng: Random, spots: list[Point], jitter: float) -> list[Point]:
    """Shift the spots at random, perhaps mirror them, and return them in drawing order, from back to front."""
    flip = rng.random() < 0.5
    moved = [
        ((100 - x if flip else x) + rng.uniform(-jitter, jitter), y + rng.uniform(-jitter, jitter)) for x, y in spots
    ]
    return sorted(moved, key=lambda spot: spot[1])


def _grassland(pen: Pen, rng: Random, built_on: bool) -> None:
    green = TERRAIN_COLOURS["grassland"]
    for x, y in _scatter(rng, [(38, 42), (62, 74)], 5):
        pen.flat_shape(transformed("-30,0 Q-4,-26 30,0 Q0,5 -30,0", x, y), lighter(green, 0.17))
    for x, y in _scatter(rng, [(72, 26), (22, 58), (54, 52), (82, 60), (36, 86)], 5):
        for blade in ("0,0 Q-1,-4 -5,-7", "0,0 0,-9", "0,0 Q1,-4 5,-7"):
            pen.line(transformed(blade, x, y), "#77a344", 1.7)
    for x, y in _scatter(rng, [(46, 22), (70, 86), (14, 40)], 6):
        pen.disc(x, y, 1.6, "#fff8d8")


def _forest(pen: Pen, rng: Random, built_on: bool) -> None:
    spots: list[Point] = [(48, 38), (78, 42), (20, 60), (60, 64), (38, 76), (80, 86)]
    for x, y in _scatter(rng, [(14, 58), (86, 52)] if built_on else spots, 3):
        scale = rng.uniform(0.9, 1.08) * (0.8 if built_on else 1)
        pen.oval(x + 3, y + 3, 13 * scale, 4, darker(TERRAIN_COLOURS["forest"], 0.16))
        pen.line([(x, y - 4), (x, y + 3)], "#54381f", 3.6)
        if rng.random() < 0.7:
            half = "0,-34 8,-22 5,-22 12,-11 8,-11 15,-1 0,-1"
            pen.flat_shape([(2 * x - px, py) for px, py in transformed(half, x, y, scale)], "#357a45")
            pen.flat_shape(transformed(half, x, y, scale), "#215a38")
        else:
            pen.disc(x, y - 14 * scale, 13 * scale, "#2c6b3b")
            pen.disc(x - 2.5, y - 16.5 * scale, 9.5 * scale, "#7db554")


def _mountain(pen: Pen, rng: Random, built_on: bool) -> None:
    peaks = [(82, 52), (20, 68)] if built_on else _scatter(rng, [(72, 66), (26, 70), (52, 84)], 3)
    for (x, y), scale in zip(peaks, (0.46, 0.5) if built_on else (0.72, 0.6, rng.uniform(0.95, 1.08)), strict=False):
        pen.flat_shape(transformed("-36,0 -19,-27 -15,-28 0,-58 13,-36 17,-35 38,0 Q0,6 -36,0", x, y, scale), "#c4b9ad")
        pen.flat_shape(transformed("0,-58 13,-36 17,-35 38,0 Q22,3 4,3 8,-14 -1,-28 3,-40", x, y, scale), "#6c6267")
        pen.flat_shape(transformed("0,-58 -11,-36 -5,-39 0,-33 3,-40", x, y, scale), WHITE)
        pen.flat_shape(transformed("0,-58 3,-40 0,-33 7,-39 13,-36", x, y, scale), "#cdd5e2")


def _desert(pen: Pen, rng: Random, built_on: bool) -> None:
    for x, y in _scatter(rng, [(62, 36), (36, 58), (62, 82)], 4):
        pen.flat_shape(transformed("-32,2 Q-14,-4 0,-17 Q14,-4 31,2", x, y), "#f9e8b8")
        pen.flat_shape(transformed("0,-17 Q14,-4 31,2 Q10,5 -6,2 Q6,-5 0,-17", x, y), "#d6ad62")
    for x, y in _scatter(rng, [(16, 34), (84, 58), (88, 54), (22, 80)], 4):
        pen.disc(x, y, 1.2, "#c79c55")


def _water(pen: Pen, rng: Random, built_on: bool) -> None:
    for x, y in _scatter(rng, [(60, 30), (36, 50), (64, 70)], 4):
        pen.line(transformed("-15,0 Q-9,4 -5,-3 Q0,5 5,-3 Q9,4 15,0", x, y), "#a9dbe6", 2.1)


_SCENERY: dict[str, Callable[[Pen, Random, bool], None]] = {
    "grassland": _grassland,
    "forest": _forest,
    "mountain": _mountain,
    "desert": _desert,
    "water": _water,
}


@cached_sprite
def ground(terrain: str, size: int, variant: int = 0, built_on: bool = False) -> Image:
    """Return one square of terrain. If it is `built_on`, trees and peaks keep to the sides."""
    pen = Pen(size, TERRAIN_COLOURS[terrain], outline_width=0)
    _SCENERY[terrain](pen, Random(f"{terrain}{variant}"), built_on)
    return pen.to_image()


@cached_sprite
def shore(size: int, land_offsets: tuple[tuple[int, int], ...]) -> Image:
    """Return the beach and shallows to lay over a water square that has land at these offsets."""
    pen = Pen(size, outline_width=0)
    for depth, fill in ((15, "#66b6cb"), (8.6, "#e9f7f5"), (6.4, "#e6d3a0")):
        for turn, (side, corner) in enumerate(zip(SIDES, CORNERS, strict=True)):
            # The wave is level at both ends, so a coast runs on unbroken into the next square.
            coast = [(x, depth - 50 + 1.7 * math.sin(x * math.pi / 25)) for x in range(-50, 51, 2)]
            if side in land_offsets:
                pen.flat_shape(transformed([(-50, -51), *coast, (50, -51)], 50, 50, 1, 90 * turn), fill)
            if side in land_offsets and SIDES[turn - 1] in land_offsets:
                bay = [polar(depth - 34, depth - 34, 17, degrees) for degrees in range(270, 361, 10)]
                pen.flat_shape(transformed([(-50, -50), *bay], 50, 50, 1, 90 * turn), fill)
            elif corner in land_offsets:
                pen.disc(50 + 50 * corner[0], 50 + 50 * corner[1], depth, fill)
    return pen.to_image()


@cached_sprite
def tile_back(size: int) -> Image:
    """Return the back of an unexplored tile, which shows grid lines and a compass rose."""
    paper = "#2e4057"
    pen = Pen(size, BACKGROUND, outline_width=0)
    pen.rounded_rect(0.6, 0.6, 99.4, 99.4, 2, paper)
    for along in (25, 50, 75):
        pen.line([(along, 1), (along, 99)], lighter(paper, 0.07), 0.4)
        pen.line([(1, along), (99, along)], lighter(paper, 0.07), 0.4)
    for degrees in range(0, 360, 15):
        pen.line([polar(50, 50, 20, degrees), polar(50, 50, 30 if degrees % 45 else 38, degrees)], "#41556e", 0.35)
    compass_rose(pen, mix(paper, BRASS, 0.6), mix(paper, BRASS, 0.28), 24)
    return pen.to_image()
