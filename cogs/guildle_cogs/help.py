"""How to play."""

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.reply import Visibility
from guildle.features.settings.render_help import Topic, help_card, topic_card
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.services.session import look_up


class HelpCog(Cog):
    @slash("wordle help")
    async def help(self, request: Request) -> Card:
        """How to play."""
        viewer = await look_up(request)
        return help_card(viewer.look, viewer.series.language)

    @button("help", Visibility.EPHEMERAL)
    async def open_help(self, request: Request) -> Card:
        return await self.help(request)

    @button("help+")
    async def turn_to(self, request: Request, topic: Topic | None = None) -> Card:
        return topic_card(topic) if topic else await self.help(request)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(HelpCog(bot))
