"""The host's clock stands still whenever nobody could play."""

import sqlite3
from contextlib import closing

import pytest

from engine.host.clock import HostClock
from engine.host.match.state import HOUR
from engine.host.storage.errors import StorageUnavailable
from tests.engine.host.games import begin, sql


@pytest.mark.parametrize(("jump", "counted"), [(30, 30), (120, 120), (50 * HOUR, 0), (-HOUR, 0)])
def test_a_sleep_or_a_jump_of_the_machines_time_does_not_count(clock, jump, counted):
    watched = HostClock(clock, 0)
    watched.watched = True
    clock.wall += jump
    assert watched.now() == counted
    clock.wall += 30
    assert watched.now() == counted + 30


def test_it_runs_again_when_the_last_outage_ends(clock):
    stopped = HostClock(clock, 0)
    stopped.stop("connecting")
    stopped.stop("discord")
    for outage in ("discord", "connecting"):
        clock.wall += HOUR
        stopped.start(outage)
    clock.wall += 5
    assert (stopped.now(), stopped.downtime) == (5, clock.wall - 5)


async def test_it_stands_still_while_the_database_cannot_be_written(host, clock, path):
    number = await begin(host, 1)
    await sql(host, "PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            clock.wall += 20 * HOUR
            with pytest.raises(StorageUnavailable):
                await host.tick()
    await host.tick()
    (call,) = (control.call for control in (await host.game(number)).match.controls if control.call)
    assert call.due - host.now() == 48 * HOUR
