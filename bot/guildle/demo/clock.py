"""One clock for the bot and the chat. simcord's own stands still unless it is pushed."""

from time import monotonic

import simcord
from simcord._settlement import _next_virtual_timer


class RunningClock:
    def __init__(self, env: simcord.Env, start: int) -> None:
        """Made before the bot starts, or each of its timers would run from simcord's first day."""
        self._env = env
        env.backend.advance_clock(start - env.now().timestamp())
        self._lead = start - monotonic()

    async def catch_up(self) -> None:
        await self.skip_to(monotonic() + self._lead)

    async def pass_next_timer(self) -> None:
        """If it is near, for simcord would hold a reply back until it had gone off."""
        env = self._env
        timer = _next_virtual_timer(env._settlement_state())
        if timer is not None and (wait := timer - env.backend.clock.elapsed) <= env.settle_timeout:
            await self.skip_to(env.now().timestamp() + wait + 1)

    async def skip_to(self, instant: float) -> None:
        """Whatever the bot would have done meanwhile, it does."""
        self._lead = max(self._lead, instant - monotonic())
        await self._env.advance_time(max(0, instant - self._env.now().timestamp()))
