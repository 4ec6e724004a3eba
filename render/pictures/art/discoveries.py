"""Draw the city-states, the relics and the faces of huts and villages.

A city-state's roofs have the colour of what it gives.
"""

from render.pictures.art.buildings import ARMY_ROOF, battlement, colonnade, pennant
from render.pictures.art.pen import Pen, drawing, mirrored, star, symmetric, transformed
from render.pictures.colours import (
    GOLD,
    INK,
    IRON,
    LEAF_GREEN,
    MARBLE,
    RED,
    SEA_BLUE,
    SKIN,
    STEEL,
    STONE,
    STRAW,
    TERRACOTTA,
    VICTORY_COLOURS,
    WHITE,
    WOOD,
    darker,
    lighter,
)

_TRADE_GREEN = "#1fbf9c"
_DARK_GOLD = "#e09a14"


def _town_wall(pen: Pen) -> None:
    battlement(pen, 12, 66, 88, 90, 5, STONE)
    pen.arch(50, 75, 90, 14)


def _house(pen: Pen, x: float, top: float, roof: str) -> None:
    pen.rect(x - 11, top, x + 11, 76, MARBLE)
    pen.shape([(x - 15, top), (x, top - 20), (x + 15, top)], roof)


@drawing
def city_state(pen: Pen) -> None:
    for x, top in ((50, 30), (27, 52), (73, 52)):
        _house(pen, x, top, IRON)
    _town_wall(pen)


@drawing
def city_state_trade(pen: Pen) -> None:
    pen.line("46,6 46,70", INK, 3)
    pen.shaded_shape("50,8 Q84,26 88,60 50,60", _TRADE_GREEN, "50,34 78,34 84,46 50,46", WHITE)
    pen.shape("42,18 42,60 12,60", _TRADE_GREEN)
    _town_wall(pen)


@drawing
def city_state_culture(pen: Pen) -> None:
    pink = VICTORY_COLOURS["culture"]
    colonnade(pen, 22, 78, 36, 76, 4)
    pen.shape("50,8 88,38 12,38", pink)
    pen.disc(50, 27, 5, WHITE, outlined=False)
    _town_wall(pen)


@drawing
def city_state_coin(pen: Pen) -> None:
    pen.rect(24, 48, 76, 76, MARBLE)
    for x in (36, 50, 64):
        pen.arch(x, 54, 70, 7)
    dome = "50,5 C44,18 12,22 20,49"
    pen.shaded_shape(symmetric(dome), GOLD, [*mirrored(dome), (60, 49)], _DARK_GOLD)
    _town_wall(pen)


@drawing
def city_state_military(pen: Pen) -> None:
    pennant(pen, 50, 4, 30, RED)
    for x in (24, 76):
        _house(pen, x, 50, ARMY_ROOF)
    battlement(pen, 32, 24, 68, 76, 3, RED)
    pen.arch(50, 40, 58, 8)
    _town_wall(pen)


@drawing
def city_state_resource(pen: Pen) -> None:
    pen.shape("40,34 60,34 68,76 32,76", MARBLE)
    for degrees in range(45, 360, 90):
        pen.shape(transformed("-2,0 -2,-38 15,-38 13,-10 2,-10", 50, 37, 0.9, degrees), lighter(LEAF_GREEN, 0.1))
    pen.disc(50, 37, 5, STRAW)
    _town_wall(pen)


@drawing
def ark(pen: Pen) -> None:
    wing = "22,48 Q12,22 47,16 Q44,26 36,29 42,31 Q38,38 33,39 36,48"
    for side in (wing, mirrored(wing)):
        pen.shape(side, lighter(GOLD, 0.5))
    pen.shaded_shape("20,52 80,52 80,84 20,84", GOLD, "64,52 80,52 80,84 64,84", _DARK_GOLD)
    pen.rect(15, 46, 85, 55, GOLD)
    pen.outlined_line("5,71 95,71", WOOD, 4)


@drawing
def attila(pen: Pen) -> None:
    pen.outlined_line("50,10 50,40", WOOD, 3)
    pen.shape("52,8 Q68,4 84,14 72,16 80,26 Q64,18 52,22", RED)
    pen.shape(symmetric("14,58 14,86"), "#d9b98a")
    pen.shape(symmetric("50,32 42,32 Q20,42 8,60"), darker(WOOD, 0.1))
    pen.line("16,68 24,76 32,68 40,76 60,76 68,68 76,76 84,68", TERRACOTTA, 3.4)
    pen.arch(50, 64, 86, 18)


@drawing
def atlantis(pen: Pen) -> None:
    colonnade(pen, 24, 76, 36, 76, 4)
    pen.shape("50,10 84,37 16,37", _TRADE_GREEN)
    pen.shape("8,64 Q18,76 29,62 Q40,76 50,62 Q60,76 71,62 Q82,76 92,64 Q84,90 50,92 Q16,90 8,64", SEA_BLUE)
    pen.line("32,79 Q41,85 50,77 Q59,85 68,79", WHITE, 3)


@drawing
def school_of_confucius(pen: Pen) -> None:
    pen.rect(24, 44, 76, 82, MARBLE)
    for x in (24, 69):
        pen.rect(x, 44, x + 7, 82, RED)
    pen.arch(50, 56, 82, 18)
    pen.shape(symmetric("50,20 32,20 26,14 Q26,38 5,38 Q10,50 24,49"), GOLD)
    pen.rect(16, 81, 84, 89, STONE)


@drawing
def seven_cities_of_gold(pen: Pen) -> None:
    for x, top in ((50, 12), (34, 34), (66, 34), (17, 58), (83, 58), (39, 62), (61, 62)):
        pen.rect(x - 11, top, x + 11, 86, GOLD if top != 34 else _DARK_GOLD)
        pen.arch(x, top + 7, top + 18, 7)


@drawing
def friendly_barbarian(pen: Pen) -> None:
    for horn in ("28,42 Q4,36 12,8 Q18,26 34,28", mirrored("28,42 Q4,36 12,8 Q18,26 34,28")):
        pen.shape(horn, MARBLE)
    pen.oval(50, 56, 24, 26, SKIN)
    pen.shape(symmetric("50,66 26,58 Q24,86 50,96"), TERRACOTTA)
    pen.shape(symmetric("50,18 Q24,20 23,46"), STEEL)
    pen.line("40,72 Q50,82 60,72", WHITE, 4)
    for x in (40, 60):
        pen.disc(x, 54, 3.2, INK, outlined=False)


def _mask(pen: Pen, fill: str) -> None:
    pen.shape(symmetric("50,24 24,24 Q18,74 50,96"), fill)
    for eye in ("29,48 Q37,38 45,50 Q36,54 29,48", mirrored("29,48 Q37,38 45,50 Q36,54 29,48")):
        pen.shape(eye, WHITE)
    pen.line("50,32 50,64", INK, 3)
    pen.oval(50, 76, 8, 4.5, INK)


@drawing
def native_art_3(pen: Pen) -> None:
    pen.shape("32,26 50,6 68,26", VICTORY_COLOURS["culture"])
    _mask(pen, TERRACOTTA)


@drawing
def native_art_6(pen: Pen) -> None:
    pen.shape(star(50, 46, 44, 28, 10), VICTORY_COLOURS["culture"])
    _mask(pen, GOLD)


@drawing
def teacher(pen: Pen) -> None:
    for leg in ("34,60 24,94", "66,60 76,94"):
        pen.outlined_line(leg, WOOD, 5)
    pen.rect(8, 12, 92, 70, WOOD)
    pen.rect(15, 19, 85, 63, darker(LEAF_GREEN, 0.55))
    pen.line("24,55 38,28 50,55 24,55", WHITE, 3.4)
    for y in (32, 42, 52):
        pen.line([(59, y), (77, y)], WHITE, 3.4)


@drawing
def friendly_workers(pen: Pen) -> None:
    for degrees, head in (
        (-40, "-11,-24 -11,-42 0,-52 11,-42 11,-24"),
        (40, "0,-44 Q20,-44 30,-28 0,-35 -30,-28 Q-20,-44 0,-44"),
    ):
        pen.outlined_line(transformed("0,-34 0,46", 50, 54, 1, degrees), WOOD, 7)
        pen.shape(transformed(head, 50, 54, 1, degrees), STEEL)
