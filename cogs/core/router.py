"""Hands each click on a button or a menu to the handler of its address's verb."""

import re
from inspect import signature
from typing import Any, Self

import discord
from discord import ui

from cogs.core.client import Handler
from cogs.core.request import Request, serve
from cogs.core.screen import ADDRESS_PREFIX
from engine.model.messages import Refused, cannot


class RoutedItem(ui.DynamicItem[ui.Item[Any]], template=ADDRESS_PREFIX + r"(?P<route>.+)"):
    """Matches every button and menu of the bot, whichever process posted it."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        verb, *parts = self.custom_id.removeprefix(ADDRESS_PREFIX).split(":")
        await serve(interaction, _route, verb, [*parts, *getattr(self.item, "values", ())])


async def _route(request: Request, verb: str, parts: list[str]) -> None:
    client = request.interaction.client
    game = parts.pop(0) if parts and verb in client.game_handlers else None
    handler = client.game_handlers.get(verb) or client.handlers.get(verb)
    # A button outlives the version that posted it, so its verb or its shape may be unknown.
    if not handler or not _takes(handler, request, *parts):
        raise Refused(cannot("no-stale"))
    if game is not None:
        _require_game(request, game)
    await handler(request, *parts)


def _takes(handler: Handler, *args: object) -> bool:
    try:
        signature(handler).bind(*args)
    except TypeError:
        return False
    return True


def _require_game(request: Request, game: str) -> None:
    """Refuse a button that was posted for a game other than the one that its channel has now."""
    request.require_readable()
    if not request.found or str(request.found.id) != game:
        raise Refused(request.why_no_game("no-game-gone"))
