"""The audit, and telling admins when it has something to show."""

from collections import defaultdict
from contextlib import suppress

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import message_fields
from guildle.client.reply import Visibility
from guildle.features.audit import service
from guildle.features.audit.render import audit_card, notice_card, players_games_card
from guildle.features.audit.service import Audit
from guildle.game.calendar import DAY
from guildle.game.errors import Failure
from guildle.render.cards import Card
from guildle.services.request import Request


class AuditCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._looked: dict[tuple[int, int], int] = {}  # when it last looked on behalf of each server's admins
        self._told: defaultdict[tuple[int, int], set[int]] = defaultdict(set)  # and whom each has heard of

    @slash("wordle-admin audit")
    async def audit(self, request: Request, player: discord.User | None = None) -> Card:
        """See whose results are too lucky to believe.

        Args:
            player: Show this player's games instead
        """
        return await self.show(request, player.id if player else None)

    @button("audit", Visibility.EPHEMERAL)
    async def show(self, request: Request, player_id: int | None = None) -> Card:
        if player_id:
            return players_games_card(await service.games_of(request, player_id))
        found = await service.audit(request)
        self._note_told(request, found)
        return audit_card(found)

    @button("audit+")
    async def turn_page(self, request: Request, player_id: int, page: int) -> Card:
        return players_games_card(await service.games_of(request, player_id, page))

    @Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _command: object) -> None:
        """A notice follows an admin's first command of the day, if there is somebody new to look at."""
        request = self.bot.request(interaction)
        if not (request.is_admin and request.server_id):
            return
        admin = request.server_id, request.player_id
        if request.now - self._looked.get(admin, 0) < DAY:
            return
        self._looked[admin] = request.now
        with suppress(Failure, *UNDELIVERABLE), request.privately():
            found = await service.audit(request)
            if all(suspect.player_id in self._told[admin] for suspect in found.suspects):
                return
            # If the command's answer was lost, a follow-up would fill in its "thinking", even a public one.
            if await _is_still_thinking(interaction):
                del self._looked[admin]
                return
            await interaction.followup.send(**message_fields(notice_card()), ephemeral=True)
            self._note_told(request, found)

    def _note_told(self, request: Request, found: Audit) -> None:
        admin = request.server(), request.player_id
        self._looked[admin] = request.now
        self._told[admin].update(suspect.player_id for suspect in found.suspects)


async def _is_still_thinking(interaction: discord.Interaction) -> bool:
    if interaction.response.type is not discord.InteractionResponseType.deferred_channel_message:
        return False
    try:
        return (await interaction.original_response()).flags.loading
    except discord.NotFound:  # it has made way for a private answer
        return False


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(AuditCog(bot))
