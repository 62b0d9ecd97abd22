"""Reminders by DM."""

import asyncio
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.direct import send_direct
from guildle.features.reminders import service
from guildle.features.reminders.render import reminder_card
from guildle.features.reminders.results import Reminder
from guildle.render.i18n import speaking
from guildle.services.resources import Job

_SECONDS_BETWEEN_DMS = 0.5  # Discord limits bots that open many DMs quickly


class RemindersCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.schedule(Job.REMINDERS, partial(service.remind_next, self.bot.resources, self._send))

    async def _send(self, player_id: int, reminder: Reminder) -> bool:
        await asyncio.sleep(_SECONDS_BETWEEN_DMS)
        with speaking(reminder.language):
            return await send_direct(self.bot, player_id, reminder_card(reminder))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RemindersCog(bot))
