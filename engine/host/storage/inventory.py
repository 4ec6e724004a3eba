"""Which games a copy of the database holds, so that a copy which has lost some is told from a sound one."""

from pathlib import Path
from typing import NamedTuple, Self

from engine.host.storage import datafile, saves
from engine.host.storage.errors import UnreadableSave
from engine.host.storage.store import GAMES_DELETED, IN_PROGRESS


class Inventory(NamedTuple):
    games: set[int]
    damaged: set[int]  # of those in progress
    deleted: int  # how many were ever deleted on purpose

    @classmethod
    def of(cls, path: Path) -> Self:
        with datafile.opened(path) as db:
            games = {number for (number,) in db.execute("SELECT id FROM games")}
            in_progress = db.execute(f"SELECT id, CAST(match AS BLOB) FROM games WHERE {IN_PROGRESS}")
            damaged = {number for number, saved in in_progress if not _is_readable(saved)}
            return cls(games, damaged, int(datafile.meta(db, GAMES_DELETED) or 0))

    def replaces(self, older: "Inventory") -> bool:
        """Tell whether this copy has every sound game of an older one, apart from those deleted on purpose."""
        missing, deleted_since = older.games - self.games, max(0, self.deleted - older.deleted)
        return len(missing) <= deleted_since and not self.damaged & (older.games - older.damaged)


def _is_readable(saved: bytes) -> bool:
    try:
        saves.load_match(saved)
    except UnreadableSave:
        return False
    return True
