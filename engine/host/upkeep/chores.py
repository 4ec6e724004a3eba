"""Makes the backup and forgets departed servers once a day, however often the bot restarts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from pathlib import Path

from engine.host.host import Host
from engine.host.match.state import HOUR
from engine.host.storage import erasure
from engine.host.upkeep import backups, privacy

log = logging.getLogger(__name__)

DAY = 24 * HOUR


async def run_due(host: Host, database: Path, folder: Path, keep: int, servers: Collection[int]) -> None:
    """Do the chores that are due. `servers` are all those that the bot is in."""

    async def back_up() -> None:
        log.info("backed up to %s", await asyncio.to_thread(backups.make_daily, database, folder, keep, host.wall()))

    await erasure.finish(host.store)
    await _run_daily(host, "sweep", lambda: privacy.forget_left_servers(host, servers))
    if keep:
        await _run_daily(host, "backup", back_up)


async def _run_daily(host: Host, name: str, chore: Callable[[], Awaitable[None]]) -> None:
    """Run a chore a day after its last success, or an hour after its last failure or the first start."""
    key, wall = f"next {name}", host.wall()
    due = await host.store.meta(key)
    # A time more than a day ahead was set while the machine's clock was wrong.
    if due is not None and wall < float(due) <= wall + DAY:
        return
    await host.store.set_meta(key, wall + HOUR)
    if due is None:
        return
    try:
        await chore()
    except Exception:
        log.exception("the daily %s failed, and is tried again in an hour", name)
        await host.store.set_meta(f"{name} failed", True)
    else:
        await host.store.set_meta(f"{name} failed", False)
        await host.store.set_meta(key, wall + DAY)
