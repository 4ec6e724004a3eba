"""Make small drawings on a 100 × 100 grid. They are drawn large and scaled down, for smooth edges."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFilter

from render.pictures.colours import INK
from render.pictures.sprite_cache import cached_sprite

Point: TypeAlias = tuple[float, float]
PenPath: TypeAlias = str | Sequence[Point]
"""A path is a list of points, or a string of them in which Q and C begin a curve as in SVG: "10,90 Q50,0 90,90"."""

TRANSPARENT = "#00000000"


def path_points(path: PenPath) -> list[Point]:
    """Return the points of a path, with each curve broken into short straight segments."""
    if not isinstance(path, str):
        return list(path)
    points: list[Point] = []
    tokens = iter(re.findall(r"([QC]?)(-?[\d.]+),(-?[\d.]+)", path))
    for curve, x, y in tokens:
        controls = [(float(x), float(y))]
        if curve:
            controls += [(float(x), float(y)) for _, x, y in (next(tokens) for _ in range(1 if curve == "Q" else 2))]
            controls = [_bezier_point([points[-1], *controls], step / 14) for step in range(1, 15)]
        points += controls
    return points


def _bezier_point(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        pairs = pairwise(controls)
        controls = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairs]
    return controls[0]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Return the point that is `radius` away from `x`, `y`, at `degrees` clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> list[Point]:
    """Return the corners of a star centred on `x`, `y`, with its tips at radius `outer` and its notches at `inner`."""
    return [polar(x, y, inner if n % 2 else outer, n * 180 / rays) for n in range(2 * rays)]


def transformed(path: PenPath, x: float, y: float, scale: float = 1, degrees: float = 0) -> list[Point]:
    """Scale a path that is drawn around 0,0, turn it clockwise, and move it to `x`, `y`."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return [(x + px * cos - py * sin, y + px * sin + py * cos) for px, py in path_points(path)]


def mirrored(path: PenPath) -> list[Point]:
    """Flip a path from left to right across the middle of the grid."""
    return [(100 - x, y) for x, y in path_points(path)]


def symmetric(half: PenPath) -> list[Point]:
    """Complete one half of an outline with its mirror image."""
    return path_points(half) + mirrored(half)[::-1]


class Pen:
    """Draws one sprite of `size` pixels. Shapes get an ink outline `outline_width` grid units wide by default."""

    def __init__(self, size: int, background: str = TRANSPARENT, outline_width: float = 2.4) -> None:
        self.size = size
        self.outline_width = outline_width
        self._oversampling = 4 if size < 130 else 3 if size < 300 else 2
        self._scale = size * self._oversampling / 100
        self._image = Image.new("RGBA", (size * self._oversampling,) * 2, background)
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, path: PenPath, fill: str, outlined: bool = True) -> None:
        """Draw a filled polygon."""
        points = path_points(path)
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], fill)
        if outlined and self.outline_width:
            self.line([*points, points[0]], INK, self.outline_width)

    def flat_shape(self, path: PenPath, fill: str) -> None:
        """Draw a filled polygon without an outline."""
        self.shape(path, fill, outlined=False)

    def shaded_shape(self, path: PenPath, fill: str, shade: PenPath, shade_fill: str) -> None:
        """Draw an outlined polygon with the part `shade` in a second colour. By convention, light is from the left."""
        points = path_points(path)
        self.flat_shape(points, fill)
        self.flat_shape(shade, shade_fill)
        self.line([*points, points[0]], INK, self.outline_width)

    def line(self, path: PenPath, colour: str = INK, width: float = 2) -> None:
        points = [(x * self._scale, y * self._scale) for x, y in path_points(path)]
        radius = width * self._scale / 2
        self._draw.line(points, colour, max(1, round(2 * radius)))
        if radius > 1:
            for x, y in points:
                self._draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius - 0.5, y + radius - 0.5), colour)

    def outlined_line(self, path: PenPath, colour: str, width: float) -> None:
        self.line(path, INK, width + 2 * self.outline_width)
        self.line(path, colour, width)

    def rect(self, left: float, top: float, right: float, bottom: float, fill: str, outlined: bool = True) -> None:
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], fill, outlined)

    def rounded_rect(self, left: float, top: float, right: float, bottom: float, radius: float, fill: str) -> None:
        corners = [side * self._scale for side in (left, top, right, bottom)]
        self._draw.rounded_rectangle(corners, radius * self._scale, fill)

    def oval(self, x: float, y: float, radius_x: float, radius_y: float, fill: str, outlined: bool = True) -> None:
        half_outline = self.outline_width / 2 if outlined else 0
        for grow, colour in ((half_outline, INK), (-half_outline, fill)) if half_outline else ((0, fill),):
            corners = (x - radius_x - grow, y - radius_y - grow, x + radius_x + grow, y + radius_y + grow)
            self._draw.ellipse([side * self._scale for side in corners], colour)

    def disc(self, x: float, y: float, radius: float, fill: str, outlined: bool = True) -> None:
        self.oval(x, y, radius, radius, fill, outlined)

    def arch(self, x: float, top: float, bottom: float, width: float, fill: str = INK, outlined: bool = False) -> None:
        """Draw a door or window with a round top, centred on `x`."""
        half = width / 2
        curve = [polar(x, top + half, half, degrees) for degrees in range(-90, 91, 15)]
        self.shape([(x - half, bottom), *curve, (x + half, bottom)], fill, outlined)

    def to_image(self, halo: str | None = None) -> Image.Image:
        """Return the drawing at its final size. A halo of the given colour makes it stand out on a busy background."""
        image = self._image
        if halo:
            blurred = image.getchannel("A").filter(ImageFilter.GaussianBlur(2.6 * self._scale))
            halo_layer = Image.new("RGBA", image.size, halo)
            halo_layer.putalpha(blurred.point([min(255, max(0, (level - 14) * 24)) for level in range(256)]))
            image = Image.alpha_composite(halo_layer, image)
        return image.reduce(self._oversampling)


DRAWINGS: dict[str, Callable[[Pen], None]] = {}


def drawing(draw: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Register a function as the drawing of the id that it is named after."""
    DRAWINGS[draw.__name__] = draw
    return draw


@cached_sprite
def sprite(name: str, size: int, halo: str | None = None) -> Image.Image:
    """Render the drawing `name` at `size` pixels. A component without a drawing of its own is shown as a monument."""
    pen = Pen(size, outline_width=2.2 if size > 60 else 3.4 if size > 34 else 5)
    DRAWINGS.get(name, DRAWINGS["monument"])(pen)
    return pen.to_image(halo)
