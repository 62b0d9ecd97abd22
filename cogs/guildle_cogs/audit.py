"""The audit, and telling admins when it has something to show."""

from collections import defaultdict
from contextlib import suppress

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import UNDELIVERABLE
from guildle.client.notices import DailyNotice
from guildle.client.reply import Visibility
from guildle.features.audit import service
from guildle.features.audit.render import audit_card, notice_card, players_games_card
from guildle.features.audit.service import Audit
from guildle.game.errors import Failure
from guildle.render.cards import Card
from guildle.services.request import Request


class AuditCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._notice = DailyNotice()
        # By server and admin: the players whom that admin has already been told about.
        self._told: defaultdict[tuple[int, int], set[int]] = defaultdict(set)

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
        if not self._notice.is_due(request, interaction):
            return
        self._notice.done_for_today(request)  # even if nobody is found, since an audit is slow
        with suppress(Failure, *UNDELIVERABLE), request.privately():
            found = await service.audit(request)
            told = self._told[request.server(), request.player_id]
            is_news = any(suspect.player_id not in told for suspect in found.suspects)
            if is_news and await self._notice.send(request, interaction, notice_card()):
                self._note_told(request, found)

    def _note_told(self, request: Request, found: Audit) -> None:
        self._notice.done_for_today(request)
        self._told[request.server(), request.player_id].update(each.player_id for each in found.suspects)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(AuditCog(bot))
