"""A server's settings, and the background work that follows from them."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.channels import access_to, invite_link
from guildle.client.cog import ARRIVALS, Cog, button, slash
from guildle.client.options import ChannelId, suggest_languages, suggest_zones
from guildle.client.outbox import PostType
from guildle.client.reply import Visibility
from guildle.client.roles import DiscordRoles
from guildle.features.setup import service, upkeep
from guildle.features.setup.render import setup_card, welcome_card
from guildle.features.setup.render_forms import recap_form, setup_form
from guildle.game.series import DailyWords
from guildle.render.cards import Card
from guildle.render.forms import Edits, Form
from guildle.services.request import Request
from guildle.storage.posts import PostKind

# Without the members intent, on_member_update tells only of the bot's own roles.
_ACCESS_CHANGES = *ARRIVALS, "on_guild_channel_update", "on_guild_role_update", "on_member_update"


class SetupCog(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.outbox.types[PostKind.WELCOME] = PostType(service.draft_welcome, welcome_card)
        resume = partial(upkeep.resume_mended, self.bot.resources, partial(access_to, self.bot))
        self.schedule(upkeep.RESUMING_JOB, resume, shared=False, timed=False, woken_by=_ACCESS_CHANGES)
        self.schedule(upkeep.WEIGHING_JOB, partial(upkeep.weigh_words, self.bot.resources), timed=False)
        await upkeep.follow_defaults(self.bot.resources)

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
        access, roles = self._checks(request)
        outcome = await service.setup(
            request,
            access,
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
        return self._report(request, await service.save_form(request, *self._checks(request), edits))

    def _checks(self, request: Request) -> tuple[service.AccessTo, service.CheckRole]:
        """How the service learns whether the bot can use one of this server's channels or roles."""
        roles, server_id = DiscordRoles(self.bot), request.server()
        return partial(access_to, self.bot, server_id), partial(roles.trouble_with, server_id)

    def _report(self, request: Request, outcome: service.Setup) -> Card:
        if outcome.server.paused or outcome.server.role_trouble or outcome.offered_language:
            self.bot.trouble_notice.done_for_today(request)  # this card says the same
        return setup_card(outcome, invite_link(self.bot, manage_roles=True))

    @button("language", Visibility.EPHEMERAL)
    async def accept_language(self, request: Request, language: str) -> Card | Form:
        return await self.set_up(request, language=language)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SetupCog(bot))
