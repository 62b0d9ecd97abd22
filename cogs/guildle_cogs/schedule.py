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

_SECONDS_BETWEEN_DMS = 0.5  # Discord limits bots that open many DMs quickly


class ScheduleCog(Cog):
    async def cog_load(self) -> None:
        context, courier = self.bot.context, ChannelCourier(self.bot)
        self.bot.schedule(Job.POSTS, lambda: outbox.deliver_all(context, courier))
        self.bot.schedule(Job.REMINDERS, lambda: reminders.remind_next(context, self._remind))

    async def _remind(self, player_id: int, day: date) -> bool:
        await asyncio.sleep(_SECONDS_BETWEEN_DMS)
        try:
            channel = await self.bot.create_dm(discord.Object(player_id))
            await channel.send(**message_fields(reminder_card(day), discord.Permissions.text()))
        except (discord.Forbidden, discord.NotFound):
            return False
        return True


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(ScheduleCog(bot))
