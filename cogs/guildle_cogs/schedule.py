"""What the bot does unprompted: channel posts, reminders and housekeeping."""

from functools import partial

import discord

from guildle.client import outbox
from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog
from guildle.client.direct import send_reminder
from guildle.client.poster import ChannelPoster
from guildle.features.recap import service as recaps
from guildle.features.reminders import service as reminders
from guildle.features.setup import service as servers
from guildle.features.upkeep import clock as schedules
from guildle.features.upkeep import presence
from guildle.services.resources import Job
from guildle.storage.engine.backups import back_up_if_due


class ScheduleCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        bot = self.bot
        bot.schedule(Job.UPKEEP, self._keep_house, shared=False)
        bot.schedule(Job.RECAPS, self._queue_recaps)
        bot.schedule(Job.POSTS, bot.outbox.start_due)
        bot.schedule(Job.REMINDERS, lambda: reminders.remind_next(bot.resources, partial(send_reminder, bot)))

    async def _keep_house(self) -> None:
        resources = self.bot.resources
        await schedules.heal(resources)
        await presence.keep_track(resources, self.bot.application_id or 0, self.bot.is_member)
        await back_up_if_due(resources.database, resources.backups_kept, resources.now())

    async def _queue_recaps(self) -> int | None:
        await servers.resume_mended(self.bot.resources, partial(access_to, self.bot))
        return await recaps.queue_due(self.bot.resources, ChannelPoster(self.bot).serves)

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_membership_change(self, _: discord.Guild) -> None:
        self.bot.resources.wake(Job.UPKEEP)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_access_change(self, *_: object) -> None:
        self.bot.resources.wake(Job.RECAPS)
        self.bot.resources.wake(Job.POSTS)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await outbox.messages_deleted(self.bot.resources, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await outbox.messages_deleted(self.bot.resources, event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await outbox.channel_deleted(self.bot.resources, channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await outbox.channel_deleted(self.bot.resources, event.guild_id, event.thread_id)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ScheduleCog(bot))
