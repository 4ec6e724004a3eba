"""All sprites share one cache. It is bounded in bytes, because sprites differ in size a thousandfold."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import ParamSpec

import cachetools
from cachetools.keys import hashkey
from PIL.Image import Image

MAX_CACHE_BYTES = 36 * 2**20
_ENTRY_OVERHEAD_BYTES = 1024

P = ParamSpec("P")


def _size_in_bytes(image: Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _ENTRY_OVERHEAD_BYTES


_sprites = cachetools.LRUCache[object, Image](MAX_CACHE_BYTES, getsizeof=_size_in_bytes)
_lock = Lock()


def cached_sprite(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Cache the images that `draw` returns. Threads share them, so copy one before drawing on it.

    The lock is not held while `draw` runs, so a sprite may be made of other sprites.
    """
    # The function is part of the key, because several functions take the same arguments.
    return cachetools.cached(_sprites, key=partial(hashkey, draw), lock=_lock)(draw)
