"""Define and mix the colours that the pictures share."""

from functools import lru_cache

from PIL import ImageColor

from render.text.seats import SEAT_STYLES

# The page's dark background, and the panels, lines and text on it.
BACKGROUND = "#141e2b"
SLATE = "#213044"
DIVIDER = "#3a4d66"
MUTED_TEXT = "#a9b8ca"
CREAM = "#f8f0dc"
BRASS = "#dcb565"
# Cards, and what is printed on them.
PAPER = "#f3e8cd"
SAND = "#dfcda4"
SEPIA = "#6a5a42"
INK = "#261f1c"
WHITE = "#ffffff"
RED = "#c22a2a"
HEALTH_GREEN = "#2f9e55"
# Materials.
MARBLE = "#fbf5e6"
STONE = "#cfc8b8"
SANDSTONE = "#cfa572"
STEEL = "#b4c0cb"
IRON = "#5d6875"
WOOD = "#96602f"
STRAW = "#e6b955"
GOLD = "#ffc933"
TERRACOTTA = "#c8573a"
COPPER_GREEN = "#58b39b"
LEAF_GREEN = "#4c9a45"
SEA_BLUE = "#4aa3cf"
SKIN = "#edbb8e"

VICTORY_COLOURS = {"culture": "#e873ae", "tech": "#55c8de", "economic": GOLD, "military": "#f0805a"}
LEVEL_COLOURS = ("#4f7d3f", "#2b7590", "#74519e", "#a8492f", "#8f6a12")
"""These colour the levels of techs and culture cards, and the eras of wonders."""


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """Return `colour` blended with `other`, which makes up `share` (0 to 1) of the result."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def darker(colour: str, share: float = 0.22) -> str:
    return mix(colour, "#1c1830", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, WHITE, share)


def text_colour_on(colour: str) -> str:
    """Return the dark or the white text colour, whichever is easier to read on `colour`."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else WHITE


def seat_colour(seat: int) -> str:
    return SEAT_STYLES[seat].colour
