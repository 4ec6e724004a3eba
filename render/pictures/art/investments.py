"""Draw the investments. Each is a sign on a gold coin."""

from render.pictures.art.pen import Pen, drawing, mirrored, star
from render.pictures.colours import GOLD, INK, IRON, MARBLE, RED, SEA_BLUE, STONE, VICTORY_COLOURS, WHITE, lighter


def _coin(pen: Pen) -> None:
    pen.disc(50, 50, 47, GOLD)
    pen.disc(50, 50, 39, lighter(GOLD, 0.7), outlined=False)


@drawing
def endowment_for_the_arts(pen: Pen) -> None:
    """A lyre."""
    _coin(pen)
    for x in (43, 50, 57):
        pen.line([(x, 30), (x, 74)], INK, 2.2)
    pen.line("32,31 68,31", INK, 4)
    for arm in ("28,24 C46,34 12,68 50,76", mirrored("28,24 C46,34 12,68 50,76")):
        pen.outlined_line(arm, VICTORY_COLOURS["culture"], 7)


@drawing
def infrastructure(pen: Pen) -> None:
    """A bridge."""
    _coin(pen)
    pen.rect(18, 38, 82, 70, STONE)
    for x in (35, 65):
        pen.arch(x, 48, 70, 19, SEA_BLUE, outlined=True)
    pen.rect(15, 31, 85, 40, IRON)


@drawing
def military_industrial_complex(pen: Pen) -> None:
    """A factory with a star."""
    _coin(pen)
    pen.shape("24,74 24,24 35,24 35,46 56,32 56,44 77,32 77,74", RED)
    pen.flat_shape(star(51, 59, 13, 5.5), WHITE)


@drawing
def public_education(pen: Pen) -> None:
    """An open book."""
    _coin(pen)
    pen.rect(17, 36, 83, 73, SEA_BLUE)
    for page in ("50,34 Q38,24 22,29 22,66 Q38,62 50,70", mirrored("50,34 Q38,24 22,29 22,66 Q38,62 50,70")):
        pen.shape(page, MARBLE)
    for y in (41, 52):
        pen.line([(29, y), (43, y + 2)], INK, 2.2)
        pen.line([(71, y), (57, y + 2)], INK, 2.2)
