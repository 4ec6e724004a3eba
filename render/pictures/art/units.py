"""Draw the four types of unit, and how they look at each rank."""

from render.pictures.art.pen import DRAWINGS, Pen, drawing, polar, symmetric, transformed
from render.pictures.colours import GOLD, INK, IRON, RED, SKIN, STEEL, STRAW, WHITE, WOOD, darker, lighter

OLIVE = "#76853f"
_HORSE = "36,20 36,4 49,15 C74,20 82,56 80,92 28,92 Q30,70 48,54 Q38,54 24,66 Q10,68 8,54"


@drawing
def infantry(pen: Pen) -> None:
    pen.shape("24,26 C30,-2 84,-2 95,46 80,48 Q60,18 32,38", RED)
    helmet = "18,56 C16,14 80,14 80,56 Q78,72 88,84 62,80 56,70 Q50,88 22,95 28,68 42,60 42,53 26,55 24,70 15,70"
    pen.shape(helmet, "#e8b44c")
    pen.line("28,43 Q36,31 52,32", lighter(GOLD, 0.6), 4)


@drawing
def mounted(pen: Pen) -> None:
    pen.shape("46,12 C84,8 96,52 92,92 70,92", darker(WOOD, 0.5))
    pen.shape(_HORSE, "#c4834a")
    pen.disc(37, 34, 3.4, INK, outlined=False)
    pen.line("18,45 29,61", WHITE, 3)
    pen.line("24,53 55,40", WHITE, 3)


@drawing
def artillery(pen: Pen) -> None:
    pen.outlined_line("46,64 10,86", WOOD, 8)
    pen.shaded_shape("20,42 84,16 92,36 30,68 Q8,64 20,42", IRON, "20,42 84,16 87,23 18,52", STEEL)
    pen.outlined_line("84,14 93,37", STEEL, 4)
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
        pen.disc(x, 51, 4, RED, outlined=False)


# A rank that has no drawing below uses its type's drawing above.


def _soldier(pen: Pen, coat: str) -> None:
    pen.shape("12,94 Q12,72 34,70 54,70 Q76,72 76,94", coat)
    pen.oval(44, 53, 17, 20, SKIN)
    for x in (38, 50):
        pen.disc(x, 54, 2, INK, outlined=False)


@drawing
def infantry_rank2(pen: Pen) -> None:
    pen.outlined_line("86,94 86,24", WOOD, 3)
    pen.shape("86,3 93,22 86,30 79,22", STEEL)
    _soldier(pen, STEEL)
    pen.shape("30,30 Q44,-2 58,30", IRON)
    pen.shape("10,32 24,38 C24,14 64,14 64,38 78,32 Q44,62 10,32", STEEL)


@drawing
def infantry_rank3(pen: Pen) -> None:
    pen.outlined_line("87,24 88,5", STEEL, 2)
    _soldier(pen, "#35569c")
    pen.line("30,74 52,92", WHITE, 5)
    pen.shape("82,24 88,24 90,94 76,94 80,62", WOOD)
    pen.shape("24,12 64,12 61,38 68,45 20,45 27,38", "#2b3550")
    pen.disc(44, 28, 6, GOLD)
    pen.oval(44, 10, 5, 7, RED)


@drawing
def infantry_rank4(pen: Pen) -> None:
    _soldier(pen, OLIVE)
    pen.shape("18,52 C14,6 74,6 70,52 62,46 26,46", OLIVE)
    pen.outlined_line("30,36 58,36", "#a5dcf2", 6)
    pen.shape("36,86 78,62 92,50 95,54 82,68 76,72 80,82 73,85 69,77 42,95", IRON)


@drawing
def mounted_rank2(pen: Pen) -> None:
    pen.shape("46,16 Q56,-2 84,10 Q66,10 58,24", RED)
    pen.shaded_shape(_HORSE, STEEL, "36,70 78,62 80,92 28,92", "#35569c")
    for plate in ("46,54 Q60,46 62,24", "42,62 Q66,60 73,40"):
        pen.line(plate, INK, 2)
    pen.disc(37, 34, 4, INK, outlined=False)
    pen.line("36,84 76,84", GOLD, 4)


@drawing
def mounted_rank3(pen: Pen) -> None:
    pen.shape("46,12 C84,8 96,52 92,92 70,92", IRON)
    pen.shape(_HORSE, "#f1ece0")
    pen.disc(37, 34, 3.4, INK, outlined=False)
    pen.line("18,45 29,61", RED, 3)
    pen.shape("30,84 Q74,72 95,30 Q86,76 34,92", STEEL)
    pen.outlined_line("28,78 36,95", GOLD, 3)
    pen.outlined_line("30,88 16,92", WOOD, 5)


def _caterpillar_tracks(pen: Pen) -> None:
    pen.outlined_line("17,75 83,75", IRON, 20)
    for x in range(18, 84, 16):
        pen.disc(x, 75, 6, STEEL)


@drawing
def mounted_rank4(pen: Pen) -> None:
    pen.outlined_line("40,39 6,34", darker(OLIVE), 5)
    pen.shape("34,50 38,30 70,28 80,50", OLIVE)
    pen.rect(52, 22, 66, 29, darker(OLIVE))
    _caterpillar_tracks(pen)
    pen.shape("4,66 18,49 90,49 96,66", OLIVE)


@drawing
def artillery_rank1(pen: Pen) -> None:
    pen.line(transformed("8,-44 -24,0 8,44", 50, 50, 1, -35), INK, 2)
    pen.outlined_line(transformed("8,-44 Q46,0 8,44", 50, 50, 1, -35), WOOD, 6)
    pen.outlined_line(transformed("-34,0 38,0", 50, 50, 1, -35), STRAW, 2)
    pen.shape(transformed("36,-8 53,0 36,8", 50, 50, 1, -35), STEEL)
    pen.shape(transformed("-22,0 -32,-8 -45,-8 -38,0 -45,8 -32,8", 50, 50, 1, -35), RED)


@drawing
def artillery_rank2(pen: Pen) -> None:
    pen.outlined_line("34,72 74,30", STRAW, 5)
    pen.disc(78, 20, 10, STEEL)
    pen.shape("62,22 94,28 Q76,46 62,22", WOOD)
    pen.outlined_line("20,72 38,36 56,72", WOOD, 6)
    pen.rect(8, 67, 92, 78, WOOD)
    for x in (24, 74):
        pen.disc(x, 80, 12, STRAW)
        pen.disc(x, 80, 3.5, IRON)


@drawing
def artillery_rank4(pen: Pen) -> None:
    pen.outlined_line("40,56 46,38", IRON, 6)
    for y in (-7, 7):
        pen.shape(transformed(f"24,{y - 5} 40,{y} 24,{y + 5}", 46, 31, 1, -26), RED)
    pen.shape(transformed("-32,-13 26,-13 26,13 -32,13", 46, 31, 1, -26), OLIVE)
    pen.line(transformed("-32,0 26,0", 46, 31, 1, -26), INK, 2)
    _caterpillar_tracks(pen)
    pen.shape("6,67 6,55 66,55 68,42 86,42 95,56 95,67", OLIVE)
    pen.flat_shape("73,46 84,46 89,55 72,55", "#a5dcf2")


def unit_drawing_name(title: str) -> str:
    """Return the name of the drawing for a unit's title, such as "mounted-rank4", or else of that for its type."""
    name = title.replace("-", "_")
    return name if name in DRAWINGS else title.partition("-")[0]
