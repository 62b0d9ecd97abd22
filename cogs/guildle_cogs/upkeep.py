"""Hourly housekeeping."""

from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.errors import log_failure
from guildle.features.upkeep import roll_call, service
from guildle.storage import members
from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.database import StorageError

_UNKNOWN_MEMBER = 10007


class UpkeepCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(service.JOB, self._keep_house, shared=False)
        calling = partial(roll_call.call_next, self.bot.resources, self._is_member)
        self.schedule(members.ROLL_CALL_JOB, calling, timed=False)

    async def _is_member(self, server_id: int, player_id: int) -> bool:
        """True unless Discord says that they have left. It will not say where the bot is no member."""
        if self.bot.is_member(server_id) is False:
            return True
        try:
            await self.bot.http.get_member(server_id, player_id)
        except (discord.NotFound, discord.Forbidden) as error:
            return error.code != _UNKNOWN_MEMBER
        return True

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
