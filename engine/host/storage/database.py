"""The open database: bringing it up to date, and transactions."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from engine.host.storage import datafile, saves
from engine.host.storage.datafile import UnusableDatabase
from engine.host.upkeep import backups

__all__ = ["Database", "UnusableDatabase"]

log = logging.getLogger(__name__)


class Database:
    """One connection writes and one reads, so that a read never sees or waits for a transaction in progress."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, held: AsyncExitStack) -> None:
        self._writer, self._reader, self._held = writer, reader, held
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, backup_folder: Path | None = None) -> Self:
        async with AsyncExitStack() as held:
            held.enter_context(datafile.claimed(path))
            await asyncio.to_thread(_upgrade, path, backup_folder or backups.folder_of(path))
            with datafile.explained(path):
                writer = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                await writer.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
                reader = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            return cls(writer, reader, held.pop_all())

    async def close(self) -> None:
        async with self._writing:
            await self._held.aclose()

    async def rows(self, query: str, *values: object) -> Sequence[Any]:
        return list(await self._reader.execute_fetchall(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def at_once(self, work: Callable[[sqlite3.Connection], None], durable: bool = True) -> None:
        """A transaction in one visit to the writer's thread: a visit a statement took most of a click's time.

        One that is not `durable` survives a crash of the bot, but a power cut only once the next durable one is made.
        """

        def run(db: sqlite3.Connection) -> None:
            db.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            try:
                db.execute("BEGIN IMMEDIATE")
                with db:  # commits, or rolls back
                    work(db)
            finally:
                db.execute("PRAGMA synchronous=FULL")

        async with self._writing:
            try:
                # aiosqlite has no public way to run a function on its thread; pyproject.toml pins it for this.
                await self._writer._execute(run, self._writer._conn)  # type: ignore[no-untyped-call]
            except asyncio.CancelledError:
                await self._writer.rollback()  # does nothing, but waits until `run` is over
                raise

    async def write(self, query: str, *values: object) -> None:
        async with self._writing:
            await self._writer.execute(query, values)


def _upgrade(path: Path, backup_folder: Path) -> None:
    """A backup first, then every migration or none. Saves are upgraded later, each as it is loaded."""
    with datafile.explained(path):
        if not path.exists():
            path.touch(0o600)  # it holds every hand
    with datafile.opened(path) as db:
        schema, saved = datafile.versions(db, path)
        if (schema, saved) == (len(datafile.MIGRATIONS), saves.VERSION):
            return
        if schema:
            copy = backups.back_up(path, backups.new_name(path, backup_folder, "before-upgrade", time.time()))
            log.info("upgrading the database; it is kept as it was in %s", copy)
        scripts = "\n".join(script.read_text("utf-8") for script in datafile.MIGRATIONS[schema:])
        try:
            db.executescript(f"""
                BEGIN IMMEDIATE;
                {scripts}
                PRAGMA application_id = {datafile.APPLICATION_ID};
                PRAGMA user_version = {len(datafile.MIGRATIONS)};
                REPLACE INTO meta VALUES ('saves', {saves.VERSION});
                COMMIT;
            """)
        except sqlite3.Error as error:
            raise UnusableDatabase(f"{path} could not be upgraded, and is as it was: {error}.") from None
