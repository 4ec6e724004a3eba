"""Logs in to Discord and stays connected, and explains in a sentence why it cannot."""

import asyncio
import gc
import logging
import signal
import time
from contextlib import suppress

import aiohttp
import discord

from cogs.core import permissions
from cogs.core.client import Client
from engine.host.config import CannotStart, Settings, require_token
from engine.host.logs import LogFormat
from engine.host.upkeep import logins

log = logging.getLogger(__name__)


def set_up_logging(token: str = "", level: int = logging.INFO) -> None:
    """Log to standard error without secrets, and without discord.py's warnings about what the bot does not use."""
    discord.utils.setup_logging(formatter=LogFormat(token), level=level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # It warns of a missing intent that only prefix commands need.
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)


async def run(client: Client, settings: Settings) -> None:
    """Serve Discord until this task is cancelled, which SIGTERM does."""
    token = require_token(settings)
    _cancel_on_sigterm()
    if delay := logins.delay(settings.database, time.time(), settings.shard_count):
        log.warning("the bot has started often today, so it waits %.0f s to spare Discord's login quota", delay)
        await asyncio.sleep(delay)
    connected = None
    try:
        async with client:
            await _log_in(client, token)
            gc.freeze()  # a full collection would otherwise walk all that start-up loaded, and stall every game
            link = discord.utils.oauth_url(client.application_id or 0, permissions=permissions.REQUESTED)
            print(f"Invite the bot to a server: {link}", flush=True)
            logins.record(settings.database, time.time())
            # Shielded, because discord.py swallows a cancellation that reaches it while it reconnects.
            connected = asyncio.create_task(_stay_connected(client))
            await asyncio.shield(connected)
    finally:
        if connected:
            connected.cancel()  # the client is closed by now, so it ends even if it swallows this one
            await asyncio.gather(connected, return_exceptions=True)


def _cancel_on_sigterm() -> None:
    """Have the first SIGTERM cancel this task, and a second end the process at once."""
    loop, running = asyncio.get_running_loop(), asyncio.current_task()
    assert running

    def stop() -> None:
        loop.remove_signal_handler(signal.SIGTERM)
        if not running.cancelling():
            running.cancel()

    with suppress(NotImplementedError):  # Windows
        loop.add_signal_handler(signal.SIGTERM, stop)


async def _stay_connected(client: Client) -> None:
    try:
        await client.connect()
    except discord.ConnectionClosed as error:
        advice = {4004: "the token has been reset", 4011: "raise CIVBOT_SHARD_COUNT"}.get(error.code, "start again")
        raise CannotStart(f"Discord closed the connection with code {error.code}: {advice}.") from None


async def _log_in(client: Client, token: str) -> None:
    try:
        await client.login(token)
    except discord.LoginFailure:
        advice = "reset it" if token.count(".") == 2 else "it is not a bot token, which you get"
        raise CannotStart(
            f"Discord rejected DISCORD_TOKEN: {advice} on the Bot page of the Developer Portal."
        ) from None
    except discord.HTTPException as error:
        raise CannotStart(f"Discord answered the login with error {error.status}: try again later.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "it is not valid")
        advice = "check this machine's date, its CA certificates and any proxy"
        raise CannotStart(f"Discord's certificate cannot be verified ({reason}): {advice}.") from None
    except aiohttp.ClientSSLError:
        raise CannotStart("The secure connection to Discord failed: check any proxy or firewall.") from None
    except (aiohttp.ClientError, TimeoutError):
        raise CannotStart("Discord cannot be reached: check this machine's network connection.") from None
