"""What the bot tells a server unasked: what is held up, and that it can be played in their language."""

from contextlib import suppress

import discord

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to, invite_link
from guildle.client.cog import Cog
from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import message_fields
from guildle.features.pasted.render import waiting_text
from guildle.features.setup import service
from guildle.features.setup.render import language_offer_card, trouble_card
from guildle.game.calendar import DAY
from guildle.render.cards import Card
from guildle.render.i18n import speaking
from guildle.services.request import Request
from guildle.storage import nyt, servers
from guildle.storage.engine.database import StorageError

_STILL_PLAYING = 7 * DAY  # admins are not asked to link a name that has been idle for longer


class NoticesCog(Cog):
    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Offer the server its own language. If that fails, /wordle-admin setup offers it too."""
        channel = guild.system_channel
        if channel is None or access_to(self.bot, guild.id, channel.id).obstacle:
            return
        server = await servers.get(self.bot.resources.db, guild.id)
        if language := service.language_to_offer(self.bot.resources, server, guild.preferred_locale.value):
            with speaking(language), suppress(*UNDELIVERABLE):
                await channel.send(**message_fields(language_offer_card(language)), silent=True)

    @Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        """Tell an admin, once a day, what the bot cannot say in the channel."""
        request, notice = self.bot.request(interaction), self.bot.trouble_notice
        if notice.is_due(request, interaction):
            with suppress(StorageError, *UNDELIVERABLE), request.privately():
                if card := await self._notice(request):
                    await notice.send(request, interaction, card)

    async def _notice(self, request: Request) -> Card | None:
        server = await servers.get(request.db, request.server())
        waiting = await nyt.waiting_names(request.db, server.id, since=request.now - _STILL_PLAYING)
        if server.paused or server.role_trouble or waiting:
            return trouble_card(server, invite_link(self.bot, manage_roles=True), waiting_text(waiting))
        language = service.language_to_offer(request.resources, server, request.server_locale, request.locale)
        if not language or server.channel_id:
            return None
        has_others = await servers.has_others(request.db, server.id, request.player_id)
        return None if has_others else language_offer_card(language)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(NoticesCog(bot))
