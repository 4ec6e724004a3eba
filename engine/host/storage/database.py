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
from engine.host.storage.errors import (
    LostDatabase,
    StorageError,
    UnusableDatabase,
    as_storage_errors,
    as_unusable_database,
)
from engine.host.storage.watch import FileWatch

log = logging.getLogger(__name__)

_CHECKPOINT_MILLISECONDS = 1000  # to wait for readers, while every game's writes wait too


class Database:
    """One connection writes and one reads, so that a read never sees or waits for a transaction in progress."""

    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, watch: FileWatch, held: AsyncExitStack
    ) -> None:
        self._writer, self._reader, self._watch, self._held = writer, reader, watch, held
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, backup_folder: Path | None = None, upgrade: bool = True) -> Self:
        """Claim the file. With `upgrade`, a new one is created, and an older one backed up and migrated."""
        async with AsyncExitStack() as held:
            held.enter_context(datafile.claimed(path))
            await asyncio.to_thread(_prepare, path, backup_folder or copies.default_folder(path), upgrade)
            with as_unusable_database(path):
                file = held.enter_context(await asyncio.to_thread(path.open, "rb", 0))
                writer = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                reader = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                await writer.executescript("PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
                await writer.execute_fetchall("PRAGMA user_version")  # the first read makes the -wal and -shm files
                return cls(writer, reader, FileWatch(path, file), held.pop_all())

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
                self._watch.require_unchanged()

        async with self._writing:
            try:
                # aiosqlite's public methods go to its thread and back for each statement, which makes a click miss
                # its target. It has no public way to run a function there.
                with as_storage_errors():
                    await self._writer._execute(transaction, self._writer._conn)  # type: ignore[no-untyped-call]
            except asyncio.CancelledError:
                await self._writer.rollback()  # does nothing, but waits until the transaction is over
                raise

    async def empty_wal(self) -> bool:
        """Move the -wal file into the database and empty it. Return False if a long read is in the way."""
        async with self._writing:
            with as_storage_errors():
                ((usual,),) = await self._writer.execute_fetchall("PRAGMA busy_timeout")
                await self._writer.execute_fetchall(f"PRAGMA busy_timeout={_CHECKPOINT_MILLISECONDS}")
                try:
                    ((busy, _, _),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await self._writer.execute_fetchall(f"PRAGMA busy_timeout={usual}")
        return not busy


def _prepare(path: Path, backup_folder: Path, upgrade: bool) -> None:
    """Refuse a file that cannot be used. With `upgrade`, create a new one and bring an older one up to date."""
    if upgrade and copies.is_new(path, backup_folder):
        datafile.create(path)
    try:
        with datafile.opened(path) as db:
            versions = datafile.versions(db, path)
        if upgrade and versions != (len(datafile.MIGRATIONS), saves.VERSION):
            copy = copies.back_up(path, copies.new_name(path, backup_folder, "before-upgrade", time.time()))
            log.info("upgrading the database; it is kept as it was in %s", copy)
            _upgrade(path, versions.schema)
    except LostDatabase as error:
        raise LostDatabase(copies.with_advice(str(error), path, backup_folder)) from None


def _upgrade(path: Path, schema: int) -> None:
    with datafile.edited(path) as db:
        try:
            with as_storage_errors():
                # Without `secure_delete`, an earlier release may have left deleted names in the file's free space.
                db.executescript("PRAGMA secure_delete=ON; VACUUM")
                datafile.migrate(db, schema)
        except StorageError as error:
            raise UnusableDatabase(f"{path} could not be upgraded, and is as it was: {error}.") from None
