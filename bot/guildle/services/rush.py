"""Knowing when players are queuing, so that chores can wait for them."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

CROWD = 4  # different players at once
LULL_SECONDS = 1.0
LONGEST_SECONDS = 30.0  # a longer rush is the ordinary load, and chores cannot wait for its end


class Rush:
    def __init__(self) -> None:
        self._queuing: Counter[int] = Counter()
        self._began = self._until = 0.0

    @contextmanager
    def joined_by(self, player_id: int) -> Iterator[None]:
        self._queuing[player_id] += 1
        if len(self._queuing) >= CROWD:
            if (now := time.monotonic()) >= self._until:
                self._began = now
            self._until = now + LULL_SECONDS
        try:
            yield
        finally:
            self._queuing[player_id] -= 1
            if not self._queuing[player_id]:
                del self._queuing[player_id]

    @property
    def on(self) -> bool:
        return self._seconds_left() > 0

    async def over(self) -> None:
        while (left := self._seconds_left()) > 0:
            await asyncio.sleep(left)

    def _seconds_left(self) -> float:
        return min(self._until, self._began + LONGEST_SECONDS) - time.monotonic()
