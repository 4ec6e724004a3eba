"""Draw the great people as portraits in round frames, told apart by hat and background."""

from render.pictures.art.pen import Pen, drawing, polar, star, symmetric
from render.pictures.colours import BRASS, CREAM, GOLD, INK, IRON, RED, SKIN, SLATE, TERRACOTTA, WHITE, WOOD

BROWN_SKIN, DARK_SKIN = "#c68a58", "#94603c"


def _frame(pen: Pen, background: str) -> None:
    pen.disc(50, 50, 47, CREAM)
    pen.disc(50, 50, 42, background, outlined=False)


def _bust(pen: Pen, coat: str, skin: str) -> None:
    hem = [polar(50, 50, 42, degrees) for degrees in range(132, 229, 8)]
    pen.shape([(38, 67), (62, 67), (75, 71), *hem, (25, 71)], coat)
    pen.oval(50, 50, 16, 19, skin)
    for x in (44, 56):
        pen.disc(x, 50, 2, INK, outlined=False)


@drawing
def artist(pen: Pen) -> None:
    _frame(pen, "#eb9cc3")
    _bust(pen, WHITE, SKIN)
    pen.shape("28,42 C14,26 52,12 72,28 Q78,40 62,38 Q44,36 28,42", RED)
    pen.line("50,21 52,14", INK, 3)
    pen.line("40,57 Q45,62 50,58 Q55,62 60,57", INK, 2.6)
    pen.outlined_line("72,82 80,58", WOOD, 3)
    pen.shape("77,58 Q74,48 85,42 Q88,56 77,58", "#2b8fd8")


@drawing
def builder(pen: Pen) -> None:
    _frame(pen, "#e59a5a")
    _bust(pen, "#3c6fae", BROWN_SKIN)
    pen.shape(symmetric("50,18 Q30,20 30,38 24,39 24,44"), GOLD)
    pen.rect(46, 16, 54, 36, GOLD)
    pen.line("45,60 Q50,63 55,60", INK, 2)


@drawing
def general(pen: Pen) -> None:
    _frame(pen, "#c9584a")
    _bust(pen, SLATE, SKIN)
    pen.shape(symmetric("50,14 C34,14 32,32 14,42 Q34,44 50,39"), SLATE)
    pen.flat_shape(star(50, 28, 8, 3.5), GOLD)
    for x in (27, 73):
        pen.oval(x, 73, 9, 4.5, GOLD)
    pen.line("45,60 55,60", INK, 2)


@drawing
def humanitarian(pen: Pen) -> None:
    _frame(pen, "#7cc48a")
    pen.shape(symmetric("50,18 C26,18 26,46 23,74"), WHITE)
    _bust(pen, WHITE, DARK_SKIN)
    pen.shape("33,44 Q34,26 50,26 Q66,26 67,44 Q50,32 33,44", "#3c8fd0")
    pen.line("45,59 Q50,64 55,59", INK, 2)
    pen.flat_shape(symmetric("50,78 C42,68 34,80 50,90"), TERRACOTTA)


@drawing
def industrialist(pen: Pen) -> None:
    _frame(pen, "#efcf6a")
    _bust(pen, IRON, SKIN)
    pen.shaded_shape("35,12 65,12 63,38 37,38", INK, "37,29 63,29 63,36 37,36", RED)
    pen.outlined_line("27,39 73,39", INK, 1)
    pen.shape(symmetric("50,56 Q42,54 38,63 Q46,63 50,60"), WHITE)
    pen.shape("40,71 60,81 60,71 40,81", RED)


@drawing
def scientist(pen: Pen) -> None:
    _frame(pen, "#62c3d8")
    pen.shape(star(50, 41, 29, 21, 11), WHITE)
    _bust(pen, WHITE, BROWN_SKIN)
    for x in (42, 58):
        pen.disc(x, 49, 6.5, "#e2f6fc")
        pen.disc(x, 49, 2, INK, outlined=False)
    pen.line("46,62 54,62", INK, 2)
    pen.shape("50,70 54,76 50,90 46,76", SLATE)


@drawing
def great_person(pen: Pen) -> None:
    _frame(pen, BRASS)
    pen.flat_shape([(42, 60), (58, 60), (74, 68), *(polar(50, 50, 42, d) for d in range(132, 229, 8)), (26, 68)], SLATE)
    pen.oval(50, 41, 17, 20, SLATE, outlined=False)
