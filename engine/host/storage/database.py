"""Opens the database, brings it up to date, and runs queries and transactions on it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.host.storage import copies, datafile, saves
from engine.host.storage.errors import StorageError, UnusableDatabase, as_storage_errors, as_unusable_database

log = logging.getLogger(__name__)


class Database:
    """One connection writes and one reads, so that a read never sees or waits for a transaction in progress."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, held: AsyncExitStack) -> None:
        self._writer, self._reader, self._held = writer, reader, held
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, backup_folder: Path | None = None, upgrade: bool = True) -> Self:
        """Claim the file. With `upgrade`, a missing one is created, and an older one backed up and migrated."""
        async with AsyncExitStack() as held:
            held.enter_context(datafile.claimed(path))
            folder = backup_folder or copies.default_folder(path)
            schema = await asyncio.to_thread(_prepare_upgrade, path, folder) if upgrade else None
            with as_unusable_database(path):
                writer = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                reader = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                database = cls(writer, reader, held)
                if schema is not None:
                    await database._migrate(path, schema)
                # After the migrations, so that one which rebuilds a table does not cascade.
                await writer.executescript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON")
            database._held = held.pop_all()
            return database

    async def close(self) -> None:
        async with self._writing:
            await self._held.aclose()

    async def rows(self, query: str, *values: object) -> Sequence[Any]:
        """Run a query on what has been committed."""
        with as_storage_errors():
            return list(await self._reader.execute_fetchall(query, values))

    async def write(self, work: Callable[[sqlite3.Connection], object], durable: bool = True) -> None:
        """Run `work` as one transaction, on the writer's thread. This is the only way to change the database.

        One that is not `durable` survives a crash of the bot, but a power cut only once the next durable one is made.
        """

        def transaction(db: sqlite3.Connection) -> None:
            db.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            db.execute("BEGIN IMMEDIATE")
            with db:  # commits, or rolls back
                work(db)

        async with self._writing:
            try:
                # aiosqlite's public methods go to its thread and back for each statement, which makes a click miss
                # its target. It has no public way to run a function there.
                with as_storage_errors():
                    await self._writer._execute(transaction, self._writer._conn)  # type: ignore[no-untyped-call]
            except asyncio.CancelledError:
                await self._writer.rollback()  # does nothing, but waits until the transaction is over
                raise

    async def _migrate(self, path: Path, schema: int) -> None:
        """Run every migration after `schema`, or none. Saves are upgraded later, each as it is loaded."""
        scripts = "".join(f"{script.read_text('utf-8')}\n;" for script in datafile.MIGRATIONS[schema:])
        # `executescript` ends the open transaction, so the script begins another, which `write` then commits.
        script = f"""
            BEGIN IMMEDIATE;
            {scripts}
            PRAGMA application_id = {datafile.APPLICATION_ID};
            PRAGMA user_version = {len(datafile.MIGRATIONS)};
            REPLACE INTO meta VALUES ('saves', {saves.VERSION});
        """
        try:
            await self.write(lambda db: db.executescript(script))
        except StorageError as error:
            raise UnusableDatabase(f"{path} could not be upgraded, and is as it was: {error}.") from None


def _prepare_upgrade(path: Path, backup_folder: Path) -> int | None:
    """Return None if the file is up to date. Otherwise back it up, and return the version of its schema."""
    with as_unusable_database(path):
        if not path.exists():
            path.touch(0o600)  # it holds every hand
    with datafile.opened(path) as db:
        versions = datafile.versions(db, path)
    if versions == (len(datafile.MIGRATIONS), saves.VERSION):
        return None
    if versions.schema:
        copy = copies.back_up(path, copies.new_name(path, backup_folder, "before-upgrade", time.time()))
        log.info("upgrading the database; it is kept as it was in %s", copy)
    return versions.schema
