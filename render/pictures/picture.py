"""A finished picture, ready to be attached to a message."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

ALT_LIMIT = 1024
STILL_LIMIT = 1_000_000


class Picture(NamedTuple):
    filename: str
    data: bytes
    alt: str


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as fit, so the important ones go first."""
    text = ""
    for sentence in sentences:
        if len(text) + 1 + len(sentence) > ALT_LIMIT - 2:
            return f"{text or sentence[: ALT_LIMIT - 2]} …"
        text = f"{text} {sentence}".lstrip()
    return text


def encoded(image: Image.Image, format: str, **options: object) -> bytes:
    buffer = BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def _png(image: Image.Image) -> bytes:
    """In full colour if that is small enough, else with ever fewer colours."""
    data = encoded(image, "PNG", compress_level=3)
    colours = 256
    while len(data) >= STILL_LIMIT:
        palette = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST).quantize(
            colours, Image.Quantize.MAXCOVERAGE, kmeans=1
        )
        data = encoded(image.quantize(palette=palette, dither=Image.Dither.NONE), "PNG")
        colours //= 2
    return data


def _jpeg(image: Image.Image) -> bytes:
    """For maps, which PNG packs slowly. Colour keeps its full resolution, or red and blue pieces would bleed."""
    quality = 80
    while len(data := encoded(image, "JPEG", quality=quality, subsampling=0)) >= STILL_LIMIT:
        quality -= 10
    return data


def still(name: str, image: Image.Image, sentences: Iterable[str], quick: bool = False) -> Picture:
    if quick:
        return Picture(f"{name}.jpg", _jpeg(image), alt_text(sentences))
    return Picture(f"{name}.png", _png(image), alt_text(sentences))
