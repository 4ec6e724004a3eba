"""Draws pictures without holding up the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec

from cogs.core.client import CURRENT_GAME
from render.pictures import Picture

log = logging.getLogger(__name__)
P = ParamSpec("P")


class DrawingThread:
    """Draws one picture at a time, since a board in the making takes tens of megabytes."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self.unfinished = 0
        """How many pictures are being drawn or wait their turn."""

    async def __call__(self, picture: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> Picture | None:
        """Draw a picture. If that fails, log it and return None, so that the words still arrive."""
        self.unfinished += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, partial(picture, *args, **kwargs))
        except Exception:
            log.exception("game %s: could not draw %s", CURRENT_GAME.get(), picture.__name__)
            return None
        finally:
            self.unfinished -= 1


# Two threads, so that nobody's console waits behind other games' boards.
draw_reply, draw_post = DrawingThread(), DrawingThread()
