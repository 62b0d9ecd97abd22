"""Passing on the champion's role."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.roles import DiscordRoles
from guildle.features.crown import service
from guildle.services.champions import ROLE_JOB


class CrownCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(
            ROLE_JOB, partial(service.pass_on, self.bot.resources, DiscordRoles(self.bot)), shared=False
        )

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_permissions_change(self, *_changed: object) -> None:
        self.bot.resources.wake(ROLE_JOB)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(CrownCog(bot))
