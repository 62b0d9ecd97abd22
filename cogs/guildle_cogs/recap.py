"""A server's own posts: the day's results so far, and the recap."""

from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.outbox import PostType
from guildle.features.recap import service
from guildle.features.recap.render import day_card, recap_card
from guildle.storage.posts import PostKind


class RecapCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.DAY] = PostType(service.draft_day, day_card)
        self.bot.outbox.types[PostKind.RECAP] = PostType(service.draft_recap, recap_card)
        self.schedule(service.JOB, partial(service.queue_due, self.bot.resources, self.bot.poster.serves))

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_server_in_reach(self, _guild: discord.Guild) -> None:
        self.bot.resources.wake(service.JOB)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RecapCog(bot))
