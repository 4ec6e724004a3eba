"""Draw the sprites that take a seat's colour. Each also shows the seat's emblem."""

from PIL.Image import Image, Transpose
from PIL.Image import new as new_image

from engine.model.messages import BARBARIANS
from render.pictures.art.buildings import battlement
from render.pictures.art.pen import Pen, PenPath, polar, sprite, star, symmetric, transformed
from render.pictures.colours import (
    GOLD,
    INK,
    MARBLE,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    darker,
    lighter,
    seat_colour,
    text_colour_on,
)
from render.pictures.sprite_cache import cached_sprite
from render.text.seats import SEAT_STYLES, WHITE_SEAT

EXAMPLE_SEAT = WHITE_SEAT
"""Pieces that belong to nobody are drawn white."""

# Each is centred on 0,0 with a radius of about 1, and sized to look as large as the others.
EMBLEM_PATHS: dict[str, PenPath] = {
    "triangle": "0,-1 1,0.76 -1,0.76",
    "square": "-0.76,-0.76 0.76,-0.76 0.76,0.76 -0.76,0.76",
    "star": star(0, 0.08, 1.12, 0.5),
    "heart": "0,-0.45 C0.45,-1.3 1.75,-0.35 0,0.95 C-1.75,-0.35 -0.45,-1.3 0,-0.45",
    "circle": [polar(0, 0, 0.85, degrees) for degrees in range(0, 360, 10)],
}


def _draw_emblem(pen: Pen, seat: int, x: float, y: float, radius: float) -> None:
    pen.flat_shape(transformed(EMBLEM_PATHS[SEAT_STYLES[seat].emblem], x, y, radius), text_colour_on(seat_colour(seat)))


@cached_sprite
def emblem(seat: int, size: int, fill: str | None = None) -> Image:
    """Return the seat's emblem as its emoji shows it, or in the flat colour `fill` for use on the seat's colour."""
    if seat == BARBARIANS:
        return sprite("village", size)
    pen = Pen(size, outline_width=0 if fill else 5)
    pen.shape(transformed(EMBLEM_PATHS[SEAT_STYLES[seat].emblem], 50, 50, 43), fill or seat_colour(seat))
    return pen.to_image()


@cached_sprite
def badge(seat: int, size: int) -> Image:
    """Return the seat's emblem on a disc of its colour. The barbarians get a village."""
    if seat == BARBARIANS:
        return sprite("village", size)
    pen = Pen(size, outline_width=3)
    pen.disc(50, 50, 48, WHITE)
    pen.disc(50, 50, 42, seat_colour(seat), outlined=False)
    _draw_emblem(pen, seat, 50, 47 if SEAT_STYLES[seat].emblem == "triangle" else 50, 26)
    return pen.to_image()


@cached_sprite
def figure(kind: str, seat: int, size: int) -> Image:
    """Return a shield for an army or a wagon for a scout."""
    pen, colour = Pen(size, outline_width=3.4), seat_colour(seat)
    if kind == "army":
        half = "50,8 Q34,17 15,16 15,46 Q16,77 50,91"
        pen.shaded_shape(symmetric(half), colour, "50,8 Q66,17 85,16 85,46 Q84,77 50,91", darker(colour, 0.12))
        _draw_emblem(pen, seat, 50, 46, 22)
    else:
        pen.shape(symmetric("50,20 Q30,20 16,14 Q2,30 16,64"), colour)
        pen.rect(12, 61, 88, 72, WOOD)
        for x in (29, 71):
            pen.disc(x, 77, 13, STRAW)
            pen.disc(x, 77, 4, INK, outlined=False)
        _draw_emblem(pen, seat, 50, 41, 16)
    return pen.to_image(WHITE)


def _draw_house(pen: Pen, x: float, top: float, half_width: float, roof: str) -> None:
    pen.shaded_shape(
        [(x - half_width, top), (x + half_width, top), (x + half_width, 76), (x - half_width, 76)],
        MARBLE,
        [(x + half_width / 3, top), (x + half_width, top), (x + half_width, 76), (x + half_width / 3, 76)],
        STONE,
    )
    pen.shape([(x - half_width - 2, top), (x, top - half_width * 1.5), (x + half_width + 2, top)], roof)
    pen.arch(x - 1, top + 5, top + 13, 4)


def _draw_plate(pen: Pen, colour: str, walls: bool) -> None:
    if walls:
        stone = lighter(STONE, 0.35)
        pen.rect(3, 3, 97, 97, stone)
        for along in range(25, 76, 15):
            for x, y in ((along, 3), (along, 92), (3, along), (92, along)):
                pen.rect(x, y, x + 5, y + 5, darker(STONE, 0.7), outlined=False)
        pen.rect(12, 12, 88, 88, colour)
        for x, y in ((1, 1), (81, 1), (1, 81), (81, 81)):
            pen.rect(x, y, x + 18, y + 18, stone)
            pen.rect(x + 5.5, y + 5.5, x + 12.5, y + 12.5, darker(STONE, 0.5), outlined=False)
    else:
        pen.rounded_rect(2, 2, 98, 98, 14, INK)
        pen.rounded_rect(4, 4, 96, 96, 12, WHITE)
        pen.rounded_rect(7, 7, 93, 93, 9, colour)


def _draw_town(pen: Pen, seat: int, capital: bool) -> None:
    colour = seat_colour(seat)
    roof = darker(colour, 0.5)
    if capital:
        pen.arch(50, 7, 70, 64, darker(colour, 0.72))
        for x in (27, 73):
            _draw_house(pen, x, 54, 8, colour)
        battlement(pen, 35, 44, 65, 76, 3, MARBLE)
        pen.outline_width = 2.6
        pen.shape(symmetric("50,12 42,28 29,19 34,41"), GOLD)
    else:
        for x, top, half in ((50, 31, 10), (29, 48, 10), (71, 45, 10)):
            _draw_house(pen, x, top, half, roof)
    pen.disc(50, 71, 17, colour)
    _draw_emblem(pen, seat, 50, 70.5, 11.5)


@cached_sprite
def city(seat: int, size: int, capital: bool, walls: bool) -> Image:
    """Return a city's marker. A capital has a crown, and walls run all the way round."""
    pen = Pen(size, outline_width=1.8)
    _draw_plate(pen, seat_colour(seat), walls)
    _draw_town(pen, seat, capital)
    return pen.to_image()


def _long_plate(seat: int, size: int, step: int, walls: bool) -> Image:
    """Return a city's plate, made `step` pixels wider by repeating its middle."""
    pen = Pen(size, outline_width=1.8)
    _draw_plate(pen, seat_colour(seat), walls)
    plate, cut = pen.to_image(), round(0.23 * size)
    # The middle holds a whole number of the wall's notches, so that they stay evenly spaced.
    middle = plate.crop((cut, 0, round(0.68 * size), size)).resize((-(-step // 2), size))
    image = new_image("RGBA", (size + step, size))
    image.paste(plate)
    for left in (cut, cut + step // 2):
        image.paste(middle, (left, 0))
    image.paste(plate.crop((cut, 0, size, size)), (cut + step, 0))
    return image


@cached_sprite
def metropolis(seat: int, size: int, walls: bool, offset: tuple[int, int]) -> Image:
    """Return one marker for two centres. `offset` leads from the crowned one to the other, in pixels."""
    dx, dy = offset
    image = _long_plate(seat, size, abs(dx + dy), walls)
    if dy:
        image = image.transpose(Transpose.TRANSPOSE)
    for capital, corner in ((True, (max(0, -dx), max(0, -dy))), (False, (max(0, dx), max(0, dy)))):
        pen = Pen(size, outline_width=1.8)
        _draw_town(pen, seat, capital)
        image.alpha_composite(pen.to_image(), corner)
    return image
