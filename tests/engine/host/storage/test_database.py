"""`Database.write`, which rests on two private names of aiosqlite."""

import threading

import pytest

from engine.host.storage.errors import Conflict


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
