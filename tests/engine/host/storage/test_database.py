"""`Database.write`, which rests on two private names of aiosqlite."""

import threading

import pytest

from engine.host.match.people import Preferences
from engine.host.storage import erasure
from engine.host.storage.errors import Conflict
from tests.engine.host.games import begin


async def keys(host):
    return {key for (key,) in await host.store.database.rows("SELECT key FROM meta")} - {"clock", "saves"}


async def test_a_transaction_runs_off_the_event_loop_and_commits(host):
    threads = []

    def work(db):
        threads.append(threading.current_thread())
        db.execute("INSERT INTO meta VALUES ('a', 1)")

    await host.store.database.write(work)
    assert await keys(host) == {"a"}
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


async def test_a_failed_transaction_leaves_nothing_and_raises_a_storage_error(host):
    with pytest.raises(Conflict):
        await host.store.database.write(lambda db: db.executemany("INSERT INTO meta VALUES (?, 1)", ["a", "b", "a"]))
    assert await keys(host) == set()


async def test_a_write_is_durable_even_after_one_that_was_not(host):
    levels, normal, full = [], 1, 2
    for given in ({"durable": False}, {}):
        await host.store.database.write(lambda db: levels.extend(*db.execute("PRAGMA synchronous")), **given)
    assert levels == [normal, full]


async def test_erasing_keeps_the_schema_and_every_other_row(host):
    await begin(host, 1)
    await host.store.set_preferences(1, Preferences(language="ca"))
    queries = ("SELECT name, sql FROM sqlite_master ORDER BY name", "SELECT * FROM seats", "SELECT * FROM people")
    before = [await host.store.database.rows(query) for query in queries]
    await erasure.erase_deleted(host.store)
    assert [await host.store.database.rows(query) for query in queries] == before and await keys(host) == set()
