"""Draws the console's pictures, but only those that the clicked message does not show already."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from pathlib import PurePath

import msgspec

from cogs.console.context import ConsoleContext
from cogs.core.drawing import draw_reply
from cogs.core.screen import Illustration
from engine.model.geometry import Square
from render import pictures

_PATIENCE_SECONDS = 0.1


async def home_map(
    context: ConsoleContext, marked: Sequence[Square] = (), revealed: Sequence[Square] = ()
) -> Illustration | None:
    """Return the map with the `marked` squares labelled, or else a close-up of a tile that has just been `revealed`."""
    if not context.view.land:
        return None
    if revealed and not marked:
        return await closeup(context, revealed[5])
    contents = pictures.overview_contents(context.view, marked, revealed)
    return await _unless_shown(context, "map", contents, pictures.overview, sorted(marked), revealed)


async def closeup(context: ConsoleContext, around: Square, marked: Sequence[Square] = ()) -> Illustration | None:
    return await _unless_shown(context, "closeup", context.view, pictures.closeup, around, marked)


async def battle(context: ConsoleContext) -> Illustration | None:
    return await _unless_shown(context, "battle", context.view, pictures.battle)


async def _unless_shown(
    context: ConsoleContext, kind: str, contents: object, draw: Callable[..., pictures.Picture], *args: object
) -> Illustration | None:
    """Name a picture's file after all that it is drawn from, so that the name tells whether it has changed."""
    view, language = context.view, context.words.language
    keeping_up = context.request.interaction.client.keeping_up
    name = f"{kind}-{hashlib.sha256(msgspec.json.encode([contents, language, args])).hexdigest()[:16]}"
    if kept := context.request.shown_picture(name):
        return kept

    async def named() -> pictures.Picture | None:
        await keeping_up.wait()
        picture = await draw_reply(draw, view, language, *args)
        return picture and picture._replace(filename=name + PurePath(picture.filename).suffix)

    if keeping_up.is_set() and not draw_reply.unfinished:
        return await named()
    # Other people's pictures or replies come first, so the words and buttons may have to go ahead.
    pending = asyncio.create_task(named())
    if keeping_up.is_set():
        await asyncio.wait([pending], timeout=_PATIENCE_SECONDS)
    return pending.result() if pending.done() else pending
