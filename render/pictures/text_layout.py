"""Measure, fit, wrap and render text. Fonts, widths and rendered lines are cached."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, TypeAlias

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from render.pictures.sprite_cache import cached_sprite

Weight: TypeAlias = Literal["Regular", "Semibold", "Bold", "Black"]

MAX_NAME_LENGTH = 40
_MIN_FONT_SCALE = 0.68  # of the size asked for; past this, text is cut instead


@lru_cache(maxsize=96)
def _font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    path = font_source_sans_pro.font_files_ttf["SourceSansPro" + weight.removeprefix("Regular")]
    return ImageFont.truetype(path, size)


@lru_cache(maxsize=8192)
def _width_at_size_one(text: str, weight: Weight) -> float:
    return _font(200, weight).getlength(text) / 200


def text_width(text: str, size: int, weight: Weight = "Semibold") -> float:
    return _width_at_size_one(text, weight) * size


def mask_padding(size: int) -> int:
    """Return the space that a mask leaves around its text, for accents, descenders and a halo."""
    return size // 4 + 2


@cached_sprite
def text_mask(text: str, size: int, weight: Weight, halo_width: int = 0) -> Image.Image:
    """Render one line as a greyscale mask, with its capital letters centred vertically."""
    font, padding = _font(size, weight), mask_padding(size)
    image = Image.new("L", (round(font.getlength(text)) + 2 * padding, size + 2 * padding))
    baseline = round(image.height / 2 + 0.33 * size)
    ImageDraw.Draw(image).text((padding, baseline), text, 255, font, anchor="ls", stroke_width=halo_width)
    return image


def size_to_fit(text: str, size: int, weight: Weight, width: float) -> int:
    """Return the largest font size, up to `size`, at which the whole text fits `width`."""
    return min(size, int(width / _width_at_size_one(text, weight)))


def fit(text: str, size: int, weight: Weight, width: float) -> tuple[str, int]:
    """Return the text and font size that fit `width`. The size shrinks first, and then the text is cut with "…"."""
    if text_width(text, size, weight) <= width:
        return text, size
    size = max(int(width / _width_at_size_one(text, weight)), round(size * _MIN_FONT_SCALE))
    while len(text) > 1 and text_width(text, size, weight) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


def wrap(text: str, size: int, weight: Weight, width: float) -> list[str]:
    """Split `text` at spaces into lines that fit `width`. A word that is too wide stays whole."""
    lines: list[str] = []
    used = 0.0
    # A number stays with the word that it counts.
    for word in re.split(r"(?<![\d×]) ", text):
        length = text_width(word + " ", size, weight)
        if lines and used + text_width(word, size, weight) <= width:
            lines[-1] += " " + word
            used += length
        else:
            lines.append(word)
            used = length
    return lines


@lru_cache(maxsize=2048)
def _glyph_pixels(letter: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((4, 0), letter, 255, _font(20, "Semibold"))
    return image.tobytes()


def _is_printable(letter: str) -> bool:
    # Combining marks left after normalization are dropped, or they would pile up over the line above.
    return unicodedata.category(letter)[0] in "LNPS" and _glyph_pixels(letter) != _glyph_pixels("\uffff")


def printable_name(name: str) -> str:
    """Return what the font can show of a player's name, cut to `MAX_NAME_LENGTH`.

    If no letter or digit is left, return "": the civilization still names the seat.
    """
    plain = unicodedata.normalize("NFKC", name[: 4 * MAX_NAME_LENGTH])
    kept = " ".join("".join(c if _is_printable(c) else " " if c.isspace() else "" for c in plain).split())
    if not any(c.isalnum() for c in kept):
        return ""
    return kept if len(kept) <= MAX_NAME_LENGTH else kept[: MAX_NAME_LENGTH - 1] + "…"
