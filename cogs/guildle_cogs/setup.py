"""A server's settings, and telling its admins what is held up."""

from contextlib import suppress
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to, invite_link
from guildle.client.cog import Cog, button, slash
from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import message_fields
from guildle.client.options import ChannelId, suggest_languages, suggest_zones
from guildle.client.outbox import PostType
from guildle.client.reply import Visibility
from guildle.client.roles import DiscordRoles
from guildle.features.pasted.render import waiting_text
from guildle.features.setup import service
from guildle.features.setup.render import language_offer_card, setup_card, trouble_card, welcome_card
from guildle.features.setup.render_forms import recap_form, setup_form
from guildle.game.calendar import DAY
from guildle.game.series import DailyWords
from guildle.render.cards import Card
from guildle.render.forms import Edits, Form
from guildle.render.i18n import speaking
from guildle.services.request import Request
from guildle.storage import nyt, servers
from guildle.storage.engine.database import StorageError
from guildle.storage.posts import PostKind

_STILL_PLAYING = 7 * DAY  # an unlinked name that has not played for longer is left alone
_FORM = discord.InteractionResponseType.modal  # which nothing can follow


class SetupCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._told: dict[tuple[int, int], int] = {}  # when each server's admins last heard of trouble

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.WELCOME] = PostType(service.draft_welcome, welcome_card)
        resume = partial(service.resume_mended, self.bot.resources, partial(access_to, self.bot))
        self.schedule(service.RESUMING_JOB, resume, shared=False, timed=False)
        self.schedule(service.WEIGHING_JOB, partial(service.weigh_words, self.bot.resources), timed=False)
        await service.follow_defaults(self.bot.resources)

    @slash("wordle-admin setup", timezone=suggest_zones, language=suggest_languages)
    async def set_up(
        self,
        request: Request,
        channel: ChannelId | None = None,
        timezone: str | None = None,
        recap_hour: app_commands.Range[int, 0, 23] | None = None,
        hints: bool | None = None,
        clear: Literal[
            "channel",
            "timezone",
            "recap_hour",
            "hints",
            "language",
            "daily",
            "challenges",
            "coop",
            "league",
            "champion_role",
        ]
        | None = None,
        language: str | None = None,
        daily: DailyWords | None = None,
        challenges: bool | None = None,
        coop: bool | None = None,
        league: bool | None = None,
        champion_role: discord.Role | None = None,
    ) -> Card | Form:
        """Show or change this server's settings.

        Args:
            channel: Where to post the day's results and the recap
            timezone: Decides when the day turns. A city, state or country, EST or UTC+2
            recap_hour: When to post yesterday's recap, 0 to 23. Default: 9
            hints: Whether results that used hints score points
            clear: A setting to reset
            language: The language of the words and of public posts. Each has its own standings
            daily: One word for all (shared), or one each (personal), so that nobody can be told theirs
            challenges: Whether members can post challenges and races
            coop: Whether members can post co-op boards
            league: Whether members play in weekly divisions, once there are 12 of them
            champion_role: A role without powers, which passes to each week's champion
        """
        roles = partial(DiscordRoles(self.bot).trouble_with, request.server())
        outcome = await service.setup(
            request,
            partial(access_to, self.bot, request.server()),
            f"{clear}_id" if clear in ("channel", "champion_role") else clear,
            roles,
            channel_id=channel,
            timezone=timezone,
            recap_hour=recap_hour,
            hints=hints,
            language=language,
            daily=daily,
            challenges=challenges,
            coop=coop,
            league=league,
            champion_role_id=champion_role and champion_role.id,
        )
        if outcome.changed or outcome.needs_attention:
            return self._report(request, outcome)
        return await self.open_form(request)

    @button("setup", Visibility.EPHEMERAL)
    async def open_form(self, request: Request) -> Form:
        return setup_form(await service.for_form(request))

    @button("setup2", Visibility.EPHEMERAL)
    async def open_recap_form(self, request: Request) -> Form:
        return recap_form(await service.for_form(request))

    @button("setup+", Visibility.EPHEMERAL)
    async def save_form(self, request: Request, edits: Edits) -> Card:
        access = partial(access_to, self.bot, request.server())
        roles = partial(DiscordRoles(self.bot).trouble_with, request.server())
        return self._report(request, await service.save_form(request, access, roles, edits))

    def _report(self, request: Request, outcome: service.Setup) -> Card:
        if outcome.server.paused or outcome.server.role_trouble or outcome.offered_language:
            self._told[request.server(), request.player_id] = request.now
        return setup_card(outcome, invite_link(self.bot, manage_roles=True))

    @button("language", Visibility.EPHEMERAL)
    async def accept_language(self, request: Request, language: str) -> Card | Form:
        return await self.set_up(request, language=language)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")  # without the members intent, only the bot's own
    async def on_access_change(self, *_changed: object) -> None:
        self.bot.resources.wake(service.RESUMING_JOB)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """If it cannot be said here, the reply to set-up offers the language too."""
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
        if not (interaction.guild_id and interaction.permissions.manage_guild):
            return
        request, admin = self.bot.request(interaction), (interaction.guild_id, interaction.user.id)
        if request.now - self._told.get(admin, 0) < DAY or interaction.response.type is _FORM:
            return
        with suppress(StorageError, *UNDELIVERABLE), request.privately():
            if card := await self._notice(request):
                self._told[admin] = request.now
                await interaction.followup.send(**message_fields(card), ephemeral=True)

    async def _notice(self, request: Request) -> Card | None:
        server = await servers.get(request.db, request.server())
        waiting = await nyt.waiting_names(request.db, server.id, since=request.now - _STILL_PLAYING)
        if server.paused or server.role_trouble or waiting:
            return trouble_card(server, invite_link(self.bot, manage_roles=True), waiting_text(waiting))
        language = service.language_to_offer(request.resources, server, request.server_locale, request.locale)
        if (
            language
            and not server.channel_id
            and not await servers.has_others(request.db, server.id, request.player_id)
        ):
            return language_offer_card(language)
        return None


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SetupCog(bot))
