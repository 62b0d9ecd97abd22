"""A player's control over their data."""

from typing import Literal

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.render.cards import Action, Card
from guildle.render.exports import deletion_done, deletion_question, export_card
from guildle.services import data
from guildle.services.context import Visit


class DataCog(Cog):
    @slash("wordle data")
    async def manage(self, visit: Visit, action: Literal["export", "delete"]) -> Card:
        """Download or delete everything stored about you.

        Args:
            action: Deleting asks you to confirm
        """
        return export_card(await data.export_player(visit)) if action == "export" else deletion_question()

    @button(Action.DELETE_CONFIRMED)
    async def delete(self, visit: Visit) -> Card:
        await data.delete_player(visit)
        return deletion_done()


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(DataCog(bot))
