"""Removes from the database's files what is left of deleted rows about people."""

import sqlite3

from engine.host.storage.store import Store

_PERSONAL_TABLES = ("seats", "creators", "former_holders", "invitations", "results", "off_ladder", "people")
_WAL_TO_EMPTY = "deleted data in the -wal file"


async def erase_deleted(store: Store) -> None:
    """Write the personal tables afresh, and empty the -wal file, which holds their pages as they were."""

    def rewrite(db: sqlite3.Connection) -> None:
        for table in _PERSONAL_TABLES:
            _rewrite(db, table)
        db.execute("REPLACE INTO meta (key, value) VALUES (?, 1)", (_WAL_TO_EMPTY,))

    await store.database.write(rewrite)
    await finish(store)


async def finish(store: Store) -> None:
    """Empty the -wal file if that is owed. While a backup or another long read goes on, it stays owed."""
    if await store.meta(_WAL_TO_EMPTY) and await store.database.empty_wal():
        await store.delete_meta(_WAL_TO_EMPTY)


def _rewrite(db: sqlite3.Connection, table: str) -> None:
    """Drop a table and make it again with its rows.

    `secure_delete` wipes a deleted row and a freed page, but not the copies of a row that stay in a page's unused space
    when SQLite moves rows between pages. VACUUM would too, but it holds up every game while it copies the whole file.
    """
    query = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL ORDER BY type != 'table'"
    create, *indexes = [statement for (statement,) in db.execute(query, (table,))]
    for statement in (
        f"CREATE TEMP TABLE staying AS SELECT * FROM {table}",
        f"DROP TABLE {table}",
        create,
        f"INSERT INTO {table} SELECT * FROM staying",
        *indexes,
        "DROP TABLE staying",
    ):
        db.execute(statement)
