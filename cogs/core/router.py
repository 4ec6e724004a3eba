"""Hands each click on a button or a menu, and each submitted modal, to the handler of its address's verb."""

import re
from inspect import signature
from typing import Any, Self

import discord
from discord import ui

from cogs.core.client import Handler, Interaction
from cogs.core.modals import answers, serve_without_deferring
from cogs.core.request import Request, serve
from cogs.core.screen import ADDRESS_PREFIX, MAX_TYPED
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
        serving = serve_without_deferring if verb in interaction.client.modal_verbs else serve
        await serving(interaction, _route, verb, [*parts, *getattr(self.item, "values", ())])


async def route_modal(interaction: Interaction) -> None:
    """Serve an interaction if it submits a modal of the bot's, whichever process opened it."""
    custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
    if interaction.type is discord.InteractionType.modal_submit and custom_id.startswith(ADDRESS_PREFIX):
        verb, *parts = custom_id.removeprefix(ADDRESS_PREFIX).split(":")
        await serve(interaction, _route_answers, verb, parts)


async def _route_answers(request: Request, verb: str, parts: list[str]) -> None:
    for name, text in answers(request.interaction).items():
        if len(text) > MAX_TYPED:
            raise Refused(cannot("no-too-long", option=name, most=MAX_TYPED))
    await _route(request, verb, parts)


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
