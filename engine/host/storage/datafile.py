"""The database as a file: who holds it, which version wrote it, and what is wrong with it, in a sentence."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from engine.host.storage import saves

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = 0x43495642  # "CIVB"


class UnusableDatabase(Exception):
    """Its message is one sentence for the host."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        damaged = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        verdict = "is damaged or is no database" if damaged else "cannot be used"
        raise UnusableDatabase(f"{path} {verdict}: {error}.") from None
    except OSError as error:
        raise UnusableDatabase(f"{error.filename or path} cannot be used: {error.strerror}.") from None


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Games are locked in memory, so only one process may write. The system frees the claim if that process dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with explained(path):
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
    """A file that must exist already. Reading it is safe beside a running bot."""
    with explained(path):
        if not path.is_file():
            raise UnusableDatabase(f"There is no database at {path}.")
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)) as db:
            yield db


def versions(db: sqlite3.Connection, path: Path) -> tuple[int, int]:
    """Of the schema and of the saves; both are 0 for an empty file. Another program's or a newer one is refused."""
    ((schema,),), ((owner,),) = db.execute("PRAGMA user_version"), db.execute("PRAGMA application_id")
    if owner != APPLICATION_ID and (schema or db.execute("SELECT 1 FROM sqlite_master").fetchall()):
        raise UnusableDatabase(f"{path} is not a civbot database.")
    saved = int(meta(db, "saves") or 0) if 0 < schema <= len(MIGRATIONS) else 0
    if schema > len(MIGRATIONS) or saved > saves.VERSION:
        raise UnusableDatabase(f"{path} was written by a newer civbot; upgrade civbot to open it.")
    return schema, saved


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The games as they stand at one instant, however long they take to read."""
    with opened(path) as db:
        db.execute("BEGIN")
        if versions(db, path)[0] < len(MIGRATIONS):
            raise UnusableDatabase(f"{path} is empty or from an older civbot; start the bot on it once to upgrade it.")
        yield db


def meta(db: sqlite3.Connection, key: str) -> float | str | None:
    rows = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchall()
    return rows[0][0] if rows else None


def damage(db: sqlite3.Connection) -> str | None:
    """SQLite's first complaint, if it has any. This reads the whole file."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchall()[0]
    return None if verdict == "ok" else " ".join(verdict.split())
