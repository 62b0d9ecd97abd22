"""Running a background job when it is due, or when it is told of new work."""

import asyncio
from collections.abc import Awaitable, Callable

from guildle.client.errors import log_failure
from guildle.game.calendar import MINUTE
from guildle.game.languages import ENGLISH
from guildle.render.i18n import speaking


class BackgroundJob:
    """The job finds its own work in the database, and returns when it next has some, if it knows."""

    def __init__(
        self, job: Callable[[], Awaitable[int | None]], now: Callable[[], int], longest_sleep: int
    ) -> None:
        self._job = job
        self._now = now
        self._longest_sleep = longest_sleep
        self._woken = self._stopped = False
        self._running: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        """Wakes that come while the job runs add up to one more run."""
        self._woken = True
        if self._running is None and not self._stopped:
            self._running = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        if self._timer:
            self._timer.cancel()
        sleep = 0
        while self._woken or sleep <= 0:
            self._woken = False
            try:
                with speaking(ENGLISH):  # not the language of whoever woke it
                    due = await self._job()
            except Exception as error:
                log_failure(error)
                due = self._now() + MINUTE
            sleep = self._longest_sleep if due is None else min(self._longest_sleep, due - self._now())
        self._running = None
        self._timer = asyncio.get_running_loop().call_later(sleep, self.wake)
