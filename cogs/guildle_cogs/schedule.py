"""What the bot does unprompted: channel posts and reminders."""

from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.channels import ChannelCourier
from guildle.client.cog import Cog
from guildle.client.direct import send_reminder
from guildle.services import outbox, reminders
from guildle.services.context import Job


class ScheduleCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        context, courier = self.bot.context, ChannelCourier(self.bot)
        self.bot.schedule(Job.POSTS, lambda: outbox.deliver_all(context, courier))
        self.bot.schedule(
            Job.REMINDERS, lambda: reminders.remind_next(context, partial(send_reminder, self.bot))
        )

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await outbox.messages_deleted(self.bot.context, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await outbox.messages_deleted(self.bot.context, event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await outbox.channel_deleted(self.bot.context, channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await outbox.channel_deleted(self.bot.context, event.guild_id, event.thread_id)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ScheduleCog(bot))
