"""Knowing when players are queuing, so that chores can wait for them."""

import asyncio
import time

CROWD = 4  # transactions at once
LULL_SECONDS = 1.0


class Rush:
    """Entered for the length of each transaction."""

    def __init__(self) -> None:
        self._writers = 0
        self._until = 0.0

    def __enter__(self) -> None:
        self._writers += 1
        if self._writers >= CROWD:
            self._until = time.monotonic() + LULL_SECONDS

    def __exit__(self, *error: object) -> None:
        self._writers -= 1

    @property
    def on(self) -> bool:
        return time.monotonic() < self._until

    async def over(self) -> None:
        while self.on:
            await asyncio.sleep(self._until - time.monotonic())
