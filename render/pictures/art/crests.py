"""Draw each civilization's crest. All have the same rim and field, so that none is taken for a seat's colour."""

from render.pictures.art.pen import Pen, drawing, mirrored, polar, star, symmetric, transformed
from render.pictures.colours import (
    BRASS,
    COPPER_GREEN,
    CREAM,
    GOLD,
    INK,
    LEAF_GREEN,
    MARBLE,
    RED,
    SANDSTONE,
    SEA_BLUE,
    STEEL,
    TERRACOTTA,
    WHITE,
    WOOD,
    darker,
)

ROYAL_BLUE = "#2f55a8"


def _medallion(pen: Pen) -> None:
    pen.disc(50, 50, 48, BRASS)
    pen.disc(50, 50, 43, CREAM, outlined=False)
    pen.outline_width *= 0.75


@drawing
def america(pen: Pen) -> None:
    """An eagle's head."""
    _medallion(pen)
    pen.shape([(36, 58), (72, 54), *(polar(50, 50, 42, degrees) for degrees in range(130, 216, 5))], darker(WOOD))
    pen.shape("32,30 Q42,16 60,20 Q76,26 77,70 68,64 63,76 54,66 45,77 40,66 30,71 Q38,58 36,48", WHITE)
    pen.shape("33,30 Q14,32 15,54 Q22,46 44,48 Q40,36 33,30", GOLD)
    pen.disc(48, 35, 3.2, INK, outlined=False)
    pen.line("41,33 56,29", INK, 2.6)


@drawing
def china(pen: Pen) -> None:
    """A paper lantern."""
    _medallion(pen)
    pen.line("50,10 50,76", INK, 2.6)
    pen.shape("47,74 53,74 57,88 43,88", RED)
    pen.oval(50, 45, 31, 23, RED)
    for rib in ("42,24 Q20,45 42,66", "48,24 Q39,45 48,66"):
        pen.line(rib, GOLD, 1.8)
        pen.line(mirrored(rib), GOLD, 1.8)
    for top in (18, 65):
        pen.rect(38, top, 62, top + 7, GOLD)


@drawing
def egypt(pen: Pen) -> None:
    """An ankh."""
    _medallion(pen)
    pen.outlined_line("50,48 C24,24 40,17 50,17 C60,17 76,24 50,48", GOLD, 6)
    pen.shape(symmetric("50,46 22,43 22,59 45,55 41,86"), GOLD)
    pen.disc(50, 51, 5.5, SEA_BLUE)


@drawing
def germany(pen: Pen) -> None:
    """An oak leaf."""
    _medallion(pen)
    half = "50,12 Q40,13 42,26 C26,16 26,34 39,42 C16,30 18,54 39,58 C24,56 28,72 50,76"
    pen.shaded_shape(symmetric(half), LEAF_GREEN, mirrored(half), darker(LEAF_GREEN))
    pen.line("50,24 50,87", INK, 3)
    for vein in ("50,42 38,31", "50,57 32,46"):
        pen.line(vein, INK, 1.8)
        pen.line(mirrored(vein), INK, 1.8)


@drawing
def rome(pen: Pen) -> None:
    """An amphitheatre."""
    _medallion(pen)
    pen.shape("19,31 Q34,22 54,24 62,39 Q74,39 81,43 81,70 Q50,82 19,70", SANDSTONE)
    for tier in ("19,44 Q40,38 62,39", "19,57 Q50,54 81,57"):
        pen.line(tier, INK, 1.8)
    for x in range(26, 75, 12):
        sag = (24 - abs(x - 50)) / 8
        pen.arch(x, 60, 71 + sag, 7, darker(TERRACOTTA, 0.6))
        pen.arch(x, 46 - sag, 54, 6, darker(TERRACOTTA, 0.6))
        if x <= 50:
            pen.rect(x - 2, 33 - 1.4 * sag, x + 2, 38 - sag, darker(TERRACOTTA, 0.6), outlined=False)


@drawing
def russia(pen: Pen) -> None:
    """Onion domes."""
    _medallion(pen)
    dome = "0,-26 C4,-14 17,-12 15,-1 Q14,5 9,7 -9,7 Q-14,5 -15,-1 C-17,-12 -4,-14 0,-26"
    for x, y, scale, fill in ((28, 54, 0.78, COPPER_GREEN), (72, 54, 0.78, ROYAL_BLUE), (50, 39, 1.08, GOLD)):
        pen.rect(x - 9 * scale, y, x + 9 * scale, 78, TERRACOTTA)
        pen.shape(transformed(dome, x, y, scale), fill)
        pen.arch(x, y + 12 * scale, y + 24 * scale, 6, MARBLE)


@drawing
def aztecs(pen: Pen) -> None:
    """A stepped temple before the sun."""
    _medallion(pen)
    pen.shape(star(50, 38, 27, 19, 12), GOLD)
    pen.rect(41, 28, 59, 42, TERRACOTTA)
    pen.arch(50, 33, 42, 6)
    for top, half_width in ((42, 17), (53, 25), (64, 32)):
        pen.shape(symmetric([(53 - half_width, top), (50 - half_width, top + 11)]), COPPER_GREEN)
    pen.shape(symmetric("45,42 42,75"), MARBLE)
    for y in range(49, 72, 7):
        pen.line([(45, y), (55, y)], INK, 1.4)


@drawing
def england(pen: Pen) -> None:
    """A red and white rose."""
    _medallion(pen)
    petal = "0,0 -18,-22 C-22,-36 -6,-38 0,-33 C6,-38 22,-36 18,-22"
    for degrees in range(0, 360, 72):
        pen.shape(transformed("-9,-24 0,-40 9,-24", 50, 50, 1, degrees + 36), LEAF_GREEN)
    for scale, turn, fill in ((1, 0, RED), (0.58, 36, WHITE)):
        for degrees in range(0, 360, 72):
            pen.shape(transformed(petal, 50, 50, scale, degrees + turn), fill)
    pen.disc(50, 50, 7, GOLD)


@drawing
def france(pen: Pen) -> None:
    """A fleur-de-lis."""
    _medallion(pen)
    for petal in ("45,58 C42,30 14,30 17,50 Q20,60 29,57 Q26,48 32,48 Q37,50 37,58", "45,62 Q44,78 30,76 Q38,70 38,62"):
        pen.shape(petal, ROYAL_BLUE)
        pen.shape(mirrored(petal), ROYAL_BLUE)
    pen.shape(symmetric("50,11 C34,28 40,38 46,60 Q42,76 50,88"), ROYAL_BLUE)
    pen.rect(34, 57, 66, 64, GOLD)


@drawing
def japan(pen: Pen) -> None:
    """A shrine's gate."""
    _medallion(pen)
    for post in ("32,34 39,34 37,80 28,80", mirrored("32,34 39,34 37,80 28,80")):
        pen.shape(post, RED)
    pen.rect(46, 34, 54, 47, RED)
    pen.rect(21, 46, 79, 53, RED)
    pen.shape(symmetric("50,31 22,29 24,37 50,38"), RED)
    pen.shape(symmetric("50,26 Q30,26 18,22 20,29 Q32,32 50,32"), INK)


@drawing
def mongols(pen: Pen) -> None:
    """A felt tent under the sky."""
    _medallion(pen)
    pen.flat_shape([polar(50, 50, 43, degrees) for degrees in range(-110, 111, 5)], "#8fcbea")
    pen.flat_shape([polar(50, 50, 43, degrees) for degrees in range(110, 251, 5)], "#a9c968")
    pen.rect(43, 23, 57, 30, TERRACOTTA)
    pen.shape(symmetric("19,48 19,70 Q34,76 50,76"), WHITE)
    pen.shape(symmetric("50,28 42,28 Q26,36 15,49 Q32,53 50,53"), MARBLE)
    pen.line("21,59 Q50,66 79,59", ROYAL_BLUE, 4)
    pen.rect(42, 56, 58, 76, TERRACOTTA)


@drawing
def zulu(pen: Pen) -> None:
    """A cowhide shield on two spears."""
    _medallion(pen)
    for degrees in (-45, 45):
        pen.outlined_line(transformed("0,-24 0,39", 50, 50, 1, degrees), WOOD, 2.4)
        pen.shape(transformed("0,-43 Q9,-30 0,-21 Q-9,-30 0,-43", 50, 50, 1, degrees), STEEL)
    half = "50,12 C22,30 22,70 50,88"
    pen.shaded_shape(symmetric(half), WHITE, mirrored(half), darker(WOOD, 0.6))
    for y in range(30, 71, 10):
        pen.line([(42, y), (48, y)], INK, 3.4)
        pen.line([(52, y), (58, y)], WHITE, 3.4)


@drawing
def arabia(pen: Pen) -> None:
    """A date palm among dunes."""
    _medallion(pen)
    pen.shape([(50, 68), *(polar(50, 50, 42, degrees) for degrees in range(120, 241, 5))], SANDSTONE)
    pen.outlined_line("46,78 Q45,56 51,38", WOOD, 6)
    for frond in (
        "50,38 Q26,30 17,54 Q32,42 50,38",
        "50,38 Q38,14 19,32 Q36,30 50,38",
        "50,38 Q50,12 34,15 Q42,24 50,38",
    ):
        pen.shape(frond, LEAF_GREEN)
        pen.shape(mirrored(frond), LEAF_GREEN)
    pen.disc(50, 40, 4.5, TERRACOTTA)


@drawing
def greece(pen: Pen) -> None:
    """An amphora."""
    _medallion(pen)
    for handle in ("42,24 C22,18 22,38 32,42", mirrored("42,24 C22,18 22,38 32,42")):
        pen.outlined_line(handle, TERRACOTTA, 3)
    pen.shape(symmetric("50,15 37,15 43,22 43,31 C20,36 28,62 45,78 38,85"), TERRACOTTA)
    pen.flat_shape(symmetric("30,44 33,59"), INK)
    pen.line("35,55 35,48 42,48 42,55 50,55 50,48 58,48 58,55 65,55 65,48", GOLD, 2)


@drawing
def india(pen: Pen) -> None:
    """A lotus."""
    _medallion(pen)
    pen.oval(50, 72, 27, 8, LEAF_GREEN)
    for degrees, scale, fill in ((68, 0.72, "#d9568f"), (35, 0.9, "#ee8ab6"), (0, 1.05, "#fbc4da")):
        for turn in (-degrees, degrees):
            pen.shape(transformed("0,0 C-20,-14 -12,-36 0,-50 C12,-36 20,-14 0,0", 50, 69, scale, turn), fill)


@drawing
def spain(pen: Pen) -> None:
    """A caravel."""
    _medallion(pen)
    pen.line("50,12 50,66", INK, 2.6)
    pen.shape("50,11 66,15 50,20", GOLD)
    pen.shape("32,23 68,23 Q77,39 70,55 30,55 Q37,39 32,23", WHITE)
    pen.line("52,29 52,49", RED, 5)
    pen.line("42,39 62,39", RED, 5)
    pen.shape("16,54 30,61 66,61 70,56 84,54 Q78,72 68,78 32,78 Q22,70 16,54", WOOD)
    pen.flat_shape([polar(50, 50, 43, degrees) for degrees in range(125, 236, 5)], SEA_BLUE)
