"""The processes that computer players think in. One that dies or hangs is replaced, and takes no other with it."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from engine.host import logs

T = TypeVar("T")

MAX_SECONDS = 30.0


class Workers:
    """A pool that starts its processes when they are first needed."""

    def __init__(self, count: int) -> None:
        """Allow up to `count` processes. With 0 the work is done in threads, which cannot be stopped."""
        self._count = count
        self._free = asyncio.Semaphore(count)
        self._idle: list[ProcessPoolExecutor] = []

    async def run(self, job: Callable[[bytes], T], saved: bytes) -> T:
        """Run a job on a save in a free worker, and once more in a new one if that worker dies."""
        if not self._count:
            return await asyncio.to_thread(job, saved)
        async with self._free:
            try:
                return await self._run_in(self._idle.pop() if self._idle else _new_worker(), job, saved)
            except BrokenExecutor:  # killed from outside, perhaps with the other idle ones; that costs the seat nothing
                return await self._run_in(_new_worker(), job, saved)

    async def _run_in(self, worker: ProcessPoolExecutor, job: Callable[[bytes], T], saved: bytes) -> T:
        """Run a job in a worker, which is then idle again unless it has died or been interrupted."""
        try:
            result = await asyncio.wrap_future(worker.submit(_run_job, job, saved, MAX_SECONDS))
        except logs.WorkerError:
            self._idle.append(worker)
            raise
        except BaseException:
            worker.shutdown(wait=False, cancel_futures=True)
            raise
        self._idle.append(worker)
        return result

    def close(self) -> None:
        while self._idle:
            self._idle.pop().shutdown(wait=False)


def _new_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_worker)


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group; the bot ends its workers itself
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Wait for the bot's process to end and then exit, so that a killed bot leaves no worker behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_job(job: Callable[[bytes], T], saved: bytes, seconds: float) -> T:
    """Run a job inside a worker, which exits if it takes too long. An error leaves without its secrets."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job(saved)
    except Exception as error:
        raise logs.WorkerError(logs.trace(error)) from None
    finally:
        faulthandler.cancel_dump_traceback_later()
