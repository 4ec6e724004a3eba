"""The whole game as a short animation."""

from collections.abc import Iterator, Sequence

from PIL import Image

from engine.model.state import View
from render.pictures import common
from render.pictures.art import seat_sprites
from render.pictures.canvas import Box, Canvas
from render.pictures.colours import BRASS, RULE
from render.pictures.map_changes import changes
from render.pictures.map_painter import Area, Atlas, map_squares
from render.pictures.picture import Picture, encoded
from render.text.seats import plain_words
from render.text.words import Words

GIF_LIMIT = 8_000_000

_SQUARE = 40
_EDGE = 16
_BANNER = 64
_NARROWEST = 480
_MOST_FRAMES = 80
_LAST_FRAME_MS = 4000


def timelapse(history: Sequence[View], language: str) -> Picture:
    words = plain_words(history[-1], language)
    views = _eventful(history)
    count = min(len(views), _MOST_FRAMES)
    while len(data := _gif(_spread(views, count), words)) > GIF_LIMIT and count > 1:
        count //= 2
    return Picture("timelapse.gif", data, words("picture-alt-timelapse", round=history[-1].round))


def _eventful(history: Sequence[View]) -> list[View]:
    """The first and last views, and those between in which the map changed."""
    views = [history[0]]
    for view in history[1:]:
        if view is history[-1] or view.land != views[-1].land or any(changes(views[-1], view)):
            views.append(view)
    return views


def _spread(views: list[View], count: int) -> list[View]:
    last = len(views) - 1
    return [views[last - round(n * last / max(1, count - 1))] for n in reversed(range(count))]


def _frame(view: View, previous: View | None, words: Words, progress: float) -> Image.Image:
    area = Area.holding(map_squares(view))
    width = max(_NARROWEST, area.columns * _SQUARE + 2 * _EDGE)
    canvas = Canvas(width, area.rows * _SQUARE + _EDGE + _BANNER + 12)
    atlas = Atlas(canvas, view, area, (width - area.columns * _SQUARE) // 2, _BANNER + 12, _SQUARE)
    atlas.rim()
    atlas.draw(changes(previous, view)._replace(new=[], removed=[]) if previous else None)
    title = words("picture-round", round=view.round) if view.round else common.moment(view, words)
    canvas.text(title, _EDGE, 28, 32, weight="Black", width=150)
    for seat, box in enumerate(common.name_boxes(view, words, Box(180, 0, width - 180 - _EDGE, 56))):
        canvas.put(seat_sprites.badge(seat, 28), box.left + 14, box.y)
        canvas.text(words.seat(seat), box.left + 32, box.y, 21, width=box.width - 36)
    bar = Box(_EDGE, _BANNER - 10, width - 2 * _EDGE, 5)
    canvas.fill(bar, RULE)
    canvas.fill(bar._replace(width=bar.width * progress), BRASS)
    return canvas.image


def _gif(views: list[View], words: Words) -> bytes:
    # One palette for all frames, so that a square that stays the same costs nothing after the first.
    first, last = _frame(views[0], None, words, 0), _frame(views[-1], views[len(views) // 2], words, 1)
    both = Image.new("RGB", (first.width, 2 * first.height))
    both.paste(first)
    both.paste(last, (0, first.height))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)

    def frames() -> Iterator[Image.Image]:
        for n, view in enumerate(views):
            image = _frame(view, views[n - 1] if n else None, words, (n + 1) / len(views))
            yield image.quantize(palette=palette, dither=Image.Dither.NONE)

    rest = frames()  # not a list: the encoder keeps a copy of every frame itself
    opening = next(rest)
    pace = max(250, min(600, 16_000 // len(views)))
    durations = [pace] * (len(views) - 1) + [_LAST_FRAME_MS]
    return encoded(opening, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
