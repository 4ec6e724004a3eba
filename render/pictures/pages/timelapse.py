"""Draw a whole game as a short animation."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.model.state import View
from render.pictures import common, text_layout
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BRASS, CREAM, DIVIDER
from render.pictures.map_changes import changes_between
from render.pictures.map_painter import Area, MapPainter, map_squares
from render.pictures.picture import Picture, encode
from render.text.seats import plain_words
from render.text.words import Words

MAX_GIF_BYTES = 8_000_000

_SQUARE_SIZE, _WIDE_SQUARE_SIZE = 40, 30
_MARGIN = 16
_BANNER_HEIGHT = 64
_MIN_WIDTH = 480
_MIN_NAME_SIZE = 17  # a name that would be smaller takes two lines
_MAX_FRAMES = 80
_LAST_FRAME_MS = 4000


def timelapse(history: Sequence[View], language: str) -> Picture:
    """Draw the map's history as a GIF, with fewer frames if it would be too large. `history` runs oldest first."""
    words = plain_words(history[-1], language)
    views = _views_with_changes(history)
    count = min(len(views), _MAX_FRAMES)
    while len(data := _encode_gif(_sample_evenly(views, count), words)) > MAX_GIF_BYTES and count > 1:
        count //= 2
    return Picture("timelapse.gif", data, words("picture-alt-timelapse", round=history[-1].round))


def _views_with_changes(history: Sequence[View]) -> list[View]:
    """Return the first and last views, and those between in which the map changed."""
    views = [history[0]]
    for view in history[1:]:
        if view is history[-1] or view.land != views[-1].land or any(changes_between(views[-1], view)):
            views.append(view)
    return views


def _sample_evenly(views: list[View], count: int) -> list[View]:
    """Return `count` evenly spaced views, always including the last."""
    last = len(views) - 1
    return [views[last - round(n * last / max(1, count - 1))] for n in reversed(range(count))]


def _draw_frame(view: View, previous: View | None, words: Words, progress: float) -> Image.Image:
    area = Area.enclosing(map_squares(view))
    side = _WIDE_SQUARE_SIZE if area.is_wide else _SQUARE_SIZE
    width = max(_MIN_WIDTH, area.columns * side + 2 * _MARGIN)
    canvas = Canvas(width, area.rows * side + _MARGIN + _BANNER_HEIGHT + 12)
    painter = MapPainter(canvas, view, area, (width - area.columns * side) // 2, _BANNER_HEIGHT + 12, side)
    painter.draw_border()
    painter.draw(changes_between(previous, view)._replace(new=[], removed=[]) if previous else None)
    title = words("picture-round", round=view.round) if view.round else common.round_and_phase(view, words)
    canvas.text(title, _MARGIN, 28, 32, weight="Black", width=150)
    for seat, box in enumerate(common.seat_name_boxes(view, words, Box(180, 0, width - 180 - _MARGIN, 56))):
        canvas.paste(seat_sprites.badge(seat, 28), box.left + 14, box.centre_y)
        name, label = words.seat(seat), Box(box.left + 32, 3, box.width - 36, 50)
        if text_layout.size_to_fit(name, 21, "Semibold", label.width) < _MIN_NAME_SIZE:
            canvas.paragraph(name, label, 21, CREAM, weight="Semibold", centre_vertically=True)
        else:
            canvas.text(name, label.left, label.centre_y, 21, width=label.width)
    bar = Box(_MARGIN, _BANNER_HEIGHT - 10, width - 2 * _MARGIN, 5)
    canvas.fill(bar, DIVIDER)
    canvas.fill(bar._replace(width=bar.width * progress), BRASS)
    return canvas.image


def _encode_gif(views: list[View], words: Words) -> bytes:
    # One palette for all frames, so that a square that stays the same costs nothing after the first.
    first, last = _draw_frame(views[0], None, words, 0), _draw_frame(views[-1], views[len(views) // 2], words, 1)
    both = Image.new("RGB", (first.width, 2 * first.height))
    both.paste(first)
    both.paste(last, (0, first.height))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)

    def frames() -> Iterator[Image.Image]:
        for n, view in enumerate(views):
            image = _draw_frame(view, views[n - 1] if n else None, words, (n + 1) / len(views))
            yield image.quantize(palette=palette, dither=Image.Dither.NONE)

    rest = frames()  # not a list: the encoder keeps a copy of every frame itself
    first_frame = next(rest)
    frame_ms = max(250, min(600, 16_000 // len(views)))
    durations = [frame_ms] * (len(views) - 1) + [_LAST_FRAME_MS]
    return encode(first_frame, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
