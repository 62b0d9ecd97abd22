"""Hourly housekeeping."""

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.errors import log_failure
from guildle.features.upkeep import service
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.database import StorageError


class UpkeepCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(service.JOB, self._keep_house, shared=False)

    async def _keep_house(self) -> None:
        resources = self.bot.resources
        await service.keep_track(resources, self.bot.is_member)
        try:
            await back_up_if_due(resources.database, resources.backups_kept, resources.now())
        except StorageError as error:  # not tried again for an hour, as each try may fill the disk
            log_failure(error)

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_membership_change(self, _: discord.Guild) -> None:
        self.bot.resources.wake(service.JOB)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(UpkeepCog(bot))
