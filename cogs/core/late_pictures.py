"""Adds a picture to a reply that went ahead without it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from render.pictures import Picture

PendingPicture: TypeAlias = asyncio.Task[Picture | None]
MOST_WAITING = 100  # each holds a view of its game


@dataclass
class _Late:
    picture: PendingPicture
    adding: asyncio.Task[None]


class LatePictures:
    """The pictures that are still to come, by the id of their message."""

    def __init__(self) -> None:
        self._late: dict[int, _Late] = {}

    def add(self, message: int, picture: PendingPicture, send: Callable[[Picture], Awaitable[None]]) -> None:
        """Send the picture once it is drawn. If too many are waiting, the oldest is given up."""

        async def send_when_drawn() -> None:
            if drawn := await picture:
                await send(drawn)

        for late in list(self._late.values())[: max(0, len(self._late) + 1 - MOST_WAITING)]:
            late.picture.cancel()
        self._late[message] = _Late(picture, adding := asyncio.create_task(send_when_drawn()))
        adding.add_done_callback(lambda _: self._late.pop(message, None))

    async def drop(self, message: int) -> None:
        """Make sure that no picture arrives later on a message whose screen is about to change."""
        if late := self._late.get(message):
            late.picture.cancel()  # one that is drawn already is being sent, and is waited for
            await asyncio.wait([late.adding])
