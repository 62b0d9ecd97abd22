"""Running the outbox, and hearing what happens to its posts and their channels."""

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.services.resources import Job


class PostsCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(Job.POSTS, self.bot.outbox.start_due)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_access_change(self, *_: object) -> None:
        self.bot.resources.wake(Job.RECAPS, Job.POSTS)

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
