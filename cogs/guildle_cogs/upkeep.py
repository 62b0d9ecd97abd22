"""Hourly housekeeping."""

import asyncio
import logging
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.errors import UNDELIVERABLE, log_failure
from guildle.features.upkeep import roll_call, service
from guildle.storage import members
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.database import StorageError

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER = 10007
_ASKING_SECONDS = 5  # discord.py would retry for 25, while everyone else in doubt waited


class UpkeepCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(
            service.JOB, self._keep_house, shared=False, woken_by=("on_guild_join", "on_guild_remove")
        )
        calling = partial(roll_call.call_next, self.bot.resources, self._is_member)
        self.schedule(members.ROLL_CALL_JOB, calling, timed=False)

    async def _is_member(self, server_id: int, player_id: int) -> bool | None:
        if self.bot.is_member(server_id) is False:  # Discord tells only a server's own bots
            return None
        try:
            async with asyncio.timeout(_ASKING_SECONDS):
                await self.bot.http.get_member(server_id, player_id)
        except (TimeoutError, *UNDELIVERABLE) as error:
            if getattr(error, "code", None) == _UNKNOWN_MEMBER:
                return False
            log.info("Could not ask about a member of server %s: %r", server_id, error)
            return None
        return True

    async def _keep_house(self) -> None:
        resources = self.bot.resources
        await service.keep_track(resources, self.bot.is_member)
        try:
            await back_up_if_due(resources.database, resources.backups_kept, resources.now())
        except StorageError as error:  # not tried again for an hour, as each try may fill the disk
            log_failure(error)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(UpkeepCog(bot))
