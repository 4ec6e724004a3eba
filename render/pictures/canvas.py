"""A picture under way. Sprites and lines of text are placed by their middle."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.pictures import text_layout
from render.pictures.art import sprite
from render.pictures.art.pen import Point
from render.pictures.colours import BRASS, CREAM, INK, MIST, NIGHT, RULE
from render.pictures.sprite_cache import cached
from render.pictures.text_layout import Weight

WIDTH = 1120
"""Of a page: twice what a chat shows."""
MARGIN = 28
HEADER = 104
LEADING = 1.18


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.left + n * (width + gap), self.top, width, self.height) for n in range(count)]


def grid(top: float, count: int, columns: int, height: float, gap: float = 12, page: int = WIDTH) -> list[Box]:
    """Boxes across the page, row by row."""
    rows = (Box(MARGIN, top + row * (height + gap), page - 2 * MARGIN, height) for row in range(count))
    return [box for row in rows for box in row.columns(columns, gap)][:count]


@cached
def _ring(radius: int, thickness: int) -> Image.Image:
    image = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(image).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), None, 255, 4 * thickness)
    return image.reduce(4)


@cached
def _veil(width: int, height: int, strength: float) -> Image.Image:
    return Image.new("L", (width, height), round(255 * strength))


class Canvas:
    def __init__(self, width: int, height: int, ground: str = NIGHT) -> None:
        self.image = Image.new("RGB", (width, height), ground)

    def cut(self, height: float) -> Image.Image:
        """For a page that was begun longer than it could need."""
        return self.image.crop((0, 0, self.image.width, round(height)))

    def put(self, image: Image.Image, x: float, y: float) -> None:
        corner = round(x - image.width / 2), round(y - image.height / 2)
        self.image.paste(image, corner, image if image.mode == "RGBA" else None)

    def icon(self, name: str, x: float, y: float, size: float, halo: str | None = None) -> None:
        self.put(sprite(name, round(size), halo), x, y)

    def fill(self, box: Box, colour: str) -> None:
        self.image.paste(colour, (round(box.left), round(box.top), round(box.right), round(box.bottom)))

    def veil(self, box: Box, colour: str, strength: float) -> None:
        veil = _veil(round(box.width), round(box.height), strength)
        self.image.paste(colour, (round(box.left), round(box.top)), veil)

    def panel(self, box: Box, colour: str, radius: float = 14, thickness: float | None = None) -> None:
        """A rounded rectangle; with a thickness, only its outline."""
        left, top, right, bottom = map(round, (box.left, box.top, box.right, box.bottom))
        r = max(1, min(round(radius), (right - left) // 2, (bottom - top) // 2))
        t = r if thickness is None else max(1, min(r, round(thickness)))
        ring = _ring(r, t)
        for x, u in ((left, 0), (right - r, r)):
            for y, v in ((top, 0), (bottom - r, r)):
                self.image.paste(colour, (x, y), ring.crop((u, v, u + r, v + r)))
        self.image.paste(colour, (left + r, top, right - r, top + t))
        self.image.paste(colour, (left + r, bottom - t, right - r, bottom))
        self.image.paste(colour, (left, top + r, right if thickness is None else left + t, bottom - r))
        self.image.paste(colour, (right - t, top + r, right, bottom - r))

    def banded(self, box: Box, colour: str, band: str, height: float, radius: float = 14) -> None:
        """A card with a coloured band across its head."""
        self.panel(box._replace(top=box.top + 2, height=box.height - 2), colour, radius)
        self.panel(box._replace(height=height), band, radius)
        self.fill(Box(box.left, box.top + height / 2, box.width, height / 2), band)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        r = round(radius)
        self.image.paste(colour, (round(x) - r, round(y) - r), _ring(r, r))

    def stroke(self, points: Sequence[Point], colour: str, width: float, closed: bool = False) -> None:
        """A smooth line with round ends; a closed one is filled."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = int(min(xs) - width), int(min(ys) - width)
        size = math.ceil(max(xs) + width) - left, math.ceil(max(ys) + width) - top
        zoom = 2 if size[0] * size[1] > 20_000 else 3
        shape = Image.new("L", (size[0] * zoom, size[1] * zoom))
        draw = ImageDraw.Draw(shape)
        path = [((x - left) * zoom, (y - top) * zoom) for x, y in points]
        if closed:
            draw.polygon(path, 255)
        draw.line(path + path[:1] * closed, 255, round(width * zoom))
        for point in path:
            draw.circle(point, width * zoom / 2 - 0.5, 255)
        self.image.paste(colour, (left, top), shape.reduce(zoom))

    def arrow(self, start: Point, tip: Point, colour: str, width: float, edge: str | None = INK) -> None:
        length = math.dist(start, tip)
        dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
        neck = length - 2.4 * width
        half = [(0, 0.3 * width), (neck, 0.5 * width), (neck, 1.4 * width)]
        outline = [*half, (length, 0), *((along, -across) for along, across in reversed(half))]
        points = [(start[0] + a * dx - b * dy, start[1] + a * dy + b * dx) for a, b in outline]
        if edge:
            self.stroke(points, edge, 1 + width / 2, closed=True)
        self.stroke(points, colour, 1, closed=True)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = CREAM,
        *,
        weight: Weight = "Semibold",
        align: Literal["left", "centre", "right"] = "left",
        width: float = math.inf,
        halo: str | None = None,
    ) -> float:
        """One line, shrunk and then cut to `width`. Returns how wide it came out."""
        text, size = text_layout.fit(text, round(size), weight, width)
        length = text_layout.measure(text, size, weight)
        left = x - {"left": 0, "centre": length / 2, "right": length}[align] - text_layout.margin(size)
        for ink, spread in ((halo, max(2, size // 10)), (colour, 0)):
            if ink:
                mask = text_layout.mask(text, size, weight, spread)
                self.image.paste(ink, (round(left), round(y - mask.height / 2)), mask)
        return length

    def paragraph(
        self,
        text: str,
        box: Box,
        size: int,
        colour: str = INK,
        *,
        weight: Weight = "Regular",
        middle: bool = False,
        centred: bool = False,
    ) -> None:
        """Wrapped, and shrunk until all of it is in the box. `middle` centres it down the box, `centred` both ways."""
        while size > 10 and (
            paragraph_height(text, box.width, size, weight) > box.height
            or any(
                text_layout.measure(line, size, weight) > box.width
                for line in text_layout.wrap(text, size, weight, box.width)
            )
        ):
            size -= 1
        lines = text_layout.wrap(text, size, weight, box.width)
        top = box.y - len(lines) * size * LEADING / 2 if middle or centred else box.top
        for n, line in enumerate(lines):
            x, y = box.x if centred else box.left, top + (n + 0.5) * size * LEADING
            self.text(line, x, y, size, colour, weight=weight, align="centre" if centred else "left")

    def pill(self, text: str, x: float, y: float, size: float, ground: str, ink: str, edge: str | None = None) -> None:
        """A short label on a ground of its own; round, if it is one digit."""
        width, height = max(1.25 * size, text_layout.measure(text, round(size), "Bold") + 0.6 * size), 1.25 * size
        box = Box(x - width / 2, y - height / 2, width, height)
        if edge:
            self.panel(box.inset(-max(2, size / 12)), edge, height)
        self.panel(box, ground, height)
        self.text(text, x, y, size, ink, weight="Bold", align="centre")

    def amount(self, icon: str, text: str, x: float, y: float, size: float, colour: str = INK) -> float:
        """An icon and its number, from x rightwards. Returns their width."""
        self.icon(icon, x + 0.6 * size, y, 1.2 * size)
        return 1.3 * size + self.text(text, x + 1.3 * size, y, size, colour, weight="Bold")

    def header(self, title: str, aside: str = "") -> None:
        right = self.image.width - MARGIN
        used = self.text(aside, right, 54, 32, MIST, align="right", width=0.5 * right)
        self.text(title, MARGIN, 50, 52, weight="Black", width=right - MARGIN - used - 24)
        self.fill(Box(MARGIN, HEADER - 16, right - MARGIN, 3), BRASS)

    def section(self, title: str, top: float, aside: str = "") -> float:
        """A heading with a rule. Returns where its content begins."""
        right = self.image.width - MARGIN
        left = MARGIN + self.text(title.upper(), MARGIN, top + 34, 29, BRASS, weight="Bold", width=520) + 16
        used = self.text(aside, right, top + 34, 26, MIST, align="right", width=right - left - 40)
        self.fill(Box(left, top + 34, right - left - (used + 16 if aside else 0), 2), RULE)
        return top + 62


def paragraph_height(text: str, width: float, size: int, weight: Weight = "Regular") -> float:
    return len(text_layout.wrap(text, size, weight, width)) * size * LEADING
