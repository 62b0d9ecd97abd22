"""Passing on the champion's role."""

from contextlib import suppress
from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import ARRIVALS, Cog
from guildle.client.roles import DiscordRoles
from guildle.features.crown import service
from guildle.services.champions import ROLE_JOB
from guildle.storage.engine.database import StorageError


class CrownCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        passing_on = partial(service.pass_on, self.bot.resources, DiscordRoles(self.bot))
        self.schedule(ROLE_JOB, passing_on, shared=False, woken_by=ARRIVALS)

    @Cog.listener("on_guild_channel_create")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_channel_delete")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_permissions_change(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *_after: object
    ) -> None:
        """Only a server with a champion's role wakes the job, as each run retries what Discord refused."""
        with suppress(StorageError):
            if await service.concerns(self.bot.resources, changed.guild.id):
                self.bot.resources.wake(ROLE_JOB)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(CrownCog(bot))
