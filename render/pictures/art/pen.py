"""A pen for small drawings on a 100 × 100 grid, drawn large and scaled down for smooth edges."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFilter

from render.pictures.colours import INK
from render.pictures.sprite_cache import cached

Point: TypeAlias = tuple[float, float]
Path: TypeAlias = str | Sequence[Point]
"""Points, or a string of them in which Q and C begin a curve as in SVG: "10,90 Q50,0 90,90"."""

CLEAR = "#00000000"


def trace(path: Path) -> list[Point]:
    if not isinstance(path, str):
        return list(path)
    points: list[Point] = []
    given = iter(re.findall(r"([QC]?)(-?[\d.]+),(-?[\d.]+)", path))
    for curve, x, y in given:
        controls = [(float(x), float(y))]
        if curve:
            controls += [(float(x), float(y)) for _, x, y in (next(given) for _ in range(1 if curve == "Q" else 2))]
            controls = [_along([points[-1], *controls], step / 14) for step in range(1, 15)]
        points += controls
    return points


def _along(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        pairs = pairwise(controls)
        controls = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairs]
    return controls[0]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> list[Point]:
    return [polar(x, y, inner if n % 2 else outer, n * 180 / rays) for n in range(2 * rays)]


def placed(path: Path, x: float, y: float, scale: float = 1, degrees: float = 0) -> list[Point]:
    """A path drawn around 0,0, turned clockwise and moved to x,y."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return [(x + px * cos - py * sin, y + px * sin + py * cos) for px, py in trace(path)]


def mirrored(path: Path) -> list[Point]:
    return [(100 - x, y) for x, y in trace(path)]


def symmetric(half: Path) -> list[Point]:
    return trace(half) + mirrored(half)[::-1]


class Pen:
    """Shapes get an ink outline `edge` units wide, unless they ask for none."""

    def __init__(self, size: int, ground: str = CLEAR, edge: float = 2.4) -> None:
        self.size = size
        self.edge = edge
        self._zoom = 4 if size < 130 else 3 if size < 300 else 2
        self._unit = size * self._zoom / 100
        self._image = Image.new("RGBA", (size * self._zoom,) * 2, ground)
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, path: Path, fill: str, edge: bool = True) -> None:
        points = trace(path)
        self._draw.polygon([(x * self._unit, y * self._unit) for x, y in points], fill)
        if edge and self.edge:
            self.line([*points, points[0]], INK, self.edge)

    def patch(self, path: Path, fill: str) -> None:
        self.shape(path, fill, edge=False)

    def shaded(self, path: Path, fill: str, shade: Path, shade_fill: str) -> None:
        """A shape with its side away from the light, which comes from the left."""
        points = trace(path)
        self.patch(points, fill)
        self.patch(shade, shade_fill)
        self.line([*points, points[0]], INK, self.edge)

    def line(self, path: Path, colour: str = INK, width: float = 2) -> None:
        points = [(x * self._unit, y * self._unit) for x, y in trace(path)]
        radius = width * self._unit / 2
        self._draw.line(points, colour, max(1, round(2 * radius)))
        if radius > 1:
            for x, y in points:
                self._draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius - 0.5, y + radius - 0.5), colour)

    def rod(self, path: Path, colour: str, width: float) -> None:
        self.line(path, INK, width + 2 * self.edge)
        self.line(path, colour, width)

    def box(self, left: float, top: float, right: float, bottom: float, fill: str, edge: bool = True) -> None:
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], fill, edge)

    def rounded(self, left: float, top: float, right: float, bottom: float, radius: float, fill: str) -> None:
        corners = [side * self._unit for side in (left, top, right, bottom)]
        self._draw.rounded_rectangle(corners, radius * self._unit, fill)

    def oval(self, x: float, y: float, across: float, down: float, fill: str, edge: bool = True) -> None:
        rim = self.edge / 2 if edge else 0
        for grow, colour in ((rim, INK), (-rim, fill)) if rim else ((0, fill),):
            corners = (x - across - grow, y - down - grow, x + across + grow, y + down + grow)
            self._draw.ellipse([side * self._unit for side in corners], colour)

    def disc(self, x: float, y: float, radius: float, fill: str, edge: bool = True) -> None:
        self.oval(x, y, radius, radius, fill, edge)

    def arch(self, x: float, top: float, bottom: float, width: float, fill: str = INK, edge: bool = False) -> None:
        half = width / 2
        curve = [polar(x, top + half, half, degrees) for degrees in range(-90, 91, 15)]
        self.shape([(x - half, bottom), *curve, (x + half, bottom)], fill, edge)

    def done(self, halo: str | None = None) -> Image.Image:
        """The drawing at its size; a halo lifts it off a busy ground."""
        image = self._image
        if halo:
            spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(2.6 * self._unit))
            under = Image.new("RGBA", image.size, halo)
            under.putalpha(spread.point([min(255, max(0, (level - 14) * 24)) for level in range(256)]))
            image = Image.alpha_composite(under, image)
        return image.reduce(self._zoom)


DRAWINGS: dict[str, Callable[[Pen], None]] = {}


def drawing(draw: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Registers a function as the picture of the id that it is named after."""
    DRAWINGS[draw.__name__] = draw
    return draw


@cached
def sprite(name: str, size: int, halo: str | None = None) -> Image.Image:
    """A component that has no drawing of its own is shown as a monument."""
    pen = Pen(size, edge=2.2 if size > 60 else 3.4 if size > 34 else 5)
    DRAWINGS.get(name, DRAWINGS["monument"])(pen)
    return pen.done(halo)
