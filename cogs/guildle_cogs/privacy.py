"""Exporting and deleting data."""

from typing import Literal

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.features.privacy import server_export, service
from guildle.features.privacy.render import (
    deletion_done,
    deletion_question,
    player_export_card,
    server_export_card,
)
from guildle.render.cards import Card
from guildle.services.request import Request


class PrivacyCog(Cog):
    @slash("wordle data")
    async def manage(self, request: Request, action: Literal["export", "delete"]) -> Card:
        """Download or delete everything stored about you.

        Args:
            action: Deleting asks you to confirm
        """
        if action == "delete":
            return deletion_question()
        return player_export_card(await service.export_player(request))

    @button("delete!")
    async def delete(self, request: Request) -> Card:
        await service.delete_player(request)
        return deletion_done()

    @slash("wordle-admin export")
    async def export(self, request: Request) -> Card:
        """Download this server's results as CSV."""
        return server_export_card(await server_export.for_discord(request))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(PrivacyCog(bot))
