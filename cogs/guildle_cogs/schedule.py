"""What the bot does unprompted: channel posts and reminders."""

import asyncio
from datetime import date

import discord

from guildle.client.bot import GuildleBot
from guildle.client.channels import ChannelCourier
from guildle.client.cog import Cog
from guildle.client.messages import message_fields
from guildle.render.recap import reminder_card
from guildle.services import outbox, reminders
from guildle.services.context import Job

_CANNOT_REACH_THEM = 10013, 50007, 50278  # no such user; DMs closed; no server in common
_SECONDS_BETWEEN_DMS = 0.5  # Discord limits bots that open many DMs quickly


class ScheduleCog(Cog):
    async def cog_load(self) -> None:
        context, courier = self.bot.context, ChannelCourier(self.bot)
        self.bot.schedule(Job.POSTS, lambda: outbox.deliver_all(context, courier))
        self.bot.schedule(Job.REMINDERS, lambda: reminders.remind_next(context, self._remind))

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

    async def _remind(self, player_id: int, day: date) -> bool:
        await asyncio.sleep(_SECONDS_BETWEEN_DMS)
        try:
            channel = await self.bot.create_dm(discord.Object(player_id))
            await channel.send(**message_fields(reminder_card(day), discord.Permissions.text()))
        except discord.HTTPException as error:
            if error.code in _CANNOT_REACH_THEM:
                return False
            raise  # a limit on the bot itself: the job rests for a minute
        return True


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ScheduleCog(bot))
