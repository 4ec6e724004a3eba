"""`civbot demo`: the real bot on a simulated Discord, played in the browser."""

import asyncio
import tempfile
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Annotated

import simcord
import typer

from bot import Bot, Settings

PEOPLE = ("You", "Player 2", "Player 3", "Player 4")
_POLL_SECONDS = 0.3
_CLOCK_SECONDS = 20


@asynccontextmanager
async def simulated_table(port: int | None = None) -> AsyncIterator[tuple[simcord.Env, "simcord.Preview"]]:
    """A channel with an open lobby, served on loopback. Its game is gone when the demo ends."""
    with tempfile.TemporaryDirectory(prefix="civbot-demo-") as folder:
        bot = Bot(Settings.model_construct(database=Path(folder) / "demo.db", workers=0, commands_a_minute=0))
        async with simcord.run(bot, settle_timeout=120) as env:
            try:
                guild = env.create_guild("civbot demo")
                channel = guild.create_text_channel("civilization")
                people = [guild.add_member(env.create_user(name)) for name in PEOPLE]
                await people[0].slash(channel, "game new", deadline="none", reminders="none")
                async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                    yield env, preview
            finally:
                await bot.put_away()


async def keep_current(env: simcord.Env, preview: "simcord.Preview") -> None:
    """The page shows the bot's own posts only once told to, and the simulated clock moves only when pushed."""
    seen, pushed = len(env.http_requests), time.monotonic()
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        with suppress(simcord.SetupError):  # a click is being handled
            if time.monotonic() - pushed > _CLOCK_SECONDS:
                await env.advance_time(_CLOCK_SECONDS)
                pushed = time.monotonic()
            if len(env.http_requests) != seen:
                await preview.refresh()
                seen = len(env.http_requests)


async def _serve(browser: bool) -> None:
    async with simulated_table() as (env, preview):
        print(f"The demo is at {preview.url}", flush=True)
        print(
            "Add a computer player and press Start. For hot-seat, switch viewer and press Join. Ctrl+C stops it.",
            flush=True,
        )
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        refreshing = asyncio.create_task(keep_current(env, preview))
        try:
            await preview.wait_closed()
        finally:
            refreshing.cancel()


def demo(browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True) -> None:
    """Play in the browser, against computer players or hot-seat. It needs no token and no Discord."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(browser))
