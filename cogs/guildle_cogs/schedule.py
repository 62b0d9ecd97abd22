"""What the bot does unprompted: channel posts, reminders and housekeeping."""

from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog
from guildle.client.courier import ChannelCourier
from guildle.client.direct import send_reminder
from guildle.services import outbox, presence, recaps, reminders, schedules, servers
from guildle.services.context import Job
from guildle.storage.backups import back_up_if_due


class ScheduleCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        bot = self.bot
        bot.schedule(Job.UPKEEP, self._keep_house, shared=False)
        bot.schedule(Job.RECAPS, self._queue_recaps)
        bot.schedule(Job.POSTS, bot.outbox.start_due)
        bot.schedule(Job.REMINDERS, lambda: reminders.remind_next(bot.context, partial(send_reminder, bot)))

    async def _keep_house(self) -> None:
        context = self.bot.context
        await schedules.heal(context)
        await presence.keep_track(context, self.bot.application_id or 0, self.bot.is_member)
        await back_up_if_due(context.database, context.backups_kept, context.now())

    async def _queue_recaps(self) -> int | None:
        await servers.resume_mended(self.bot.context, partial(access_to, self.bot))
        return await recaps.queue_due(self.bot.context, ChannelCourier(self.bot).serves)

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_membership_change(self, _: discord.Guild) -> None:
        self.bot.context.wake(Job.UPKEEP)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_access_change(self, *_: object) -> None:
        self.bot.context.wake(Job.RECAPS)
        self.bot.context.wake(Job.POSTS)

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
