"""The database as a file: who holds it, which version wrote it, and whether it is damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from engine.host.storage import saves
from engine.host.storage.errors import UnusableDatabase, as_unusable_database

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = 0x43495642  # "CIVB"


class Versions(NamedTuple):
    """Both are 0 for an empty file."""

    schema: int  # how many migrations have run
    saves: int


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Hold the file for this process alone, since games are locked in memory. The claim ends if the process dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with as_unusable_database(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabase(f"Another civbot is running on {path}: stop it first.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Connect to an existing file without claiming it. Reading it this way is safe beside a running bot."""
    with as_unusable_database(path):
        if not path.is_file():
            raise UnusableDatabase(f"There is no database at {path}.")
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)) as db:
            yield db


def versions(db: sqlite3.Connection, path: Path) -> Versions:
    """Read the file's versions. Refuse another program's file, or a newer civbot's."""
    ((schema,),), ((owner,),) = db.execute("PRAGMA user_version"), db.execute("PRAGMA application_id")
    if owner != APPLICATION_ID and (schema or db.execute("SELECT 1 FROM sqlite_master").fetchall()):
        raise UnusableDatabase(f"{path} is not a civbot database.")
    saved = int(meta(db, "saves") or 0) if 0 < schema <= len(MIGRATIONS) else 0
    if schema > len(MIGRATIONS) or saved > saves.VERSION:
        raise UnusableDatabase(f"{path} was written by a newer civbot; upgrade civbot to open it.")
    return Versions(schema, saved)


def meta(db: sqlite3.Connection, key: str) -> float | str | None:
    """Read a value of the meta table."""
    rows = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchall()
    return rows[0][0] if rows else None


def damage(db: sqlite3.Connection) -> str | None:
    """Check the whole file, and return SQLite's first complaint if it has any."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchall()[0]
    return None if verdict == "ok" else " ".join(verdict.split())


def require_intact(path: Path) -> None:
    """Refuse a file that is not a civbot database, or is empty or damaged."""
    with opened(path) as db:
        if not versions(db, path).schema:
            raise UnusableDatabase(f"{path} is empty.")
        if complaint := damage(db):
            raise UnusableDatabase(f"{path} is damaged: {complaint}.")
