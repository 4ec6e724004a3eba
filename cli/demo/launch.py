"""Starts the demo, and stops it cleanly on a signal."""

import asyncio
import errno
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web
from platformdirs import user_data_path

from cli.demo.server import DemoServer
from cli.demo.simulation import Simulation
from cogs.core import connection
from engine.host.config import CannotStart
from engine.host.memory import keep_heap_small
from engine.host.storage.errors import UnreadableSave, UnusableDatabase
from engine.host.upkeep import backups

_STOP_SECONDS = 5  # for a click in progress


def database_path() -> Path:
    """Return the demo's own file, which no setting can point at a real bot's."""
    return user_data_path("civbot") / "demo" / "demo.db"


def listen(port: int) -> socket.socket:
    """Open a port on loopback. With 0 the system chooses a free one."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = (
            "is in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be opened ({errno.errorcode[error.errno or 0]})"
        )
        raise CannotStart(f"Port {port} {reason}: choose another with --port, or leave that out.") from None


@asynccontextmanager
async def serving(simulation: Simulation, listener: socket.socket) -> AsyncIterator[str]:
    """Serve a simulation's page, and give its address."""
    server = DemoServer(simulation, listener.getsockname()[1])
    runner = web.AppRunner(server.app, access_log=None, shutdown_timeout=_STOP_SECONDS)
    await runner.setup()
    ticking = asyncio.create_task(server.keep_time())
    try:
        await web.SockSite(runner, listener).start()
        yield server.url
    finally:
        ticking.cancel()
        await runner.cleanup()


async def _run(browser: bool, fresh: bool, port: int) -> None:
    stop, database = asyncio.Event(), database_path()
    with suppress(NotImplementedError):  # Windows, where Ctrl+C raises instead
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    with listen(port) as listener:
        kept = backups.start_afresh(database, time.time()) if fresh else None
        async with Simulation.running(database) as simulation, serving(simulation, listener) as url:
            print(f"The demo is at {url}", flush=True)
            print(f"Its games are saved in {database}. Ctrl+C stops it.", flush=True)
            if kept:
                print(f"The earlier games are kept in {kept}.", flush=True)
            if browser:  # in a thread that is not waited for, since a text browser holds it until it quits
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            await stop.wait()


def run(browser: bool, fresh: bool, port: int) -> None:
    """Run the demo until it is stopped, or exit with one sentence on why it cannot start."""
    keep_heap_small()
    connection.set_up_logging(level=logging.WARNING)
    try:
        asyncio.run(_run(browser, fresh, port))
    except (CannotStart, UnusableDatabase) as error:
        sys.exit(str(error))
    except UnreadableSave as error:
        sys.exit(f"A game in {database_path()} is {error}: `civbot demo --fresh` starts anew, and keeps that file.")
    except KeyboardInterrupt:
        pass
