"""Draw the wonders."""

from render.pictures.art.buildings import battlement, colonnade
from render.pictures.art.pen import Pen, drawing, polar, star, symmetric, transformed
from render.pictures.colours import (
    COPPER_GREEN,
    GOLD,
    INK,
    IRON,
    LEAF_GREEN,
    MARBLE,
    RED,
    SANDSTONE,
    SEA_BLUE,
    STEEL,
    STONE,
    TERRACOTTA,
    WHITE,
    WOOD,
    darker,
    lighter,
)

BRONZE = "#d08a38"
GLASS = "#a5dcf2"
_LIMESTONE = "#ecd3a0"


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
        pen.rect(50 - half_width, top, 50 + half_width, top + 22, _LIMESTONE)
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
    pen.rect(6, 42, 94, 80, _LIMESTONE)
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


@drawing
def great_lighthouse(pen: Pen) -> None:
    for beam in ("50,18 6,6 6,30", "50,18 94,6 94,30"):
        pen.shape(beam, lighter(GOLD, 0.35))
    pen.rect(8, 82, 92, 92, SEA_BLUE)
    pen.rect(41, 28, 59, 50, MARBLE)
    pen.shaded_shape("35,48 65,48 70,86 30,86", MARBLE, "55,48 65,48 70,86 57,86", STONE)
    for top, half_width in ((24, 13), (45, 19)):
        pen.rect(50 - half_width, top, 50 + half_width, top + 6, TERRACOTTA)
    pen.arch(48, 66, 86, 10)
    _flame(pen, 50, 19)


@drawing
def statue_of_zeus(pen: Pen) -> None:
    pen.rect(32, 26, 76, 84, BRONZE)
    pen.outlined_line("44,42 30,48 21,38", MARBLE, 6)
    pen.shape("42,36 66,36 68,62 40,62", MARBLE)
    pen.shape("62,35 69,38 73,84 35,84 36,60 50,56", GOLD)
    pen.line("54,66 54,84", INK, 2)
    pen.disc(54, 21, 11, MARBLE)
    pen.shape("44,24 Q54,28 64,24 Q64,38 54,43 Q44,38 44,24", STONE)
    pen.line("44,16 Q54,11 64,16", LEAF_GREEN, 4.5)
    pen.shape("26,5 8,32 18,32 11,56 33,25 22,25", GOLD)
    pen.rect(24, 83, 84, 93, STONE)


@drawing
def leonardos_workshop(pen: Pen) -> None:
    # His aerial screw.
    pen.shape("18,80 Q50,70 82,80 82,86 Q50,96 18,86", WOOD)
    for x in (28, 72):
        pen.line([(x, 80), (50, 50)], INK, 2.6)
    pen.outlined_line("50,8 50,82", WOOD, 4)
    pen.shape("50,38 Q90,30 95,48 Q60,72 6,56 Q20,42 50,38", "#f1d9a0")
    pen.shape("50,14 Q78,8 82,22 Q60,44 16,36 Q26,20 50,14", MARBLE)
    for rib in ("50,40 30,59", "50,40 72,58", "50,16 38,37", "50,16 66,33"):
        pen.line(rib, WOOD, 2)


@drawing
def notre_dame(pen: Pen) -> None:
    pen.shape("45,40 50,5 55,40", IRON)
    for left in (18, 58):
        pen.rect(left, 12, left + 24, 42, _LIMESTONE)
        for x in (left + 7, left + 17):
            pen.arch(x, 18, 36, 5)
    pen.rect(18, 40, 82, 91, _LIMESTONE)
    pen.line("18,67 82,67", INK, 2)
    pen.disc(50, 53, 11, "#3c6fd0")
    pen.flat_shape(star(50, 53, 9, 3.5, 8), "#ff8ab8")
    for x in (29, 71):
        pen.arch(x, 47, 62, 7)
    for x in (30, 50, 70):
        pen.arch(x, 72, 91, 12)


@drawing
def internet(pen: Pen) -> None:
    pen.disc(50, 50, 35, darker(SEA_BLUE, 0.3))
    for path in ("16,50 84,50", "50,16 Q20,50 50,84", "50,16 Q80,50 50,84"):
        pen.line(path, GLASS, 2)
    hubs = [polar(50, 50, 35, degrees) for degrees in (-50, 40, 130, 215)]
    for hub in hubs:
        pen.line([(50, 50), hub], WHITE, 4)
    for x, y in (*hubs, (50, 50)):
        pen.disc(x, y, 8.5, "#7be08a")


@drawing
def pentagon(pen: Pen) -> None:
    for radius, fill in ((46, STEEL), (36, IRON), (27, MARBLE), (16, LEAF_GREEN)):
        pen.shape([polar(50, 53, radius, degrees) for degrees in range(0, 360, 72)], fill)
    for degrees in range(0, 360, 72):
        pen.line([polar(50, 53, 16, degrees), polar(50, 53, 46, degrees)], INK, 2)


@drawing
def chichen_itza(pen: Pen) -> None:
    pen.rect(37, 14, 63, 34, STONE)
    pen.rect(34, 10, 66, 17, TERRACOTTA)
    pen.arch(50, 22, 34, 8)
    for top, half_width in ((34, 20), (47, 28), (60, 36), (73, 44)):
        pen.shape(symmetric([(53 - half_width, top), (50 - half_width, top + 13)]), STONE)
    pen.shape(symmetric("44,34 38,86"), MARBLE)
    for y in range(42, 84, 8):
        pen.line([(45, y), (55, y)], INK, 1.6)
    pen.rect(4, 86, 96, 92, LEAF_GREEN)


@drawing
def great_wall(pen: Pen) -> None:
    pen.shape("5,90 5,62 Q30,40 48,46 Q72,14 95,38 95,90", LEAF_GREEN)
    pen.outlined_line("30,74 Q74,78 60,56 Q52,42 76,32", SANDSTONE, 12)
    pen.line("44,73 Q70,73 57,56 Q50,41 70,32", darker(SANDSTONE, 0.45), 2)
    battlement(pen, 65, 12, 90, 40, 3, _LIMESTONE)
    battlement(pen, 9, 44, 46, 90, 3, _LIMESTONE)
    pen.arch(27.5, 68, 90, 13)
    pen.arch(77.5, 26, 40, 7)


@drawing
def pyramids(pen: Pen) -> None:
    shade = darker(SANDSTONE, 0.25)
    pen.shaded_shape("72,32 97,78 47,78", _LIMESTONE, "72,32 97,78 80,78", shade)
    pen.shaded_shape("41,12 82,86 3,86", _LIMESTONE, "41,12 82,86 55,86", shade)
    for y in (44, 58, 72):
        pen.line([(43 - (y - 12) * 0.51, y), (40 + (y - 12) * 0.19, y)], shade, 1.8)
    pen.shape("41,12 51,30 32,30", GOLD)


@drawing
def brandenburg_gate(pen: Pen) -> None:
    pen.line("50,6 50,20", INK, 2.6)
    pen.disc(50, 9, 4.5, COPPER_GREEN)
    pen.shape(symmetric("50,15 45,15 43,21 39,14 34,17 36,32"), COPPER_GREEN)
    colonnade(pen, 10, 90, 48, 85, 6)
    pen.rect(26, 30, 74, 39, _LIMESTONE)
    pen.rect(6, 38, 94, 50, _LIMESTONE)
    pen.rect(6, 84, 94, 91, STONE)


@drawing
def machu_picchu(pen: Pen) -> None:
    peak = "62,6 Q80,14 94,72"
    pen.shaded_shape(f"8,72 24,34 37,46 Q48,10 {peak}", "#3f8a55", f"{peak} 68,72", "#27603f")
    for top, half_width in ((62, 34), (72, 40), (82, 46)):
        pen.rect(50 - half_width, top, 50 + half_width, top + 10, STONE)
        pen.line([(53 - half_width, top + 2.6), (47 + half_width, top + 2.6)], "#9fd05a", 3.4)
    for x in (33, 57):
        pen.shape(transformed("-9,0 -9,-10 0,-21 9,-10 9,0", x, 62), MARBLE)
        pen.rect(x - 2, 53, x + 2, 61, INK, outlined=False)


@drawing
def taj_mahal(pen: Pen) -> None:
    for x in (10, 90):
        pen.shape(transformed("-3,0 3,0 4.5,48 -4.5,48", x, 36), WHITE)
        pen.shape(transformed("-6,0 Q-6,-7 0,-12 Q6,-7 6,0", x, 37), WHITE)
    pen.outlined_line("50,5 50,14", GOLD, 2)
    pen.shape(symmetric("50,12 C44,22 20,24 35,50"), WHITE)
    pen.rect(22, 54, 78, 84, WHITE)
    pen.rect(37, 48, 63, 84, MARBLE)
    pen.arch(50, 56, 84, 15, darker(SEA_BLUE, 0.5))
    for x in (29, 71):
        pen.arch(x, 63, 78, 7, darker(SEA_BLUE, 0.5))
    pen.rect(4, 84, 96, 92, SEA_BLUE)


@drawing
def big_ben(pen: Pen) -> None:
    pen.rect(52, 70, 90, 93, darker(SANDSTONE, 0.12))
    pen.shape("52,70 56,62 86,62 90,70", IRON)
    pen.rect(31, 54, 59, 93, SANDSTONE)
    for x in (39, 45, 51, 68, 75, 82):
        pen.line([(x, 64 if x < 60 else 77), (x, 87)], INK, 2)
    pen.shape("45,3 52,16 64,26 26,26 38,16", IRON)
    pen.rect(27, 25, 63, 58, SANDSTONE)
    pen.disc(45, 41.5, 13, WHITE)
    pen.line("45,33 45,42 52,45", INK, 2.6)


@drawing
def cristo_redentor(pen: Pen) -> None:
    pen.shaded_shape("14,93 Q28,70 50,70 Q72,70 86,93", LEAF_GREEN, "50,70 Q72,70 86,93 58,93", darker(LEAF_GREEN))
    pen.shape(symmetric("50,23 6,25 6,31 20,33 22,39 40,41 41,74"), MARBLE)
    pen.line("57,28 45,50 46,70", darker(STONE), 2)
    pen.oval(50, 15, 7, 9, MARBLE)
    pen.rect(38, 72, 62, 80, IRON)


@drawing
def kremlin(pen: Pen) -> None:
    battlement(pen, 6, 62, 94, 91, 7, RED)
    pen.shape("50,18 63,48 37,48", COPPER_GREEN)
    pen.shaded_shape("35,46 65,46 65,91 35,91", RED, "57,46 65,46 65,91 57,91", darker(RED))
    pen.disc(50, 58, 7, GOLD)
    pen.arch(50, 72, 91, 13)
    for x in (14, 86):
        pen.shape(transformed("0,-24 10,0 -10,0", x, 64), COPPER_GREEN)
    pen.shape(star(50, 15, 13, 5.5), RED)
