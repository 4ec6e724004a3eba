"""Draw the buildings. An upgrade keeps the roof colour of its basic form."""

from render.pictures.art.pen import Pen, drawing, star, symmetric, transformed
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
    STRAW,
    TERRACOTTA,
    WHITE,
    WOOD,
    darker,
    lighter,
)

SCHOLAR_ROOF = "#4f74b8"
SACRED_ROOF = "#a868b5"
ARMY_ROOF = "#8c2f2a"


def colonnade(pen: Pen, left: float, right: float, top: float, bottom: float, columns: int) -> None:
    """Draw a row of marble columns in front of a dark wall."""
    pen.rect(left, top, right, bottom, "#6f6558")
    width = (right - left) / (2 * columns - 1) * 1.15
    for column in range(columns):
        x = left + column * (right - left - width) / (columns - 1)
        pen.rect(x, top, x + width, bottom, MARBLE)


def battlement(pen: Pen, left: float, top: float, right: float, bottom: float, teeth: int, fill: str) -> None:
    """Draw a wall with `teeth` raised blocks along its top."""
    step = (right - left) / (2 * teeth - 1)
    crest = [(left + step * (n + side), top + 7 * (n % 2)) for n in range(2 * teeth - 1) for side in (0, 1)]
    pen.shape([(left, bottom), *crest, (right, bottom)], fill)


def pennant(pen: Pen, x: float, top: float, bottom: float, fill: str) -> None:
    pen.line([(x, top), (x, bottom)], INK, 2.6)
    pen.shape([(x, top), (x + 22, top + 6), (x, top + 13)], fill)


@drawing
def harbor(pen: Pen) -> None:
    pen.shaded_shape("70,30 84,30 88,80 66,80", WHITE, "68.5,46 85.5,46 86.7,62 67.3,62", RED)
    pen.rect(71, 19, 83, 30, GOLD)
    pen.shape("67,19 77,8 87,19", RED)
    pen.rect(56, 78, 95, 90, STONE)
    pen.shape("35,12 Q60,36 60,64 35,64", WHITE)
    pen.shape("30,24 30,64 8,64", MARBLE)
    pen.shape("5,70 64,70 Q60,88 48,90 20,90 Q10,86 5,70", WOOD)


@drawing
def shipyard(pen: Pen) -> None:
    pen.shape("76,82 83,12 89,12 94,82", GOLD)
    pen.line("79,70 91,58 82,46 90,34", INK, 2)
    pen.shape("34,14 86,5 96,12 96,20 34,20", GOLD)
    pen.line("42,20 42,28", INK, 2.4)
    pen.rect(29, 28, 55, 35, WHITE)
    for x in (38, 49, 60, 70):
        pen.outlined_line([(x, 44), (x, 66)], STRAW, 3.4)
    pen.shape("4,40 28,46 28,56 52,56 52,64 74,64 Q73,80 64,81 28,81 Q10,70 4,40", WOOD)
    pen.line("16,64 52,64", INK, 1.6)
    pen.rect(8, 81, 95, 91, STONE)


@drawing
def trading_post(pen: Pen) -> None:
    pennant(pen, 46, 6, 28, GOLD)
    pen.rect(14, 54, 78, 88, MARBLE)
    pen.flat_shape("46,54 Q44,76 32,88 60,88 Q48,76 46,54", INK)
    pen.shaded_shape("46,22 Q62,46 86,56 6,56 Q30,46 46,22", "#1f9a8a", "46,22 58,56 34,56", MARBLE)
    pen.rect(70, 68, 94, 90, "#c08846")
    pen.line("70,68 94,90", INK, 2)
    pen.line("94,68 70,90", INK, 2)


@drawing
def workshop(pen: Pen) -> None:
    pen.rect(68, 12, 82, 50, TERRACOTTA)
    pen.shape("10,88 10,48 36,28 36,46 62,28 62,46 90,46 90,88", "#dba468")
    pen.shape(star(36, 67, 17, 12, 8), STEEL)
    pen.disc(36, 67, 5, INK)
    pen.arch(72, 60, 88, 18, INK)
    pen.arch(72, 70, 87, 10, "#ff9a2e")


@drawing
def iron_mine(pen: Pen) -> None:
    pen.shaded_shape("4,88 16,44 40,14 62,22 82,44 96,88", "#a08a76", "40,14 62,22 82,44 96,88 66,88", "#7a6658")
    pen.rect(26, 46, 62, 88, INK)
    pen.outlined_line("26,87 26,46 62,46 62,87", "#dba468", 5)
    pen.shape("50,66 57,56 66,59 75,53 88,66", STEEL)
    pen.shape("45,65 93,65 87,84 51,84", TERRACOTTA)
    for x in (58, 80):
        pen.disc(x, 86, 6, IRON)


@drawing
def library(pen: Pen) -> None:
    pen.rect(14, 42, 86, 88, MARBLE)
    pen.shape("6,44 24,18 76,18 94,44", SCHOLAR_ROOF)
    pen.shape(symmetric("50,58 Q38,50 23,54 23,79 Q38,76 50,83"), lighter(GOLD, 0.55))
    pen.line("50,58 50,83", INK, 2.4)
    for y in (62, 69):
        pen.line([(29, y), (44, y + 2)], WOOD, 2)
        pen.line([(56, y + 2), (71, y)], WOOD, 2)


@drawing
def university(pen: Pen) -> None:
    pen.rect(8, 58, 92, 88, "#e2a078")
    pen.shape("4,58 12,44 88,44 96,58", SCHOLAR_ROOF)
    pen.rect(36, 30, 64, 88, MARBLE)
    pen.shape("32,31 50,4 68,31", SCHOLAR_ROOF)
    pen.disc(50, 45, 8, GOLD)
    pen.line("50,40 50,45 54,47", INK, 1.8)
    pen.arch(50, 64, 88, 14)
    for x in (16, 28, 72, 84):
        pen.arch(x, 66, 80, 6)


@drawing
def granary(pen: Pen) -> None:
    pen.shaded_shape("58,34 90,34 90,88 58,88", MARBLE, "78,34 90,34 90,88 78,88", STONE)
    pen.shape("55,35 74,9 93,35", STRAW)
    pen.shape("10,88 10,54 38,32 66,54 66,88", TERRACOTTA)
    pen.outlined_line("7,56 38,31 69,56", STRAW, 6)
    pen.rect(26, 62, 50, 88, MARBLE)
    pen.line("26,62 50,88", TERRACOTTA, 3)
    pen.line("50,62 26,88", TERRACOTTA, 3)


@drawing
def aqueduct(pen: Pen) -> None:
    pen.rect(6, 30, 94, 88, "#ecd3a0")
    pen.rect(4, 20, 96, 31, SEA_BLUE)
    pen.line("14,25.5 34,25.5", WHITE, 2.4)
    pen.line("54,25.5 80,25.5", WHITE, 2.4)
    pen.line("6,53 94,53", INK, 2)
    for x in range(15, 90, 14):
        pen.arch(x, 37, 52, 8, "#5a4a3a")
    for x in (22, 50, 78):
        pen.arch(x, 60, 88, 18, "#5a4a3a")


@drawing
def market(pen: Pen) -> None:
    for x in (17, 83):
        pen.outlined_line([(x, 40), (x, 86)], WOOD, 3)
    for x, fill in ((31, "#ff9a2e"), (50, LEAF_GREEN), (69, GOLD)):
        pen.disc(x, 67, 9, fill)
    pen.rect(12, 69, 88, 88, "#c08846")
    for stripe in range(5):
        top, low = 18 + 12.8 * stripe, 5 + 18 * stripe
        awning = f"{top},16 {top + 12.8},16 {low + 18},42 Q{low + 9},56 {low},42"
        pen.shape(awning, WHITE if stripe % 2 else "#e39a12")


@drawing
def bank(pen: Pen) -> None:
    colonnade(pen, 14, 86, 46, 80, 4)
    pen.rect(7, 79, 93, 89, STONE)
    pen.shape("6,48 6,36 26,36 26,26 74,26 74,36 94,36 94,48", "#e39a12")
    pen.disc(50, 26, 18, GOLD)
    pen.rect(45, 21, 55, 31, "#8a5a08", outlined=False)


@drawing
def temple(pen: Pen) -> None:
    colonnade(pen, 17, 83, 42, 76, 4)
    pen.shape("50,12 94,42 6,42", SACRED_ROOF)
    pen.flat_shape("50,22 72,37 28,37", MARBLE)
    pen.rect(12, 75, 88, 82, MARBLE)
    pen.rect(6, 82, 94, 89, STONE)


@drawing
def cathedral(pen: Pen) -> None:
    pen.shape("30,89 30,46 50,26 70,46 70,89", MARBLE)
    for x in (22, 78):
        pen.rect(x - 11, 38, x + 11, 89, STONE)
        pen.shape([(x - 13, 39), (x, 4), (x + 13, 39)], SACRED_ROOF)
        pen.arch(x, 47, 66, 7)
    pen.disc(50, 52, 9, SACRED_ROOF)
    pen.flat_shape(star(50, 52, 7, 2.5, 6), GOLD)
    pen.arch(50, 68, 89, 16)


@drawing
def barracks(pen: Pen) -> None:
    pennant(pen, 50, 6, 36, RED)
    pen.rect(14, 48, 86, 80, "#dba468")
    pen.shape("8,52 22,30 78,30 92,52", ARMY_ROOF)
    pen.arch(50, 58, 82, 18)
    for x in (10, 20, 30, 70, 80, 90):
        pen.shape(transformed("0,-16 5,-8 5,12 -5,12 -5,-8", x, 77), WOOD)


@drawing
def academy(pen: Pen) -> None:
    pennant(pen, 50, 4, 30, RED)
    battlement(pen, 30, 26, 70, 88, 3, MARBLE)
    for left in (6, 68):
        battlement(pen, left, 42, left + 26, 88, 3, STONE)
        pen.arch(left + 13, 58, 72, 6)
    pen.shape(symmetric("50,40 38,40 38,52 Q40,61 50,65"), ARMY_ROOF)
    pen.flat_shape(star(50, 51, 7.5, 3.2), GOLD)
    pen.arch(50, 70, 88, 16)


@drawing
def city_walls(pen: Pen) -> None:
    battlement(pen, 20, 44, 80, 86, 5, STONE)
    for left in (5, 71):
        battlement(pen, left, 24, left + 24, 88, 3, lighter(STONE))
        pen.arch(left + 12, 44, 58, 6)
    pen.arch(50, 60, 86, 22, darker(WOOD), outlined=True)


@drawing
def monument(pen: Pen) -> None:
    pen.shaded_shape("50,5 60,18 64,76 36,76 40,18", MARBLE, "50,5 60,18 64,76 52,76", STONE)
    pen.rect(28, 74, 72, 82, COPPER_GREEN)
    pen.rect(20, 82, 80, 90, STONE)


@drawing
def town(pen: Pen) -> None:
    for x, top in ((50, 32), (25, 56), (75, 52)):
        pen.rect(x - 15, top, x + 15, 90, MARBLE)
        pen.shape([(x - 19, top), (x, top - 24), (x + 19, top)], TERRACOTTA)
        pen.arch(x, top + 10, top + 24, 8)


@drawing
def metropolis(pen: Pen) -> None:
    for left, top, right in ((8, 48, 32), (68, 38, 92), (34, 26, 66)):
        pen.rect(left, top, right, 90, MARBLE)
        pen.shape([(left - 2, top), ((left + right) / 2, top - 20), (right + 2, top)], TERRACOTTA)
        for y in range(top + 7, 80, 17):
            pen.arch((left + right) / 2, y, y + 11, 8)


@drawing
def fortification(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 40, darker(IRON, 0.5), outlined=False)
    battlement(pen, 28, 22, 72, 44, 3, MARBLE)
    pen.shape("34,44 66,44 70,77 30,77", MARBLE)
    pen.arch(50, 56, 77, 14)


@drawing
def caravan(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 40, "#1b7a62", outlined=False)
    for leg in ("29,54 27,76", "38,56 40,78", "56,56 55,78"):
        pen.line(leg, STRAW, 6)
    pen.flat_shape(
        "20,56 Q20,42 28,40 Q40,16 52,40 Q62,50 63,30 Q66,22 74,26 84,33 82,38 73,37 Q72,60 54,61 Q34,64 20,56", STRAW
    )
