"""`civbot demo`: the real bot on a simulated Discord, played in the browser."""

import asyncio
import signal
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated

import simcord
import typer

from bot import Bot
from cogs.delivery.courier import TICK_SECONDS
from engine.host.config import Settings

PEOPLE = ("You", "Player 2", "Player 3", "Player 4")
_CLOCK_SECONDS = 10
_BOARDS_KEPT = 5


@asynccontextmanager
async def simulated_table() -> AsyncIterator[tuple[Bot, simcord.Env, simcord.ChannelHandle, "simcord.Preview"]]:
    """Serve a channel with an open lobby on loopback. Its game is gone when the demo ends."""
    with tempfile.TemporaryDirectory(prefix="civbot-demo-") as folder:
        bot = Bot(Settings.model_construct(database=Path(folder) / "demo.db", workers=0, commands_a_minute=0))
        async with simcord.run(bot, settle_timeout=120) as env:
            try:
                guild = env.create_guild("civbot demo")
                channel = guild.create_text_channel("civilization")
                people = [guild.add_member(env.create_user(name)) for name in PEOPLE]
                await people[0].slash(channel, "game new", deadline="none", reminders="none")
                async with env.preview(channel, viewers=people, layout="channel") as preview:
                    yield bot, env, channel, preview
            finally:
                await bot.stop_serving()


async def _drop_old_boards(channel: simcord.ChannelHandle) -> None:
    """Delete all but the last boards: the page loads every picture again and again, within a fixed budget."""
    boards = [message for message in channel.history() if message.flags.components_v2]
    for message in boards[:-_BOARDS_KEPT]:
        await message.delete()


async def keep_current(bot: Bot, env: simcord.Env, channel: simcord.ChannelHandle, preview: "simcord.Preview") -> None:
    """Advance the simulated clock and refresh the page, neither of which happens by itself.

    Both are done only once a timer is due, because the page fails a click that arrives meanwhile.
    """
    idle, requests = 0, 0
    while True:
        await asyncio.sleep(_CLOCK_SECONDS)
        idle = idle + _CLOCK_SECONDS if requests == len(env.http_requests) else 0
        await _drop_old_boards(channel)
        if idle and await bot.host.store.games_due(bot.host.now() + idle - TICK_SECONDS, 1):
            with suppress(simcord.SetupError):  # a click is being handled
                await env.advance_time(idle)
                await preview.refresh()
                idle = 0
        requests = len(env.http_requests)


async def _serve(browser: bool) -> None:
    async with simulated_table() as (bot, env, channel, preview):
        print(f"The demo is at {preview.url}", flush=True)
        print(
            "Add a computer player and press Start. For hot-seat, switch viewer and press Join. Ctrl+C stops it.",
            flush=True,
        )
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, signal.raise_signal, signal.SIGINT)
        refreshing = asyncio.create_task(keep_current(bot, env, channel, preview))
        try:
            await preview.wait_closed()
        finally:
            refreshing.cancel()


def demo(browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True) -> None:
    """Play in the browser, against computer players or hot-seat. It needs no token and no Discord."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(browser))
