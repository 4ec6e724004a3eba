"""Marks a backup as restored, so that the bot tells each game's channel when it next starts."""

from pathlib import Path

import msgspec

from engine.host.storage import datafile
from engine.host.storage.store import IN_PROGRESS, Store

_KEY = "restored games"


def mark(copy: Path, wall: float) -> None:
    """Note the games in progress of a copy, of any schema, and drop the posts that they owed when it was made."""
    in_progress = f"SELECT id FROM games WHERE {IN_PROGRESS}"
    with datafile.edited(copy) as db, db:
        db.execute("BEGIN")
        db.execute(f"REPLACE INTO meta (key, value) SELECT ?, json_group_array(id) FROM ({in_progress})", (_KEY,))
        db.execute(f"DELETE FROM outbox WHERE game IN ({in_progress})")
        # A post's id makes its nonce, and Discord drops a message whose nonce it has just seen. Posts are fewer than
        # milliseconds, so this skips every id that was used after the backup.
        db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'outbox'", (int(wall * 1000),))


async def games(store: Store) -> list[int]:
    """List the restored games whose channels have yet to be told."""
    return msgspec.json.decode(str(await store.meta(_KEY) or "[]"), type=list[int])


async def unmark(store: Store) -> None:
    await store.delete_meta(_KEY)
