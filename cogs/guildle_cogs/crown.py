"""Passing on the champion's role."""

from contextlib import suppress
from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.roles import DiscordRoles
from guildle.features.crown import service
from guildle.services.champions import ROLE_JOB
from guildle.storage.engine.database import StorageError


class CrownCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(
            ROLE_JOB, partial(service.pass_on, self.bot.resources, DiscordRoles(self.bot)), shared=False
        )

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_arrival(self, _guild: discord.Guild) -> None:
        self.bot.resources.wake(ROLE_JOB)

    @Cog.listener("on_guild_channel_create")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_channel_delete")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_permissions_change(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *_after: object
    ) -> None:
        """Most servers have no such role, and each run repeats any request that Discord has refused."""
        with suppress(StorageError):
            if await service.concerns(self.bot.resources, changed.guild.id):
                self.bot.resources.wake(ROLE_JOB)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(CrownCog(bot))
