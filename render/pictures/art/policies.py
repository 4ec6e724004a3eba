"""Draw the social policies as tiles. The two sides of a card have the same colour."""

from render.pictures.art.pen import Pen, drawing, polar, star, symmetric, transformed
from render.pictures.colours import (
    GOLD,
    INK,
    LEAF_GREEN,
    MARBLE,
    RED,
    SEA_BLUE,
    STEEL,
    STRAW,
    TERRACOTTA,
    WHITE,
    WOOD,
    darker,
    lighter,
)

_GROWTH, _WAR_AND_PEACE, _FAITH, _LEARNING = "#3f8f72", "#5b86b8", "#8a63b0", "#b8683a"


def _tile(pen: Pen, fill: str) -> None:
    pen.rounded_rect(2, 2, 98, 98, 18, INK)
    pen.rounded_rect(5, 5, 95, 95, 15, fill)
    pen.outline_width *= 0.75


@drawing
def expansionism(pen: Pen) -> None:
    _tile(pen, _GROWTH)
    for degrees in range(45, 360, 90):
        pen.shape(transformed("0,-50 17,-30 7,-30 7,-16 -7,-16 -7,-30 -17,-30", 50, 50, 1, degrees), WHITE)
    pen.disc(50, 50, 12, GOLD)


@drawing
def urban_development(pen: Pen) -> None:
    _tile(pen, _GROWTH)
    for left, top, fill in ((14, 46, STRAW), (62, 34, STEEL), (37, 14, MARBLE)):
        pen.rect(left, top, left + 25, 85, fill)
        for y in range(top + 7, 78, 12):
            for x in (left + 6, left + 15):
                pen.rect(x, y, x + 4, y + 6, INK, outlined=False)


@drawing
def pacifism(pen: Pen) -> None:
    _tile(pen, _WAR_AND_PEACE)
    pen.shape("50,52 Q46,28 58,13 Q68,30 62,52", STEEL)
    pen.shape("10,66 34,60 Q20,44 20,18 Q46,26 57,47 Q62,32 75,36 Q81,39 81,47 Q78,80 42,76 22,86", WHITE)
    pen.shape("80,41 91,46 80,50", GOLD)
    pen.disc(72, 44, 2.4, INK, outlined=False)


@drawing
def military_tradition(pen: Pen) -> None:
    _tile(pen, _WAR_AND_PEACE)
    pen.shaded_shape(symmetric("30,12 30,32 44,46"), RED, symmetric("45,12 45,46"), WHITE)
    pen.shape(star(50, 65, 28, 13), GOLD)


@drawing
def natural_religion(pen: Pen) -> None:
    _tile(pen, _FAITH)
    pen.shape(star(66, 32, 24, 16, 10), GOLD)
    pen.shape("38,56 50,56 Q49,80 58,87 30,87 Q39,80 38,56", WOOD)
    pen.shape("26,66 C6,62 12,40 24,40 C24,18 58,18 60,40 C78,40 80,66 60,66", lighter(LEAF_GREEN, 0.15))


@drawing
def organized_religion(pen: Pen) -> None:
    _tile(pen, _FAITH)
    pen.disc(50, 79, 8, STEEL)
    pen.disc(50, 18, 7, STEEL)
    bell = symmetric("50,20 C26,20 34,54 18,68 18,76")
    pen.shaded_shape(bell, GOLD, "56,21 C72,26 68,56 82,68 82,76 62,76", darker(GOLD, 0.15))
    pen.line("22,66 78,66", INK, 2.4)


@drawing
def rationalism(pen: Pen) -> None:
    _tile(pen, _LEARNING)
    for degrees in (-90, -45, 45, 90):
        pen.line([polar(50, 40, 31, degrees), polar(50, 40, 38, degrees)], WHITE, 4)
    pen.rect(40, 68, 60, 86, STEEL)
    pen.line("40,77 60,77", INK, 2.4)
    pen.shape(symmetric("50,15 C24,15 20,44 33,56 Q39,62 39,69"), lighter(GOLD, 0.5))
    pen.line("46,68 42,42 50,48 58,42 54,68", TERRACOTTA, 2.6)


@drawing
def patronage(pen: Pen) -> None:
    _tile(pen, _LEARNING)
    pen.shape("50,16 C4,16 0,84 48,85 C66,85 50,64 68,64 C98,66 94,16 50,16", MARBLE)
    for x, y, paint in ((33, 65, SEA_BLUE), (29, 44, LEAF_GREEN), (47, 31, GOLD), (69, 38, RED)):
        pen.disc(x, y, 8, paint, outlined=False)
