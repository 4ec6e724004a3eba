"""Define every drawing in code. Importing this package registers them, and `sprite` renders one at any size."""

from render.pictures.art import buildings, crests, discoveries, icons, investments, people, policies, units, wonders
from render.pictures.art.pen import DRAWINGS, sprite

__all__ = [
    "DRAWINGS",
    "buildings",
    "crests",
    "discoveries",
    "icons",
    "investments",
    "people",
    "policies",
    "sprite",
    "units",
    "wonders",
]
