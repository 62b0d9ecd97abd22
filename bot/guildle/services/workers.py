"""Running searches and pictures off the event loop, so that nobody's work holds up anyone else's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar, TypeVarTuple

from guildle.game.errors import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Start = Callable[[int], Executor]  # is given the number of workers

SHARE = 4  # jobs that one owner may have waiting
OWNERS = 256  # who may be waiting at once
NOBODY = 0  # owns the bot's own work
_MOST_SEARCHERS = 4


def worker_processes(count: int) -> Executor:
    """Processes rather than threads, which would hold the GIL against everyone's guesses."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_the_bot)


@dataclass
class _Share:
    jobs: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Lane:
    """Each owner has one job at a time in the executor's queue, so owners are served in turn."""

    def __init__(self, start: Start, workers: int, owners: int) -> None:
        self._start = partial(start, workers)
        self._executor = self._start()
        self._owners = owners
        self._shares: dict[int, _Share] = {}

    @property
    def idle(self) -> bool:
        return not self._shares

    async def run(self, owner: int, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """The owner is the player or the server that is waiting."""
        share = self._shares.get(owner) or _Share()
        if share.jobs >= SHARE or (not share.jobs and len(self._shares) >= self._owners):
            raise Refusal("I am busy thinking for a lot of people. Please try again in a moment.")
        self._shares[owner] = share
        share.jobs += 1
        try:
            async with share.turn:
                return await self._execute(job, *arguments)
        finally:
            share.jobs -= 1
            if not share.jobs:
                del self._shares[owner]

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    async def _execute(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        loop, executor = asyncio.get_running_loop(), self._executor
        try:
            return await loop.run_in_executor(executor, job, *arguments)
        except BrokenExecutor:  # killed, perhaps for memory; jobs are pure, so they can run again
            if self._executor is executor:
                self._executor = self._start()
            return await loop.run_in_executor(self._executor, job, *arguments)


class Workers:
    """A process starts only when there is work for it."""

    def __init__(self, start: Start = worker_processes, owners: int = OWNERS) -> None:
        spare_cores = (os.cpu_count() or 1) - 1
        self.searches = Lane(start, max(1, min(spare_cores, _MOST_SEARCHERS)), owners)
        self.quick = Lane(start, 1, owners)  # pictures, files and the hints that need no search

    def close(self) -> None:
        self.searches.close()
        self.quick.close()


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
