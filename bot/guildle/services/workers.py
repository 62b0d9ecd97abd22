"""Running searches and pictures off the event loop, with a bounded queue."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from guildle.game.errors import Reason, Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

QUEUE_LIMIT = 64


def worker_process() -> Executor:
    """A process rather than a thread, which would hold the GIL against everyone's guesses."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_the_bot)


class Workers:
    def __init__(self, start: Callable[[], Executor] = worker_process, limit: int = QUEUE_LIMIT) -> None:
        self._start = start
        self._executor = start()
        self._limit = limit
        self._waiting = 0

    @property
    def idle(self) -> bool:
        return not self._waiting

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._waiting >= self._limit:
            raise Refusal(Reason.BUSY)
        self._waiting += 1
        loop, executor = asyncio.get_running_loop(), self._executor
        try:
            return await loop.run_in_executor(executor, job, *arguments)
        except BrokenExecutor:  # killed, perhaps for memory; jobs are pure, so they can run again
            if self._executor is executor:
                self._executor = self._start()
            return await loop.run_in_executor(self._executor, job, *arguments)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _serve_the_bot() -> None:
    """Yield the CPU to the bot, leave Ctrl-C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
