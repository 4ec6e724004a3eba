"""One cache for every sprite, bounded in bytes, since sprites differ in size a thousandfold."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

BUDGET = 36 * 2**20

P = ParamSpec("P")


class SpriteCache:
    """A decorator. What it returns is shared between threads, so callers copy a sprite before they draw on it."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._sprites: OrderedDict[object, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if key in self._sprites:
                    self._sprites.move_to_end(key)
                    return self._sprites[key]
            # Outside the lock: sprites are made of other sprites.
            image = draw(*args, **kwargs)
            self._keep(key, image)
            return image

        return fetch

    def _keep(self, key: object, image: Image) -> None:
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = image
                self.used += _weight(image)
            while self.used > self.budget:
                self.used -= _weight(self._sprites.popitem(last=False)[1])


def _weight(image: Image) -> int:
    overhead = 1024
    return image.width * image.height * (1 if image.mode == "L" else 4) + overhead


cached = SpriteCache(BUDGET)
