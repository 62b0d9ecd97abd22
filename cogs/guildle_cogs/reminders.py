"""Reminders by DM."""

import asyncio
from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.direct import open_direct, send_direct
from guildle.features.reminders import service
from guildle.features.reminders.render import reminder_card
from guildle.features.reminders.service import Reminder
from guildle.render.i18n import speaking


class RemindersCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        resources = self.bot.resources
        self.schedule(
            service.OPENING_JOB, partial(service.open_next, resources, partial(open_direct, self.bot))
        )
        self.schedule(service.SENDING_JOB, partial(service.remind_next, resources, self._send))

    async def _send(self, channel_id: int, reminder: Reminder) -> None:
        """It takes at least a second, even when it fails, which paces each batch."""
        with speaking(reminder.series.language):
            card = reminder_card(reminder)
        sending = asyncio.create_task(send_direct(self.bot, channel_id, card))
        await asyncio.gather(sending, asyncio.sleep(1), return_exceptions=True)
        sending.result()


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RemindersCog(bot))
