"""Computer players at work: in a process of their own, across restarts, and when they fail."""

import asyncio
import os
import threading
import time
from concurrent.futures import BrokenExecutor

import pytest

from engine.ai.roster import AGENTS
from engine.host import logs, thinking, workers
from engine.host.match import pace, play
from tests.engine.host.games import act_once, begin, computers_done, open_host, play_on


async def until_the_computer_is_to_move(host, number):
    while not pace.computer_turn((await host.game(number)).match):
        async with host.change(number) as change:
            act_once(change)


async def by_computer(host, number):
    return [played for _, entry in await host.store.log(number) for played in entry if played.by == "computer"]


async def test_they_resume_in_a_worker_process_after_a_restart(path, clock, monkeypatch):
    async with open_host(path, clock) as host:
        host._wake_computers = lambda number: None  # the bot stops before they have moved
        number = await begin(host, 1, people=1, computers=["easy"])
        await until_the_computer_is_to_move(host, number)
    monkeypatch.setitem(AGENTS, "easy", None)  # only another process can still play it
    monkeypatch.setattr(thinking, "safe_move", None)
    async with open_host(path, clock, workers=1) as host:
        await host.tick()
        await computers_done(host)
        assert await by_computer(host, number)
        assert pace.owed((await host.game(number)).match)


async def test_a_failing_one_is_logged_and_makes_a_safe_move(host, monkeypatch, logged):
    def broken(seat, rng):
        raise KeyError(seat.view.hand.units)

    monkeypatch.setitem(AGENTS, "random", broken)
    number = await begin(host, 1, people=1, computers=["random"])
    match = await play_on(host, number, 8)
    assert match.game.round >= 1 and await by_computer(host, number)
    assert "game 1: the computer in seat 1 failed, and makes a safe move" in logged()
    assert not any(unit in logged() for unit in match.game.hands[1].units)


async def test_one_whose_move_cannot_be_saved_rests_and_tries_again(host, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(play, "act_for", None)
        number = await begin(host, 1, people=1, computers=["easy"])
        await play_on(host, number, 3)
    assert await host.store.games_due(host.now(), 10) == []
    clock.wall += 601
    await host.tick()
    await computers_done(host)
    assert await by_computer(host, number)


async def test_no_other_game_waits_for_a_slow_one(host, monkeypatch):
    release = threading.Event()
    monkeypatch.setitem(AGENTS, "random", lambda seat, rng: release.wait() and AGENTS["easy"](seat, rng))
    try:
        slow = await begin(host, 1, people=1, computers=["random"])
        await until_the_computer_is_to_move(host, slow)
        other = await begin(host, 2, people=1, computers=["easy"])
        await until_the_computer_is_to_move(host, other)
        await host.wait_for_computers(other, 60)
        async with host.change(slow):  # nor does its own table
            pass
        assert await by_computer(host, other) and not await by_computer(host, slow)
    finally:
        release.set()


async def test_a_worker_that_hangs_or_dies_is_replaced(monkeypatch):
    pool, hidden = workers.Workers(1), b"a secret"
    try:
        with pytest.raises(logs.WorkerError) as failure:
            await pool.run(int, hidden)
        assert "ValueError" in str(failure.value) and "secret" not in logs.trace(failure.value)
        os.kill(next(iter(pool._idle[0]._processes)), 9)
        assert await pool.run(int, b"1") == 1
        with monkeypatch.context() as patch:
            patch.setattr(workers, "MAX_SECONDS", 0.05)
            with pytest.raises(BrokenExecutor):
                await pool.run(time.sleep, 3600)
        assert await pool.run(int, b"2") == 2
    finally:
        pool.close()


async def test_a_job_is_done_when_every_idle_worker_has_been_killed():
    pool = workers.Workers(2)
    try:
        await asyncio.gather(pool.run(int, b"1"), pool.run(int, b"2"))
        processes = [process for worker in pool._idle for process in worker._processes.values()]
        assert len(processes) == 2
        for process in processes:
            process.kill()
        assert await pool.run(int, b"3") == 3
        assert await asyncio.gather(pool.run(int, b"4"), pool.run(int, b"5")) == [4, 5]
        assert len(pool._idle) == 2
    finally:
        pool.close()
