"""Draw the city-states and the relics. A city-state's roofs have the colour of what it gives."""

from render.pictures.art.buildings import ARMY_ROOF, battlement, colonnade, pennant
from render.pictures.art.pen import Pen, drawing, mirrored, symmetric, transformed
from render.pictures.colours import (
    GOLD,
    INK,
    IRON,
    LEAF_GREEN,
    MARBLE,
    RED,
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
