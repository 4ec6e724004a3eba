"""Draw sprites, shapes and text on an image. Lengths are in pixels, and a sprite is placed by its centre."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.pictures import text_layout
from render.pictures.art import sprite
from render.pictures.art.pen import Point
from render.pictures.colours import BACKGROUND, BRASS, CREAM, DIVIDER, INK, MUTED_TEXT
from render.pictures.sprite_cache import cached_sprite
from render.pictures.text_layout import Weight

PAGE_WIDTH = 1120
"""A page is twice as wide as a chat shows it."""
MARGIN = 28
HEADER_HEIGHT = 104
LINE_SPACING = 1.18
_SMALL_PANEL_PIXELS = 200 * 200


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
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        """Return this box shrunk by `by` on every side. A negative amount grows it."""
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Split this box into `count` equal columns, `gap` apart."""
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.left + n * (width + gap), self.top, width, self.height) for n in range(count)]


def grid(
    top: float, count: int, columns: int, height: float, gap: float = 12, page_width: int = PAGE_WIDTH
) -> list[Box]:
    """Return `count` boxes that fill the page between its margins, row by row from `top`."""
    rows = (Box(MARGIN, top + row * (height + gap), page_width - 2 * MARGIN, height) for row in range(count))
    return [box for row in rows for box in row.columns(columns, gap)][:count]


@cached_sprite
def _ring_mask(radius: int, thickness: int) -> Image.Image:
    image = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(image).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), None, 255, 4 * thickness)
    return image.reduce(4)


@cached_sprite
def _uniform_mask(width: int, height: int, opacity: float) -> Image.Image:
    return Image.new("L", (width, height), round(255 * opacity))


def _draw_panel(
    image: Image.Image, colour: str, edges: tuple[int, int, int, int], corner: int, border: int, filled: bool
) -> None:
    left, top, right, bottom = edges
    ring = _ring_mask(corner, border)
    for x, u in ((left, 0), (right - corner, corner)):
        for y, v in ((top, 0), (bottom - corner, corner)):
            image.paste(colour, (x, y), ring.crop((u, v, u + corner, v + corner)))
    image.paste(colour, (left + corner, top, right - corner, top + border))
    image.paste(colour, (left + corner, bottom - border, right - corner, bottom))
    image.paste(colour, (left, top + corner, right if filled else left + border, bottom - corner))
    image.paste(colour, (right - border, top + corner, right, bottom - corner))


@cached_sprite
def _panel_mask(width: int, height: int, corner: int, border: int, filled: bool) -> Image.Image:
    """Return a small panel's shape. Pasting it takes one call into Pillow, where drawing it takes twelve."""
    mask = Image.new("L", (width, height))
    _draw_panel(mask, "white", (0, 0, width, height), corner, border, filled)
    return mask


class Canvas:
    def __init__(self, width: int, height: int, background: str = BACKGROUND) -> None:
        self.image = Image.new("RGB", (width, height), background)

    def crop_to_height(self, height: float) -> Image.Image:
        """Return the top `height` pixels. A page of unknown length is drawn on a tall canvas and then cropped."""
        return self.image.crop((0, 0, self.image.width, round(height)))

    def paste(self, image: Image.Image, x: float, y: float) -> None:
        """Paste `image` with its centre at `x`, `y`."""
        corner = round(x - image.width / 2), round(y - image.height / 2)
        self.image.paste(image, corner, image if image.mode == "RGBA" else None)

    def icon(self, name: str, x: float, y: float, size: float, halo: str | None = None) -> None:
        """Draw the registered drawing `name` centred on `x`, `y`, with a halo of that colour if one is given."""
        self.paste(sprite(name, round(size), halo), x, y)

    def fill(self, box: Box, colour: str) -> None:
        self.image.paste(colour, (round(box.left), round(box.top), round(box.right), round(box.bottom)))

    def tint(self, box: Box, colour: str, opacity: float) -> None:
        """Cover `box` with a translucent colour. `opacity` runs from 0 to 1."""
        mask = _uniform_mask(round(box.width), round(box.height), opacity)
        self.image.paste(colour, (round(box.left), round(box.top)), mask)

    def panel(self, box: Box, colour: str, radius: float = 14, thickness: float | None = None) -> None:
        """Draw a rounded rectangle, or only its outline if `thickness` is given."""
        left, top, right, bottom = map(round, (box.left, box.top, box.right, box.bottom))
        corner = max(1, min(round(radius), (right - left) // 2, (bottom - top) // 2))
        border = corner if thickness is None else max(1, min(corner, round(thickness)))
        width, height, filled = right - left, bottom - top, thickness is None
        if 2 * corner <= min(width, height) and width * height <= _SMALL_PANEL_PIXELS:
            self.image.paste(colour, (left, top), _panel_mask(width, height, corner, border, filled))
        else:
            _draw_panel(self.image, colour, (left, top, right, bottom), corner, border, filled)

    def card(self, box: Box, colour: str, band_colour: str, band_height: float, radius: float = 14) -> None:
        """Draw a rounded rectangle with a coloured band across its top."""
        self.panel(box._replace(top=box.top + 2, height=box.height - 2), colour, radius)
        self.panel(box._replace(height=band_height), band_colour, radius)
        self.fill(Box(box.left, box.top + band_height / 2, box.width, band_height / 2), band_colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        r = round(radius)
        self.image.paste(colour, (round(x) - r, round(y) - r), _ring_mask(r, r))

    def stroke(self, points: Sequence[Point], colour: str, width: float, closed: bool = False) -> None:
        """Draw a smooth line with round ends through `points`. If it is `closed`, fill it too."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = int(min(xs) - width), int(min(ys) - width)
        size = math.ceil(max(xs) + width) - left, math.ceil(max(ys) + width) - top
        oversampling = 2 if size[0] * size[1] > 20_000 else 3
        shape = Image.new("L", (size[0] * oversampling, size[1] * oversampling))
        draw = ImageDraw.Draw(shape)
        path = [((x - left) * oversampling, (y - top) * oversampling) for x, y in points]
        if closed:
            draw.polygon(path, 255)
        draw.line(path + path[:1] * closed, 255, round(width * oversampling))
        for point in path:
            draw.circle(point, width * oversampling / 2 - 0.5, 255)
        self.image.paste(colour, (left, top), shape.reduce(oversampling))

    def arrow(self, start: Point, tip: Point, colour: str, width: float, outline_colour: str | None = INK) -> None:
        length = math.dist(start, tip)
        dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
        neck = length - 2.4 * width
        half = [(0, 0.3 * width), (neck, 0.5 * width), (neck, 1.4 * width)]
        outline = [*half, (length, 0), *((along, -across) for along, across in reversed(half))]
        points = [(start[0] + a * dx - b * dy, start[1] + a * dy + b * dx) for a, b in outline]
        if outline_colour:
            self.stroke(points, outline_colour, 1 + width / 2, closed=True)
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
        """Draw one line of text, shrunk and then cut to fit `width`, and return the width that it takes.

        `y` is the middle of the line. `x` is its left end, centre or right end, as `align` says.
        """
        text, size = text_layout.fit(text, round(size), weight, width)
        length = text_layout.text_width(text, size, weight)
        left = x - {"left": 0, "centre": length / 2, "right": length}[align] - text_layout.mask_padding(size)
        for ink, spread in ((halo, max(2, size // 10)), (colour, 0)):
            if ink:
                mask = text_layout.text_mask(text, size, weight, spread)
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
        centre_vertically: bool = False,
        centred: bool = False,
    ) -> None:
        """Draw wrapped text, shrunk until it fits `box` or reaches size 10. `centred` centres it both ways."""
        while size > 10 and (
            paragraph_height(text, box.width, size, weight) > box.height
            or any(
                text_layout.text_width(line, size, weight) > box.width
                for line in text_layout.wrap(text, size, weight, box.width)
            )
        ):
            size -= 1
        lines = text_layout.wrap(text, size, weight, box.width)
        top = box.centre_y - len(lines) * size * LINE_SPACING / 2 if centre_vertically or centred else box.top
        for n, line in enumerate(lines):
            x, y = box.centre_x if centred else box.left, top + (n + 0.5) * size * LINE_SPACING
            self.text(line, x, y, size, colour, weight=weight, align="centre" if centred else "left")

    def pill(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        background: str,
        text_colour: str,
        outline_colour: str | None = None,
    ) -> None:
        """Draw a short label on a rounded background, centred on `x`, `y`. A single digit gets a circle."""
        width, height = max(1.25 * size, text_layout.text_width(text, round(size), "Bold") + 0.6 * size), 1.25 * size
        box = Box(x - width / 2, y - height / 2, width, height)
        if outline_colour:
            self.panel(box.inset(-max(2, size / 12)), outline_colour, height)
        self.panel(box, background, height)
        self.text(text, x, y, size, text_colour, weight="Bold", align="centre")

    def icon_with_text(self, icon: str, text: str, x: float, y: float, size: float, colour: str = INK) -> float:
        """Draw an icon and then `text`, from `x` rightwards, and return their combined width."""
        self.icon(icon, x + 0.6 * size, y, 1.2 * size)
        return 1.3 * size + self.text(text, x + 1.3 * size, y, size, colour, weight="Bold")

    def page_header(self, title: str, note: str = "") -> None:
        """Draw the page's title on the left, `note` on the right, and a line under both."""
        right = self.image.width - MARGIN
        used = self.text(note, right, 54, 32, MUTED_TEXT, align="right", width=0.5 * right)
        self.text(title, MARGIN, 50, 52, weight="Black", width=right - MARGIN - used - 24)
        self.fill(Box(MARGIN, HEADER_HEIGHT - 16, right - MARGIN, 3), BRASS)

    def section_heading(self, title: str, top: float, note: str = "") -> float:
        """Draw a heading, a line and `note` in one row, and return the y at which the section's content begins."""
        right = self.image.width - MARGIN
        left = MARGIN + self.text(title.upper(), MARGIN, top + 34, 29, BRASS, weight="Bold", width=520) + 16
        used = self.text(note, right, top + 34, 26, MUTED_TEXT, align="right", width=right - left - 40)
        self.fill(Box(left, top + 34, right - left - (used + 16 if note else 0), 2), DIVIDER)
        return top + 62


def paragraph_height(text: str, width: float, size: int, weight: Weight = "Regular") -> float:
    """Return the height of `text` when it is wrapped to `width` and not shrunk."""
    return len(text_layout.wrap(text, size, weight, width)) * size * LINE_SPACING
