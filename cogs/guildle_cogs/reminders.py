"""Reminders by DM."""

import asyncio
from functools import partial

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.direct import send_direct
from guildle.features.reminders import service
from guildle.features.reminders.render import reminder_card
from guildle.features.reminders.results import Reminder
from guildle.render.i18n import speaking
from guildle.services.resources import Job

_DMS_TOO_FAST = 40003


class RemindersCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(Job.REMINDERS, partial(service.remind_next, self.bot.resources, self._send))

    async def _send(self, player_id: int, reminder: Reminder) -> bool:
        """It takes at least a second, even when it fails, which paces each batch."""
        with speaking(reminder.language):
            card = reminder_card(reminder)
        sending = asyncio.create_task(send_direct(self.bot, player_id, card))
        await asyncio.gather(sending, asyncio.sleep(1), return_exceptions=True)
        try:
            return sending.result()
        except discord.HTTPException as error:
            if error.code == _DMS_TOO_FAST:
                raise service.TooFast(error) from error
            raise


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RemindersCog(bot))
