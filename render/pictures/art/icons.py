"""Draw yields, resources and small signs. Each has its own silhouette, so none depends on its colour."""

from engine.model.catalogue import ANY_RESOURCE
from render.pictures.art.pen import DRAWINGS, Pen, Point, drawing, mirrored, polar, star, symmetric, transformed
from render.pictures.colours import (
    BRASS,
    CREAM,
    GOLD,
    HEALTH_GREEN,
    INK,
    IRON,
    LEVEL_COLOURS,
    MARBLE,
    RED,
    SLATE,
    STEEL,
    STONE,
    STRAW,
    VICTORY_COLOURS,
    WHITE,
    WOOD,
    darker,
    lighter,
)


@drawing
def production(pen: Pen) -> None:
    pen.shape(transformed("-9,-20 9,-20 10,46 -10,46", 48, 50, 1, 35), "#f08c28")
    pen.shape(transformed("-32,-40 22,-40 33,-25 22,-8 -32,-8", 48, 50, 1, 35), "#8f9fb2")


@drawing
def trade(pen: Pen) -> None:
    pen.shape("12,18 58,18 58,4 94,29 58,54 58,40 12,40", "#1fbf9c")
    pen.shape("88,60 42,60 42,46 6,71 42,96 42,82 88,82", "#5fe0c0")


@drawing
def culture(pen: Pen) -> None:
    pink = VICTORY_COLOURS["culture"]
    pen.shaded_shape("30,24 70,24 70,80 30,80", lighter(pink, 0.35), "52,24 70,24 70,80 52,80", pink)
    for x in (43, 57):
        pen.line([(x, 34), (x, 72)], darker(pink, 0.45), 3)
    pen.shape("16,8 84,8 84,20 74,28 26,28 16,20", lighter(pink, 0.35))
    pen.rect(18, 77, 82, 93, pink)


@drawing
def coins(pen: Pen) -> None:
    pen.disc(50, 50, 43, GOLD)
    pen.disc(50, 50, 32, "#d9940f", outlined=False)
    pen.disc(51, 52, 28, "#ffdd66", outlined=False)
    pen.rect(40, 40, 60, 60, "#8a5a08", outlined=False)


def sword(pen: Pen, degrees: float) -> None:
    pen.shape(transformed("0,-60 9,-46 8,24 -8,24 -9,-46", 50, 50, 1, degrees), "#eef2f6")
    pen.shape(transformed("-5,28 5,28 6,52 -6,52", 50, 50, 1, degrees), RED)
    pen.shape(transformed("-18,21 18,21 18,31 -18,31", 50, 50, 1, degrees), GOLD)


@drawing
def combat(pen: Pen) -> None:
    sword(pen, -45)
    sword(pen, 45)


@drawing
def tech(pen: Pen) -> None:
    flask = symmetric("38,12 38,40 13,80 Q8,93 22,93")
    pen.shaded_shape(flask, WHITE, symmetric("29,55 13,80 Q8,93 22,93"), VICTORY_COLOURS["tech"])
    pen.rect(32, 6, 68, 16, STEEL)
    pen.disc(42, 76, 5, WHITE, outlined=False)
    pen.disc(60, 69, 3.5, WHITE, outlined=False)


@drawing
def wheat(pen: Pen) -> None:
    grain = "0,0 Q-13,-14 0,-31 Q13,-14 0,0"
    pen.outlined_line("24,92 56,36", "#c98a1c", 3)
    pen.shape(transformed(grain, 59, 33, 1, 28), GOLD)
    for x, y in ((54, 42), (44, 59), (34, 76)):
        pen.shape(transformed(grain, x, y, 1, -18), GOLD)
        pen.shape(transformed(grain, x, y, 1, 76), "#eda31d")


@drawing
def silk(pen: Pen) -> None:
    pen.shape("66,52 Q92,52 94,82 78,76 Q78,68 64,68", "#ef5f86")
    pen.rect(26, 20, 68, 80, "#dc3468")
    for y in (34, 48, 62):
        pen.line([(30, y + 7), (64, y - 2)], "#ffb3c8", 4)
    pen.rect(16, 9, 78, 21, STRAW)
    pen.rect(16, 79, 78, 91, STRAW)


@drawing
def incense(pen: Pen) -> None:
    for x, top in ((33, 20), (50, 6), (67, 20)):
        pen.line(f"{x},50 C{x - 16},36 {x + 14},{top + 12} {x - 2},{top}", "#8a63c9", 7)
    pen.shape("36,80 64,80 70,93 30,93", "#5b3a9b")
    pen.shape(symmetric("12,56 Q16,84 50,84"), "#7a4fc4")
    pen.line("24,65 76,65", GOLD, 4)


@drawing
def iron(pen: Pen) -> None:
    anvil = "4,28 94,28 94,44 Q70,46 68,58 Q68,68 84,72 84,84 26,84 26,72 Q42,68 42,58 Q14,52 4,28"
    pen.shaded_shape(anvil, IRON, "4,28 94,28 94,38 9,38", STEEL)


def _any_resource(pen: Pen) -> None:
    """Draw a question mark on the colours of the four market resources."""
    pen.disc(50, 50, 46, INK)
    for start, fill in ((0, "#dc3468"), (90, IRON), (180, "#7a4fc4"), (270, "#eda31d")):
        pen.flat_shape([(50, 50), *(polar(50, 50, 44, start + step) for step in range(0, 91, 10))], fill)
    pen.line("35,36 C36,16 66,18 65,36 C64,48 50,46 50,59", WHITE, 11)
    pen.disc(50, 77, 7, WHITE, outlined=False)


DRAWINGS[ANY_RESOURCE] = _any_resource  # a function of that name would hide a built-in


@drawing
def spy(pen: Pen) -> None:
    pen.shape(symmetric("50,62 28,62 8,92 50,92"), SLATE)
    pen.oval(50, 56, 23, 23, CREAM)
    pen.shape("24,48 76,48 72,62 56,62 50,56 44,62 28,62", INK)
    pen.shape(symmetric("50,14 34,8 26,36 6,44 50,46"), IRON)


@drawing
def uranium(pen: Pen) -> None:
    pen.disc(50, 50, 44, "#b4ee3c")
    for start in (30, 150, 270):
        blade = [polar(50, 50, 37, start + step) for step in range(0, 61, 10)]
        pen.flat_shape([polar(50, 50, 13, start), *blade, polar(50, 50, 13, start + 60)], INK)
    pen.disc(50, 50, 7, INK, outlined=False)


def _hut(pen: Pen, x: float, y: float, scale: float, roof: str) -> None:
    pen.shape(transformed("-25,-4 25,-4 25,28 Q0,36 -25,28", x, y, scale), "#efd9ac")
    pen.flat_shape(transformed("-8,32 -8,16 Q0,6 8,16 8,32", x, y, scale), INK)
    thatch, shade = "0,-38 37,4 Q0,14 -37,4", "0,-38 37,4 Q24,8 10,9"
    pen.shaded_shape(transformed(thatch, x, y, scale), roof, transformed(shade, x, y, scale), darker(roof))


@drawing
def hut(pen: Pen) -> None:
    pen.disc(50, 50, 46, "#fff6dc")
    _hut(pen, 50, 50, 0.95, STRAW)


@drawing
def village(pen: Pen) -> None:
    pen.shape([polar(50, 50, 50, degrees + 22.5) for degrees in range(0, 360, 45)], "#6b3420")
    pen.disc(50, 50, 36, "#ffd9a0", outlined=False)
    pen.outline_width *= 0.7
    _hut(pen, 37, 46, 0.52, "#e2602c")
    _hut(pen, 62, 43, 0.6, "#e2602c")
    for x in range(29, 72, 14):
        pen.shape(transformed("0,-11 7,-3 7,9 -7,9 -7,-3", x, 68), "#c98f4e")


@drawing
def crown(pen: Pen) -> None:
    pen.shape(symmetric("50,16 34,50 8,28 18,82"), GOLD)
    pen.rect(18, 72, 82, 85, "#e09a14")
    for x, y in ((10, 27), (50, 16), (90, 27)):
        pen.disc(x, y, 7, GOLD)


@drawing
def starred(pen: Pen) -> None:
    pen.shape(star(50, 54, 48, 21), INK)


@drawing
def first_player(pen: Pen) -> None:
    pen.disc(50, 50, 44, BRASS)
    # A starting flag, since a numeral would read as a rank.
    pen.line("30,25 30,79", INK, 6)
    pen.flat_shape("30,26 82,26 68,41 82,56 30,56", INK)


@drawing
def lock(pen: Pen) -> None:
    pen.outlined_line("32,48 32,32 C32,6 68,6 68,32 68,48", STEEL, 8)
    pen.rect(18, 44, 82, 92, BRASS)
    pen.disc(50, 63, 7, INK)
    pen.line("50,63 50,79", INK, 7)


@drawing
def blockade(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 39, RED, outlined=False)
    pen.rect(22, 41, 78, 59, WHITE, outlined=False)


@drawing
def battle_site(pen: Pen) -> None:
    pen.shape(star(50, 50, 49, 33, 11), "#ff7a1f")
    pen.flat_shape(star(50, 50, 36, 24, 11), "#ffe070")
    for blade in ("29,71 70,30", mirrored("29,71 70,30")):
        pen.line(blade, INK, 8)
    for guard in ("29,57 43,71", mirrored("29,57 43,71")):
        pen.line(guard, INK, 6)


def _cross(degrees: int, length: int, half_width: int) -> list[Point]:
    arm = [(-half_width, -half_width), (-half_width, -length), (half_width, -length)]
    return [point for turn in range(4) for point in transformed(arm, 50, 50, 1, degrees + 90 * turn)]


@drawing
def new(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 38, "#12894a", outlined=False)
    pen.flat_shape(_cross(0, 28, 8), WHITE)


@drawing
def removed(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 38, INK, outlined=False)
    pen.flat_shape(_cross(45, 28, 7), WHITE)


@drawing
def wound(pen: Pen) -> None:
    pen.shape(symmetric("50,5 C40,26 20,44 20,64 C20,84 36,94 50,94"), RED)


@drawing
def strength(pen: Pen) -> None:
    pen.shape(transformed("0,-60 13,-44 12,20 -12,20 -13,-44", 50, 50, 1, 40), "#eef2f6")
    pen.shape(transformed("-7,28 7,28 8,52 -8,52", 50, 50, 1, 40), RED)
    pen.shape(transformed("-25,18 25,18 25,31 -25,31", 50, 50, 1, 40), GOLD)


@drawing
def health(pen: Pen) -> None:
    pen.shape(symmetric("50,28 C38,0 2,10 6,40 Q10,64 50,92"), HEALTH_GREEN)


@drawing
def engaged(pen: Pen) -> None:
    for top in (6, 56):
        link = f"50,{top} Q34,{top} 34,{top + 14} 34,{top + 24} Q34,{top + 38} 50,{top + 38}"
        pen.outlined_line(symmetric(link), STEEL, 7)
    pen.outlined_line("50,32 50,68", WHITE, 9)


@drawing
def building_program(pen: Pen) -> None:
    pen.disc(50, 50, 46, WHITE)
    pen.disc(50, 50, 40, "#f08c28", outlined=False)
    pen.line("38,78 38,20", INK, 9)
    pen.line("20,36 78,36", INK, 8)
    pen.line("22,36 38,20 74,36", INK, 4)
    pen.line("66,36 66,56", INK, 4)
    pen.rect(56, 54, 76, 69, WHITE)
    pen.line("29,78 47,78", INK, 7)


@drawing
def skull(pen: Pen) -> None:
    pen.shape(symmetric("50,6 C20,6 10,28 12,46 Q14,64 30,70 30,92 50,92"), MARBLE)
    for x in (34, 66):
        pen.disc(x, 47, 10, INK)
    pen.flat_shape("50,58 57,71 43,71", INK)
    for x in (43, 57):
        pen.line([(x, 80), (x, 92)], INK, 3)


@drawing
def speed(pen: Pen) -> None:
    pen.shape("24,8 60,8 58,50 Q70,62 86,66 Q96,72 92,90 20,90 Q16,66 26,52", "#bd8044")
    pen.rect(20, 82, 92, 92, darker(WOOD))
    pen.rect(20, 8, 64, 22, STRAW)


@drawing
def stacking(pen: Pen) -> None:
    for y, fill in ((70, IRON), (50, STEEL), (30, WHITE)):
        pen.shape(transformed("0,-22 44,0 0,22 -44,0", 50, y), fill)


@drawing
def government(pen: Pen) -> None:
    pen.shape("50,8 94,34 6,34", MARBLE)
    for x in (16, 43, 70):
        pen.rect(x, 34, x + 14, 78, STONE)
    pen.rect(6, 78, 94, 91, MARBLE)


def _card_back(pen: Pen, fill: str) -> None:
    pen.rounded_rect(15, 2, 85, 98, 11, INK)
    pen.rounded_rect(18, 5, 82, 95, 9, CREAM)
    pen.rounded_rect(24, 11, 76, 89, 5, fill)


@drawing
def units(pen: Pen) -> None:
    _card_back(pen, "#7c3b2e")
    pen.flat_shape("50,18 57,28 56,60 67,60 67,67 54,67 54,82 46,82 46,67 33,67 33,60 44,60 43,28", CREAM)


def _culture_card(pen: Pen, level: int) -> None:
    _card_back(pen, LEVEL_COLOURS[level - 1])
    for stroke in range(level):
        x = 50 + 15 * (stroke - (level - 1) / 2)
        pen.rect(x - 4.5, 30, x + 4.5, 70, WHITE, outlined=False)


@drawing
def culture1(pen: Pen) -> None:
    _culture_card(pen, 1)


@drawing
def culture2(pen: Pen) -> None:
    _culture_card(pen, 2)


@drawing
def culture3(pen: Pen) -> None:
    _culture_card(pen, 3)


@drawing
def cards(pen: Pen) -> None:
    _card_back(pen, darker(VICTORY_COLOURS["culture"]))
    pen.flat_shape("34,28 66,28 66,36 59,38 59,64 66,66 66,73 34,73 34,66 41,64 41,38 34,36", CREAM)


@drawing
def person_cards(pen: Pen) -> None:
    _card_back(pen, "#27467a")
    pen.disc(50, 40, 12, CREAM, outlined=False)
    pen.flat_shape("31,72 Q32,54 50,54 Q68,54 69,72", CREAM)


@drawing
def victory(pen: Pen) -> None:
    for handle in ("28,20 C0,16 6,52 36,52", mirrored("28,20 C0,16 6,52 36,52")):
        pen.outlined_line(handle, GOLD, 4)
    cup = "24,8 Q22,56 44,62 44,76 28,84 28,93"
    pen.shaded_shape(symmetric(cup), GOLD, [(58, 8), *mirrored(cup), (54, 93)], "#e09a14")


@drawing
def laurel(pen: Pen) -> None:
    pen.outline_width = 0
    leaf = "0,0 Q-4.4,-5 0,-12 Q4.4,-5 0,0"
    for degrees in range(188, 330, 13):
        x, y = polar(50, 50, 41, degrees)
        for turn, fill in ((58, GOLD), (122, BRASS)):
            shape = transformed(leaf, x, y, 1, degrees + turn)
            pen.flat_shape(shape, fill)
            pen.flat_shape(mirrored(shape), fill)


def compass_rose(pen: Pen, light: str, dark: str, length: float) -> None:
    for radius in (0.66 * length, 0.74 * length):
        pen.line([polar(50, 50, radius, degrees) for degrees in range(0, 361, 6)], dark, length / 50)
    for degrees in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(50, 50, length * (0.58 if degrees % 90 else 1), degrees)
        pen.flat_shape([(50, 50), tip, polar(50, 50, length / 5.5, degrees - 45)], light)
        pen.flat_shape([(50, 50), tip, polar(50, 50, length / 5.5, degrees + 45)], dark)


@drawing
def compass(pen: Pen) -> None:
    compass_rose(pen, BRASS, darker(BRASS, 0.45), 48)


@drawing
def obsolete(pen: Pen) -> None:
    pen.disc(50, 50, 46, IRON)
    pen.flat_shape(symmetric("30,22 32,34 46,50 32,66 30,78"), CREAM)


@drawing
def crate(pen: Pen) -> None:
    pen.rect(12, 14, 88, 88, WOOD)
    pen.outlined_line("22,78 78,24", STRAW, 8)
    for left, top, right, bottom in ((10, 12, 24, 90), (76, 12, 90, 90), (10, 12, 90, 26), (10, 76, 90, 90)):
        pen.rect(left, top, right, bottom, STRAW)


@drawing
def rocket(pen: Pen) -> None:
    pen.shape(symmetric("50,70 40,70 Q40,86 50,97"), "#ff9a2e")
    pen.shape(symmetric("50,46 34,46 18,68 18,82 36,70"), RED)
    pen.shape(symmetric("50,3 Q24,26 36,72"), WHITE)
    pen.disc(50, 34, 8, VICTORY_COLOURS["tech"])
