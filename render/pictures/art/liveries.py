"""What is drawn in a seat's colour. All of it bears the seat's emblem too."""

from PIL.Image import Image

from engine.model.messages import BARBARIANS
from render.pictures.art.buildings import battlement
from render.pictures.art.pen import CLEAR, Path, Pen, placed, polar, sprite, star, symmetric
from render.pictures.cache import cached
from render.pictures.colours import (
    GOLD,
    INK,
    MARBLE,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    darker,
    legible_on,
    lighter,
    seat_colour,
)
from render.seats import LIVERIES

NOBODY = len(LIVERIES) - 1
"""The white livery, for a piece that is shown as an example."""

# Around 0,0 and of about the same weight, within a radius of 1.
EMBLEMS: dict[str, Path] = {
    "triangle": "0,-1 1,0.76 -1,0.76",
    "square": "-0.76,-0.76 0.76,-0.76 0.76,0.76 -0.76,0.76",
    "star": star(0, 0.08, 1.12, 0.5),
    "heart": "0,-0.45 C0.45,-1.3 1.75,-0.35 0,0.95 C-1.75,-0.35 -0.45,-1.3 0,-0.45",
    "circle": [polar(0, 0, 0.85, degrees) for degrees in range(0, 360, 10)],
}


def _emblem(pen: Pen, seat: int, x: float, y: float, radius: float) -> None:
    pen.patch(placed(EMBLEMS[LIVERIES[seat].emblem], x, y, radius), legible_on(seat_colour(seat)))


@cached
def emblem(seat: int, size: int, fill: str | None = None) -> Image:
    """The bare shape, as its emoji shows it, or in one flat colour for use on the seat's own."""
    if seat == BARBARIANS:
        return sprite("village", size)
    pen = Pen(size, edge=0 if fill else 5)
    pen.shape(placed(EMBLEMS[LIVERIES[seat].emblem], 50, 50, 43), fill or seat_colour(seat))
    return pen.done()


@cached
def badge(seat: int, size: int) -> Image:
    if seat == BARBARIANS:
        return sprite("village", size)
    pen = Pen(size, edge=3)
    pen.disc(50, 50, 48, WHITE)
    pen.disc(50, 50, 42, seat_colour(seat), edge=False)
    _emblem(pen, seat, 50, 47 if LIVERIES[seat].emblem == "triangle" else 50, 26)
    return pen.done()


@cached
def figure(kind: str, seat: int, size: int) -> Image:
    """An army is a shield and a scout a wagon."""
    pen, colour = Pen(size, edge=4), seat_colour(seat)
    if kind == "army":
        half = "50,7 Q34,16 14,15 14,46 Q15,78 50,93"
        pen.shaded(symmetric(half), colour, "50,7 Q66,16 86,15 86,46 Q85,78 50,93", darker(colour, 0.12))
        _emblem(pen, seat, 50, 46, 22)
    else:
        pen.shape(symmetric("50,20 Q30,20 16,14 Q2,30 16,64"), colour)
        pen.box(12, 61, 88, 72, WOOD)
        for x in (29, 71):
            pen.disc(x, 77, 13, STRAW)
            pen.disc(x, 77, 4, INK, edge=False)
        _emblem(pen, seat, 50, 41, 16)
    return pen.done(WHITE)


def _house(pen: Pen, x: float, top: float, half: float, roof: str) -> None:
    pen.shaded(
        [(x - half, top), (x + half, top), (x + half, 72), (x - half, 72)],
        MARBLE,
        [(x + half / 3, top), (x + half, top), (x + half, 72), (x + half / 3, 72)],
        STONE,
    )
    pen.shape([(x - half - 2, top), (x, top - half * 1.5), (x + half + 2, top)], roof)
    pen.arch(x - 1, top + 5, top + 13, 4)


@cached
def city(seat: int, size: int, capital: bool, walls: bool) -> Image:
    """A city's marker. The capital is a palace with a gold dome; walls run all the way round."""
    pen, colour = Pen(size, CLEAR, edge=1.8), seat_colour(seat)
    if walls:
        pen.box(4, 4, 96, 96, STONE)
        for along in range(19, 80, 13):
            for x, y in ((along, 1), (along, 90), (1, along), (90, along)):
                pen.box(x, y, x + 9, y + 9, lighter(STONE, 0.5))
        pen.box(12, 12, 88, 88, colour)
        for x, y in ((10, 10), (90, 10), (10, 90), (90, 90)):
            pen.disc(x, y, 9, lighter(STONE, 0.5))
            pen.disc(x, y, 4, darker(STONE, 0.5), edge=False)
    else:
        pen.rounded(2, 2, 98, 98, 14, INK)
        pen.rounded(4, 4, 96, 96, 12, WHITE)
        pen.rounded(7.5, 7.5, 92.5, 92.5, 9, colour)
    roof = darker(colour, 0.5)
    if capital:
        for x in (26, 74):
            _house(pen, x, 42, 8, GOLD)
        battlement(pen, 34, 40, 66, 72, 4, MARBLE)
        pen.shape(symmetric("50,13 42,27 32,17 36,38"), GOLD)
    else:
        for x, top, half in ((50, 32, 9), (30, 47, 10), (70, 45, 10)):
            _house(pen, x, top, half, roof)
    pen.disc(50, 69, 17, colour)
    _emblem(pen, seat, 50, 68.5, 11.5)
    return pen.done()
