"""Define every drawing in code. Importing this package registers them, and `sprite` renders one at any size."""

from render.pictures.art import buildings, icons, people, units, wonders
from render.pictures.art.pen import DRAWINGS, sprite

__all__ = ["DRAWINGS", "buildings", "icons", "people", "sprite", "units", "wonders"]
