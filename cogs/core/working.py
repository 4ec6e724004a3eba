"""Shows that a click is being worked on. Discord does so for a command, but not for a button on a private reply."""

import asyncio
from contextlib import suppress

from cogs.core.client import NETWORK_ERRORS, Interaction
from cogs.core.screen import MAX_CONTENT, clip

AFTER_SECONDS = 1.0


class SignOfWork:
    """Adds a line to the clicked message if the reply takes long."""

    def __init__(self, interaction: Interaction, line: str) -> None:
        self._interaction, self._line = interaction, f"\n-# {line}"
        self._timer = asyncio.get_running_loop().call_later(AFTER_SECONDS, self._begin)
        self._showing: asyncio.Task[None] | None = None

    def _begin(self) -> None:
        self._showing = asyncio.create_task(self._show())

    async def _show(self) -> None:
        assert self._interaction.message
        content = clip(self._interaction.message.content, MAX_CONTENT - len(self._line)) + self._line
        with suppress(*NETWORK_ERRORS):
            await self._interaction.edit_original_response(content=content)

    async def stop(self) -> None:
        """Make sure that the sign cannot arrive after the reply, and overwrite it."""
        self._timer.cancel()
        if self._showing:
            await self._showing
