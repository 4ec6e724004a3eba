"""The SQLite file: opening it, bringing its schema up to date, and transactions."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


class UnusableDatabase(Exception):
    """Its message is one sentence for the host."""


class Database:
    """One connection writes and one reads, so that a read never sees or waits for a transaction in progress."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True)
        writer = await aiosqlite.connect(path, isolation_level=None)
        try:
            await _migrate(writer, path)
            await writer.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            return cls(writer, await aiosqlite.connect(path, isolation_level=None))
        except BaseException:
            await writer.close()
            raise

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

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

    async def write(self, query: str, *values: object) -> None:
        async with self._writing:
            await self._writer.execute(query, values)


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise UnusableDatabase(f"{path} was written by a newer civbot; upgrade civbot to open it.")
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        await connection.executescript(f"BEGIN;\n{script.read_text('utf-8')}\nPRAGMA user_version = {number};\nCOMMIT;")
