"""A server's own posts: the day's results so far, and the recap."""

from functools import partial

from guildle.client.bot import GuildleBot
from guildle.client.channels import serves
from guildle.client.cog import ARRIVALS, Cog
from guildle.client.outbox import PostType
from guildle.features.recap import service
from guildle.features.recap.render import day_card, recap_card
from guildle.storage.posts import PostKind


class RecapCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.DAY] = PostType(service.draft_day, day_card)
        self.bot.outbox.types[PostKind.RECAP] = PostType(service.draft_recap, recap_card)
        queueing = partial(service.queue_due, self.bot.resources, partial(serves, self.bot))
        self.schedule(service.JOB, queueing, woken_by=ARRIVALS)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(RecapCog(bot))
