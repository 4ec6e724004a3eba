"""The four types of unit."""

from render.pictures.art.pen import Pen, drawing, polar, symmetric
from render.pictures.colours import BLOOD, GOLD, INK, IRON, STEEL, STRAW, WHITE, WOOD, darker, lighter


@drawing
def infantry(pen: Pen) -> None:
    pen.shape("24,26 C30,-2 84,-2 95,46 80,48 Q60,18 32,38", BLOOD)
    helmet = "18,56 C16,14 80,14 80,56 Q78,72 88,84 62,80 56,70 Q50,88 22,95 28,68 42,60 42,53 26,55 24,70 15,70"
    pen.shape(helmet, "#e8b44c")
    pen.line("28,43 Q36,31 52,32", lighter(GOLD, 0.6), 4)


@drawing
def mounted(pen: Pen) -> None:
    pen.shape("46,12 C84,8 96,52 92,92 70,92", darker(WOOD, 0.5))
    pen.shape("36,20 36,4 49,15 C74,20 82,56 80,92 28,92 Q30,70 48,54 Q38,54 24,66 Q10,68 8,54", "#c4834a")
    pen.disc(37, 34, 3.4, INK, edge=False)
    pen.line("18,45 29,61", WHITE, 3)
    pen.line("24,53 55,40", WHITE, 3)


@drawing
def artillery(pen: Pen) -> None:
    pen.rod("46,64 10,86", WOOD, 8)
    pen.shaded("20,42 84,16 92,36 30,68 Q8,64 20,42", IRON, "20,42 84,16 87,23 18,52", STEEL)
    pen.rod("84,14 93,37", STEEL, 4)
    pen.disc(50, 68, 24, WOOD)
    pen.disc(50, 68, 17, STRAW)
    for degrees in (0, 60, 120):
        pen.line([polar(50, 68, 17, degrees), polar(50, 68, 17, degrees + 180)], INK, 3)
    pen.disc(50, 68, 5, IRON)


@drawing
def aircraft(pen: Pen) -> None:
    pen.shape(symmetric("50,30 5,48 5,60 50,55"), STEEL)
    pen.shape(symmetric("50,76 30,86 30,94 50,91"), STEEL)
    pen.shape(symmetric("50,4 Q40,10 41,40 47,92"), lighter(STEEL, 0.5))
    pen.oval(50, 30, 4, 9, "#3c8fd0")
    for x in (20, 80):
        pen.disc(x, 51, 4, BLOOD, edge=False)
