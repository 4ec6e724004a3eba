"""Draw one square of the map, with what is printed or built on it."""

from PIL.Image import Image

from engine.model.catalogue import ANY_RESOURCE, CITY_STATE, CITY_STATES, LAND, PEOPLE, PIECE_ICONS, RELICS, WONDERS
from engine.model.components import Icons
from render.pictures.art import terrain
from render.pictures.art.pen import Pen, polar, star
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BACKGROUND, BRASS, CREAM, INK, SLATE, lighter
from render.pictures.sprite_cache import cached_sprite

MIN_SIZE_FOR_DETAILS = 80
"""Squares smaller than this show no yields and no coordinates."""
RESOURCE_PLACEMENT = 71, 70, 38
"""These are the x, y and size of a square's resource token, in hundredths of the square."""
MIN_SIZE_FOR_NAMES = 200
"""Squares this large leave room for their piece's name."""
_CITY_STATE_SKY, _RELIC_PURPLE = "#d5ecf7", "#6a3fa0"


def _yield_icon_names(icons: Icons) -> list[str]:
    names = [name for name in ("production", "trade", "culture", "coins") for _ in range(getattr(icons, name))]
    return [*names, ANY_RESOURCE] if icons.resource == ANY_RESOURCE else names


def draw_yields(
    canvas: Canvas, icons: Icons, left: float, y: float, size: float, background: str | None = None
) -> None:
    """Draw one icon for each point of yield, as on a printed tile. A combat bonus is one icon and a number."""
    names, step = _yield_icon_names(icons), 0.9 * size
    slots = len(names) + (2.1 if icons.combat else 0)
    if background and slots:
        canvas.panel(
            Box(left - 0.1 * size, y - 0.58 * size, slots * step + 0.3 * size, 1.16 * size), background, size / 3
        )
    for n, name in enumerate(names):
        canvas.icon(name, left + size / 2 + n * step, y, size)
    if icons.combat:
        x = left + len(names) * step
        canvas.icon("combat", x + size / 2, y, size)
        canvas.text(f"+{icons.combat}", x + size, y, 0.9 * size, INK, weight="Bold")


@cached_sprite
def _sunburst(size: int) -> Image:
    """Return the backdrop that sets a wonder apart from a building."""
    pen = Pen(size, outline_width=1.4)
    pen.shape(star(50, 50, 49, 41, 16), BRASS)
    pen.disc(50, 50, 37, lighter(BRASS, 0.75), outlined=False)
    return pen.to_image()


@cached_sprite
def _plaque(size: int, corners: int, rim: str, field: str) -> Image:
    """Return the backdrop of a city-state, which has six corners, or of a relic, which has four."""
    pen = Pen(size, outline_width=1.6)
    for radius, fill in ((49, rim), (41, field)):
        outline = [polar(50, 50, radius, 90 + 360 * n / corners) for n in range(corners)]
        pen.shape(outline, fill, outlined=fill == rim)
    return pen.to_image()


def draw_piece(canvas: Canvas, piece: str, x: float, y: float, size: float) -> None:
    """Draw a building, wonder, great person, city-state or relic centred on `x`, `y`."""
    if piece in CITY_STATES or piece == CITY_STATE:
        canvas.paste(_plaque(round(1.24 * size), 6, SLATE, _CITY_STATE_SKY), x, y)
        canvas.icon(piece, x, y - 0.02 * size, 0.86 * size)
        return
    if piece in RELICS:
        canvas.paste(_plaque(round(1.3 * size), 4, CREAM, _RELIC_PURPLE), x, y)
        canvas.icon(piece, x, y - 0.04 * size, 0.8 * size)
        return
    if piece in WONDERS:
        canvas.paste(_sunburst(round(1.2 * size)), x, y + 0.03 * size)
    canvas.icon(piece, x, y, 0.94 * size if piece in PEOPLE or piece in WONDERS else size)


def draw_resource(canvas: Canvas, resource: str, x: float, y: float, size: float) -> None:
    """Draw a resource's icon on a round token centred on `x`, `y`."""
    canvas.disc(x, y, size / 2, INK)
    canvas.disc(x, y, size / 2 - max(1, size / 22), CREAM)
    canvas.icon(resource, x, y, 0.74 * size)


def _placement(piece: str, size: int) -> tuple[int, int, int]:
    """Return a piece's x, y and size in hundredths of its square. A city-state leaves room for a figure beside it."""
    if size >= MIN_SIZE_FOR_NAMES:
        return (46 if piece in CITY_STATES else 55), 34, 52
    if size >= MIN_SIZE_FOR_DETAILS:
        return (42 if piece in CITY_STATES else 54), 42, 62
    return (50, 50, 76) if piece in CITY_STATES or piece in RELICS else (54, 50, 80)


@cached_sprite
def square_sprite(
    land: str, size: int, variant: int, coast: tuple[tuple[int, int], ...], occupant: str | None
) -> Image:
    """Return a square with its terrain, occupant and yields. `coast` holds the offsets from water to nearby land.

    `occupant` is a piece, a city-state, a relic, "hut" or "village". For "city" only the terrain is drawn, as the
    city's marker will hide it.
    """
    printed, scale = LAND[land], size / 100
    covering = PIECE_ICONS.get(occupant or "", CITY_STATES.get(occupant or ""))
    canvas = Canvas(size, size)
    canvas.paste(terrain.ground(printed.terrain, size, variant, covering is not None), size / 2, size / 2)
    if coast:
        canvas.paste(terrain.shore(size, coast), size / 2, size / 2)
    line = max(1, size // 100)
    canvas.tint(Box(0, 0, size, line), BACKGROUND, 0.28)
    canvas.tint(Box(0, line, line, size), BACKGROUND, 0.28)
    if occupant == "city":
        return canvas.image
    icons = covering or printed.icons
    if occupant and (covering or occupant in RELICS):
        draw_piece(canvas, occupant, *(along * scale for along in _placement(occupant, size)))
    elif occupant:
        canvas.icon(occupant, 56 * scale, 46 * scale, 58 * scale)
    if size >= MIN_SIZE_FOR_DETAILS:
        # The terrain's own yields stay in the background; a piece's stand out.
        background = CREAM if covering else lighter(terrain.TERRAIN_COLOURS[printed.terrain], 0.5)
        draw_yields(
            canvas, icons, 14 * scale, (81 if size >= MIN_SIZE_FOR_NAMES else 77) * scale, 20 * scale, background
        )
        if icons.resource and not covering:
            draw_resource(canvas, icons.resource, *(along * scale for along in RESOURCE_PLACEMENT))
    return canvas.image
