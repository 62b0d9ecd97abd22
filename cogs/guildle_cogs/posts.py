"""Running the outbox, and hearing what happens to its posts and their channels."""

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import ARRIVALS, Cog
from guildle.storage import posts


class PostsCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(posts.JOB, self.bot.outbox.start_due, timed=False, woken_by=ARRIVALS)
        self.schedule(posts.REFRESH_JOB, self.bot.outbox.refresh_due)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.bot.outbox.messages_deleted([event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.bot.outbox.messages_deleted(event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.outbox.channel_deleted(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.bot.outbox.channel_deleted(event.guild_id, event.thread_id)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(PostsCog(bot))
