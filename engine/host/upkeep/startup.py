"""Checks that are made before the bot connects to Discord."""

from engine.host.config import CannotStart, Settings
from engine.host.storage.store import Store


async def require_own_games(store: Store, settings: Settings) -> None:
    """Refuse a database with games whose clicks go to another process, since they would only run out of time here.

    The search reads every game, so it is made only when the shards have changed.
    """
    shards = settings.shards
    if await store.meta("shards") != repr(shards):
        if await store.has_strays(shards):
            raise CannotStart(
                f"{settings.database} has games of other shards: move them with `civbot export --strays`."
            )
        await store.set_meta("shards", repr(shards))
