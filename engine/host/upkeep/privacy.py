"""Forgets a person who asks, and a server that has removed the bot."""

import logging
from collections.abc import Collection
from contextlib import suppress

from engine.host.host import Host
from engine.host.match import seats
from engine.host.storage import erasure
from engine.host.storage.errors import UnreadableSave
from engine.model.messages import Refused

log = logging.getLogger(__name__)

DAYS_AFTER_LEAVING = 30


async def forget(host: Host, user: int) -> None:
    """Delete all that names a person. A computer takes their seats, and a game with nobody left in it is deleted."""
    store = host.store
    for number in await store.games_naming(user):
        with suppress(UnreadableSave, Refused):  # a damaged game cannot be changed, so only its rows go
            await host.apply(number, seats.forget, user)
        await store.delete_person(number, user)
        if not await store.has_players(number):
            await host.delete(number)
    await store.delete_preferences(user)
    await erasure.erase_deleted(store)


async def forget_left_servers(host: Host, present: Collection[int]) -> None:
    """Note which servers are not among those `present`, and delete the data of any that has long been missing.

    It goes by that list rather than by Discord's events, which the bot misses while it is down.
    """
    store, wall = host.store, host.wall()
    for guild, left_wall in (await store.guilds_left()).items():
        if guild in present:
            if left_wall is not None:
                await store.set_guild_left(guild, None)
        elif left_wall is None:
            await store.set_guild_left(guild, wall)
        elif wall - left_wall >= DAYS_AFTER_LEAVING * 24 * 3600:
            for number in await store.all_games_on(guild):
                await host.delete(number)
            await store.delete_guild(guild)
            await erasure.erase_deleted(store)
            log.info("server %d removed the bot %d days ago, and is forgotten", guild, DAYS_AFTER_LEAVING)
