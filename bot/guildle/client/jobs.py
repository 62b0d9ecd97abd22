"""Running a background job when it is due, or when it is told of new work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from guildle.client.clock import SET_THE_CLOCK, DiscordClock
from guildle.client.errors import log_failure
from guildle.client.reply import CONNECTION_ERRORS
from guildle.game.calendar import MINUTE
from guildle.game.languages import ENGLISH
from guildle.render.i18n import speaking

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[int | None]]


class ClockGate:
    """Holds timed work back while the host's clock disagrees with Discord's."""

    def __init__(self, clock: DiscordClock, ask_discord: Callable[[], Awaitable[object]]) -> None:
        self._clock = clock
        self._ask_discord = ask_discord
        self._queue = asyncio.Lock()  # only the first to wait asks, and writes to the log

    async def run(self, work: Work) -> int | None:
        async with self._queue:
            try:
                # After the machine has slept, our copy of Discord's time is stale. The first answer may be
                # stale too, if it was on its way then, so Discord is asked up to twice.
                for _ in range(2):
                    if self._clock.disagreement():
                        await self._ask_discord()
            except (discord.HTTPException, *CONNECTION_ERRORS):
                return int(self._clock.now().timestamp()) + MINUTE
            if disagreement := self._clock.disagreement():
                log.warning("%s People can still play. %s", disagreement, SET_THE_CLOCK)
                while self._clock.disagreement():  # nothing announces that a clock has been set
                    await asyncio.sleep(1)
                log.info("This machine's clock is right again, so timed work goes on.")
        return await work()


class BackgroundJob:
    """The job finds its own work in the database, and returns when it next has some, if it knows."""

    def __init__(self, job: Work, now: Callable[[], int], longest_sleep: int) -> None:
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
