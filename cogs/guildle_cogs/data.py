"""A player's control over their data."""

from typing import Literal

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.features.privacy import service as data
from guildle.features.privacy.render import deletion_done, deletion_question, export_card
from guildle.render.cards import Action, Card
from guildle.services.request import Request


class DataCog(Cog):
    @slash("wordle data")
    async def manage(self, request: Request, action: Literal["export", "delete"]) -> Card:
        """Download or delete everything stored about you.

        Args:
            action: Deleting asks you to confirm
        """
        return export_card(await data.export_player(request)) if action == "export" else deletion_question()

    @button(Action.DELETE_CONFIRMED)
    async def delete(self, request: Request) -> Card:
        await data.delete_player(request)
        return deletion_done()


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(DataCog(bot))
