"""Every drawing, as code. `sprite(name, size)` gives one at any size."""

from render.pictures.art import buildings, icons, people, units, wonders
from render.pictures.art.pen import DRAWINGS, sprite

__all__ = ["DRAWINGS", "buildings", "icons", "people", "sprite", "units", "wonders"]
