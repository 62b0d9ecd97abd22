"""Housekeeping: backups, and noticing which servers and members have gone."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.errors import log_failure
from guildle.client.lookups import member_exists
from guildle.features.upkeep import roll_call, service
from guildle.storage import members
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.database import StorageError


class UpkeepCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(
            service.JOB, self._keep_house, shared=False, woken_by=("on_guild_join", "on_guild_remove")
        )
        calling = partial(roll_call.call_next, self.bot.resources, partial(member_exists, self.bot))
        self.schedule(members.ROLL_CALL_JOB, calling, timed=False)

    async def _keep_house(self) -> None:
        resources = self.bot.resources
        await service.keep_track(resources, self.bot.is_member)
        try:
            await back_up_if_due(resources.database, resources.backups_kept, resources.now())
        except StorageError as error:  # not tried again for an hour, as each try may fill the disk
            log_failure(error)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(UpkeepCog(bot))
