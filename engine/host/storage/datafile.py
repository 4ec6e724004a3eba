"""The database as a file: who holds it, which version wrote it, and whether it is damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from engine.host.storage import results, saves
from engine.host.storage.errors import LostDatabase, UnusableDatabase, as_unusable_database

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
APPLICATION_ID = 0x43495642  # "CIVB"
_FIRST_WITH_RESULTS = 3  # schema


class Versions(NamedTuple):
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


def _size(file: Path) -> int:
    with suppress(FileNotFoundError, NotADirectoryError):
        return file.stat().st_size
    return 0


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Connect to a civbot database in order to read it, without claiming it. That is safe beside a running bot."""
    with as_unusable_database(path):
        if not path.is_file():
            raise LostDatabase(f"There is no database at {path}.")
        if not _size(path):  # SQLite would delete its -wal file
            raise LostDatabase(f"{path} is empty.")
        # On closing, a connection that may write moves the -wal file into the database, and one that may not leaves
        # behind the empty -wal and -shm files that it has made.
        wal = Path(f"{path.resolve()}-wal")
        address = f"{path.resolve().as_uri()}?mode={'ro' if _size(wal) else 'rw'}"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as db:
            if not versions(db, path).schema:
                raise LostDatabase(f"{path} is empty.")
            # SQLite itself overlooks a cut within the last page, and any cut while there is a -wal file.
            if size(db) > _size(wal) + _size(path):
                raise LostDatabase(f"{path} is damaged: it is cut short.")
            yield db


def is_blank(path: Path) -> bool:
    """Tell whether the file is missing or holds nothing, as before the bot's first start."""
    with as_unusable_database(path):
        return not _size(path)


def size(db: sqlite3.Connection) -> int:
    """Return how many bytes the database's pages take."""
    ((pages,),), ((page_size,),) = db.execute("PRAGMA page_count"), db.execute("PRAGMA page_size")
    return int(pages * page_size)


def versions(db: sqlite3.Connection, path: Path) -> Versions:
    """Read the file's versions. Refuse another program's file, or a newer civbot's."""
    ((schema,),), ((owner,),) = db.execute("PRAGMA user_version"), db.execute("PRAGMA application_id")
    if owner != APPLICATION_ID and (schema or db.execute("SELECT 1 FROM sqlite_master").fetchall()):
        raise UnusableDatabase(f"{path} is not a civbot database.")
    saved = int(meta(db, "saves") or 0) if 0 < schema <= len(MIGRATIONS) else 0
    if schema > len(MIGRATIONS) or saved > saves.VERSION:
        raise UnusableDatabase(f"{path} was written by a newer civbot; upgrade civbot to open it.")
    return Versions(schema, saved)


def migrate(db: sqlite3.Connection, schema: int) -> None:
    """Run every migration after `schema`, or none. Saves are upgraded later, each as it is loaded."""
    scripts = "".join(f"{script.read_text('utf-8')}\n;" for script in MIGRATIONS[schema:])
    with db:  # commits the transaction that the script begins, or rolls it back
        db.executescript(f"""
            BEGIN IMMEDIATE;
            {scripts}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {len(MIGRATIONS)};
            REPLACE INTO meta VALUES ('saves', {saves.VERSION});
        """)
        if schema < _FIRST_WITH_RESULTS:
            results.add_for_earlier_games(db)  # SQL cannot read a save


@contextmanager
def edited(path: Path) -> Iterator[sqlite3.Connection]:
    """Connect in order to change a file that no bot is using. Foreign keys are off, so nothing cascades."""
    with as_unusable_database(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        yield db


def create(path: Path) -> None:
    """Put a database with no games at this path, whole or not at all."""
    part = path.resolve().with_name(f"{path.resolve().name}.part")
    with as_unusable_database(path):
        part.unlink(missing_ok=True)
        part.touch(0o600)  # it holds every hand
        with edited(part) as db:
            migrate(db, 0)
        replace(path, part)


def replace(path: Path, new: Path) -> None:
    """Put another file in the database's place, without the old one's journals, which SQLite would apply to it."""
    path = path.resolve()
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    new.replace(path)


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
        if complaint := damage(db):
            raise LostDatabase(f"{path} is damaged: {complaint}.")
