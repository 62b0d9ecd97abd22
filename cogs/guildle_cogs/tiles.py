"""Uploading the letter tiles, in the background."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog
from guildle.client.emojis import ApplicationEmojis
from guildle.features.tiles.keeper import JOB, TileKeeper


class TilesCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        keeper = TileKeeper(self.bot.resources, ApplicationEmojis(self.bot))
        self.schedule(JOB, lambda: keeper.keep(may_upload=self.bot.is_ready()), shared=False, timed=False)
        # Commands arrive before the bot is ready, so it looks for its tiles while it is still connecting.
        if self.bot.application_id:
            self.bot.jobs[JOB].wake()


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(TilesCog(bot))
