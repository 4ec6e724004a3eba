"""Draw the wonders."""

from render.pictures.art.buildings import colonnade
from render.pictures.art.pen import Pen, drawing, polar, star, symmetric, transformed
from render.pictures.colours import (
    COPPER_GREEN,
    GOLD,
    INK,
    IRON,
    LEAF_GREEN,
    MARBLE,
    RED,
    SEA_BLUE,
    STEEL,
    STONE,
    WHITE,
    darker,
    lighter,
)

BRONZE = "#d08a38"
SANDSTONE = "#cfa572"
GLASS = "#a5dcf2"


def _eaves(pen: Pen, y: float, half_width: float, fill: str) -> None:
    pen.shape(
        symmetric(
            f"{58 - half_width},{y - 9} Q{56 - half_width},{y - 2} {48 - half_width},{y - 3} {53 - half_width},{y + 2}"
        ),
        fill,
    )


def _flame(pen: Pen, x: float, y: float) -> None:
    pen.shape(transformed("0,-14 Q12,0 0,4 Q-10,0 0,-14", x, y), "#ff9a2e")


@drawing
def stonehenge(pen: Pen) -> None:
    pen.oval(50, 83, 46, 8, LEAF_GREEN)
    for left in (7, 76):
        pen.shape(transformed("2,44 15,42 17,82 0,82", left, 0), darker(STONE))
    for left in (27, 56):
        pen.shape(transformed("2,32 16,32 18,86 -1,86", left, 0), STONE)
    pen.shape("21,20 78,18 80,34 20,35", lighter(STONE))


@drawing
def colossus(pen: Pen) -> None:
    pen.rect(24, 84, 76, 93, SEA_BLUE)
    pen.outlined_line("58,34 72,28 75,17", BRONZE, 6)
    pen.outlined_line("42,34 31,44 33,54", BRONZE, 6)
    pen.shape(symmetric("50,29 38,30 43,52 26,80 36,80 50,60"), BRONZE)
    pen.shape("42,50 58,50 63,62 37,62", MARBLE)
    pen.shape(star(50, 18, 14, 8, 9), GOLD)
    pen.disc(50, 20, 7.5, BRONZE)
    _flame(pen, 75, 16)
    for left in (14, 62):
        pen.rect(left, 79, left + 24, 93, STONE)


@drawing
def hanging_gardens(pen: Pen) -> None:
    for top, half_width in ((24, 16), (46, 29), (68, 42)):
        for x in range(54 - half_width, 50 + half_width, 12):
            pen.disc(x + 2, top - 3, 8, LEAF_GREEN)
        pen.rect(50 - half_width, top, 50 + half_width, top + 22, "#ecd3a0")
        for x in (57 - half_width, 43 + half_width):
            pen.line([(x, top), (x, top + 10)], LEAF_GREEN, 7)
            pen.disc(x, top + 4, 2.2, "#ff8ab8", outlined=False)
    pen.rect(45, 25, 55, 90, SEA_BLUE)


@drawing
def oracle(pen: Pen) -> None:
    colonnade(pen, 22, 78, 44, 80, 4)
    pen.shape(symmetric("50,8 Q20,10 18,38 14,38 14,46"), MARBLE)
    pen.shape("31,29 Q50,11 69,29 Q50,45 31,29", WHITE)
    pen.disc(50, 28.5, 6, SEA_BLUE)
    pen.rect(12, 80, 88, 90, STONE)
    _flame(pen, 50, 74)


@drawing
def angkor_wat(pen: Pen) -> None:
    for x, top, half in ((19, 32, 11), (81, 32, 11), (50, 5, 15)):
        pen.shape(
            f"{x - half},72 Q{x - half - 2},{top + 18} {x},{top} Q{x + half + 2},{top + 18} {x + half},72", SANDSTONE
        )
        for y in range(top + 16, 68, 10):
            spread = half * min(0.85, 0.2 + (y - top) / 50)
            pen.line([(x - spread, y), (x + spread, y)], darker(SANDSTONE, 0.5), 2)
    pen.rect(5, 68, 95, 89, darker(SANDSTONE, 0.12))
    for x in range(14, 90, 12):
        pen.arch(x, 74, 88, 6)


@drawing
def himeji_castle(pen: Pen) -> None:
    pen.shape("20,72 80,72 90,92 10,92", darker(STONE))
    for y, half_width in ((58, 38), (40, 30), (22, 22)):
        pen.rect(60 - half_width, y, 40 + half_width, y + 15, WHITE)
        for x in (44, 56):
            pen.rect(x - 2, y + 5, x + 2, y + 9, INK, outlined=False)
        _eaves(pen, y, half_width, IRON)
    pen.shape("38,16 50,5 62,16", WHITE)


@drawing
def louvre(pen: Pen) -> None:
    pen.rect(6, 42, 94, 80, "#ecd3a0")
    pen.rect(20, 34, 80, 43, IRON)
    for left in (5, 73):
        pen.shape(transformed("0,43 4,24 18,24 22,43", left, 0), IRON)
        pen.arch(left + 11, 50, 64, 7)
    pen.shaded_shape("50,30 88,88 12,88", GLASS, "50,30 88,88 60,88", SEA_BLUE)
    for path in ("37,50 60,88", "25,69 37,88", "63,50 37,88", "75,69 62,88"):
        pen.line(path, WHITE, 1.6)


@drawing
def porcelain_tower(pen: Pen) -> None:
    pen.outlined_line("50,5 50,18", GOLD, 3)
    for y, half_width in ((74, 29), (57, 25), (40, 21), (23, 17)):
        pen.rect(60 - half_width, y, 40 + half_width, y + 18, WHITE)
        pen.arch(50, y + 3, y + 14, 7, RED)
        _eaves(pen, y, half_width, "#2f9e78")


@drawing
def panama_canal(pen: Pen) -> None:
    pen.rect(14, 66, 86, 90, SEA_BLUE)
    pen.rect(46, 16, 57, 34, GOLD)
    pen.rect(34, 32, 66, 52, WHITE)
    pen.line("40,40 60,40", INK, 4)
    pen.shaded_shape("24,50 76,50 66,78 50,84 34,78", RED, "50,50 76,50 66,78 50,84", darker(RED))
    for left in (4, 80):
        pen.rect(left, 52, left + 16, 90, STONE)
        pen.rect(left, 46, left + 16, 54, LEAF_GREEN)


@drawing
def statue_of_liberty(pen: Pen) -> None:
    pen.outlined_line("43,44 31,32 29,20", COPPER_GREEN, 6)
    _flame(pen, 29, 17)
    pen.shaded_shape("41,38 60,38 67,78 35,78", COPPER_GREEN, "54,38 60,38 67,78 50,78", darker(COPPER_GREEN))
    pen.shape(transformed("-6,-9 6,-9 6,9 -6,9", 67, 52, 1, 18), lighter(COPPER_GREEN))
    pen.shape([polar(51, 29, 8 if n % 2 else 20, n * 16 - 64) for n in range(-1, 10)], lighter(COPPER_GREEN))
    pen.disc(51, 30, 8, COPPER_GREEN)
    pen.shape("31,77 71,77 76,93 26,93", STONE)


@drawing
def sydney_opera_house(pen: Pen) -> None:
    for x, scale in ((36, 1.15), (21, 0.85), (6, 0.55)):
        sail, mouth = "0,-48 Q38,-40 44,0 12,0", "0,-48 Q18,-24 22,0 12,0"
        pen.shaded_shape(transformed(sail, x, 72, scale), WHITE, transformed(mouth, x, 72, scale), STEEL)
    pen.shape("96,44 Q72,50 68,72 88,72", WHITE)
    pen.rect(6, 71, 94, 80, SANDSTONE)
    pen.rect(4, 80, 96, 89, SEA_BLUE)


@drawing
def united_nations(pen: Pen) -> None:
    pen.shaded_shape("18,6 60,6 60,88 18,88", GLASS, "50,6 60,6 60,88 50,88", MARBLE)
    for y in range(16, 84, 10):
        pen.line([(20, y), (49, y)], darker(SEA_BLUE), 2)
    pen.shape("6,74 Q50,84 94,74 94,90 6,90", MARBLE)
    pen.disc(71, 50, 21, SEA_BLUE)
    for path in ("52,50 90,50", "71,31 Q53,50 71,69", "71,31 Q89,50 71,69"):
        pen.line(path, WHITE, 2.2)
