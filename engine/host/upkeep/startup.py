"""What the bot checks and does before it connects to Discord."""

import logging

from engine.host.config import CannotStart, Settings
from engine.host.host import Host
from engine.host.match.change import Change
from engine.host.match.settings import post_anew
from engine.host.storage import restored
from engine.host.storage.store import Store
from engine.model.messages import Refused

log = logging.getLogger(__name__)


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


async def announce_restore(host: Host) -> None:
    """After a restore, tell each game's channel where the game stands. One broken game does not hold up the rest."""
    if numbers := await restored.games(host.store):
        for number in numbers:
            try:
                await host.apply(number, _post_restored)
            except Refused:
                log.info("game %d: restored, and removed since", number)
            except Exception:
                log.exception("game %d: its channel could not be told of the restore", number)
        await restored.unmark(host.store)


def _post_restored(change: Change) -> None:
    post_anew(change)
    change.messages_lost = False  # the pinned status is still there, and would stay wrong beside a new one
    change.tell("game-restored")
