"""A server's own posts: the day's results so far, and the recap."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to
from guildle.client.cog import Cog
from guildle.client.outbox import PostType
from guildle.features.recap import service
from guildle.features.recap.render import day_card, recap_card
from guildle.features.setup.service import resume_mended
from guildle.services.resources import Job
from guildle.storage.posts import PostKind


class RecapCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.DAY] = PostType(service.draft_day, day_card)
        self.bot.outbox.types[PostKind.RECAP] = PostType(service.draft_recap, recap_card, draws=True)
        self.schedule(Job.RECAPS, self._queue)

    async def _queue(self) -> int | None:
        await resume_mended(self.bot.resources, partial(access_to, self.bot))
        return await service.queue_due(self.bot.resources, self.bot.poster.serves)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RecapCog(bot))
