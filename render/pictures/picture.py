"""Encode an image and its alt text within the size limits of a message."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

MAX_ALT_LENGTH = 1024
MAX_STILL_BYTES = 1_000_000


class Picture(NamedTuple):
    """Holds an encoded picture and its alt text, ready to attach to a message."""

    filename: str
    data: bytes
    alt: str


def size_of(data: bytes) -> tuple[int, int]:
    """Return the width and height of an encoded picture."""
    with Image.open(BytesIO(data)) as image:
        return image.size


def alt_text(sentences: Iterable[str]) -> str:
    """Join as many whole sentences as fit the limit. The rest are dropped, so put the important ones first."""
    text = ""
    for sentence in sentences:
        if len(text) + 1 + len(sentence) > MAX_ALT_LENGTH - 2:
            return f"{text or sentence[: MAX_ALT_LENGTH - 2]} …"
        text = f"{text} {sentence}".lstrip()
    return text


def encode(image: Image.Image, format: str, **options: object) -> bytes:
    buffer = BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def _encode_png(image: Image.Image) -> bytes:
    """Encode in full colour if that fits the size limit, and otherwise with fewer colours until it does."""
    data = encode(image, "PNG", compress_level=3)
    colours = 256
    while len(data) >= MAX_STILL_BYTES:
        palette = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST).quantize(
            colours, Image.Quantize.MAXCOVERAGE, kmeans=1
        )
        data = encode(image.quantize(palette=palette, dither=Image.Dither.NONE), "PNG")
        colours //= 2
    return data


def _encode_jpeg(image: Image.Image) -> bytes:
    """Encode at the first quality that fits the size limit. Maps use this, because PNG compresses them slowly.

    Colour keeps its full resolution, or red and blue pieces would bleed.
    """
    quality = 80
    while len(data := encode(image, "JPEG", quality=quality, subsampling=0)) >= MAX_STILL_BYTES:
        quality -= 10
    return data


def still_picture(name: str, image: Image.Image, sentences: Iterable[str], jpeg: bool = False) -> Picture:
    """Encode `image` as a PNG or JPEG file called `name`, with `sentences` as its alt text."""
    if jpeg:
        return Picture(f"{name}.jpg", _encode_jpeg(image), alt_text(sentences))
    return Picture(f"{name}.png", _encode_png(image), alt_text(sentences))
