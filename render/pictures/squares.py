"""One square of the map with what is printed or built on it, as a single sprite."""

from PIL.Image import Image

from engine.model.catalogue import LAND, PEOPLE, PIECE_ICONS, WONDERS, Icons
from render.pictures.art import terrain
from render.pictures.art.pen import Pen, star
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BRASS, CREAM, INK, NIGHT, lighter
from render.pictures.sprite_cache import cached

DETAILED = 80
"""Squares smaller than this show no yields and no coordinates."""
RESOURCE_SPOT = 71, 70, 38
"""Across, down and size, in hundredths of a square."""
LABELLED = 200
"""Squares this large leave room for their piece's name."""


def yield_icons(icons: Icons) -> list[str]:
    return [name for name in ("production", "trade", "culture", "coins") for _ in range(getattr(icons, name))]


def draw_yields(canvas: Canvas, icons: Icons, left: float, y: float, size: float, ground: str | None = None) -> None:
    """One icon for each point, as on a printed tile; a combat bonus goes by number."""
    names, step = yield_icons(icons), 0.9 * size
    slots = len(names) + (2.1 if icons.combat else 0)
    if ground and slots:
        canvas.panel(Box(left - 0.1 * size, y - 0.58 * size, slots * step + 0.3 * size, 1.16 * size), ground, size / 3)
    for n, name in enumerate(names):
        canvas.icon(name, left + size / 2 + n * step, y, size)
    if icons.combat:
        x = left + len(names) * step
        canvas.icon("combat", x + size / 2, y, size)
        canvas.text(f"+{icons.combat}", x + size, y, 0.9 * size, INK, weight="Bold")


@cached
def _glory(size: int) -> Image:
    """The sunburst that sets a wonder apart from a building."""
    pen = Pen(size, edge=1.4)
    pen.shape(star(50, 50, 49, 41, 16), BRASS)
    pen.disc(50, 50, 37, lighter(BRASS, 0.75), edge=False)
    return pen.done()


def draw_piece(canvas: Canvas, piece: str, x: float, y: float, size: float) -> None:
    if piece in WONDERS:
        canvas.put(_glory(round(1.2 * size)), x, y + 0.03 * size)
    canvas.icon(piece, x, y, 0.94 * size if piece in PEOPLE or piece in WONDERS else size)


def draw_resource(canvas: Canvas, resource: str, x: float, y: float, size: float) -> None:
    canvas.disc(x, y, size / 2, INK)
    canvas.disc(x, y, size / 2 - max(1, size / 22), CREAM)
    canvas.icon(resource, x, y, 0.74 * size)


@cached
def square(land: str, size: int, variant: int, coast: tuple[tuple[int, int], ...], cover: str | None) -> Image:
    """`cover` is a piece, "hut" or "village", or "city" for ground that a city's marker will hide."""
    printed, unit = LAND[land], size / 100
    canvas = Canvas(size, size)
    canvas.put(terrain.ground(printed.terrain, size, variant, cover in PIECE_ICONS), size / 2, size / 2)
    if coast:
        canvas.put(terrain.shore(size, coast), size / 2, size / 2)
    line = max(1, size // 100)
    canvas.veil(Box(0, 0, size, line), NIGHT, 0.28)
    canvas.veil(Box(0, line, line, size), NIGHT, 0.28)
    if cover == "city":
        return canvas.image
    icons = PIECE_ICONS.get(cover or "", printed.icons)
    if cover in PIECE_ICONS and size >= LABELLED:
        draw_piece(canvas, cover, 55 * unit, 34 * unit, 52 * unit)
    elif cover in PIECE_ICONS:
        draw_piece(
            canvas, cover, 54 * unit, (42 if size >= DETAILED else 50) * unit, (62 if size >= DETAILED else 80) * unit
        )
    elif cover:
        canvas.icon(cover, 56 * unit, 46 * unit, 58 * unit)
    if size >= DETAILED:
        # The terrain's own yields stay in the background; a piece's stand out.
        ground = CREAM if cover in PIECE_ICONS else lighter(terrain.GROUNDS[printed.terrain], 0.5)
        draw_yields(canvas, icons, 14 * unit, (81 if size >= LABELLED else 77) * unit, 20 * unit, ground)
        if icons.resource:
            draw_resource(canvas, icons.resource, *(along * unit for along in RESOURCE_SPOT))
    return canvas.image
