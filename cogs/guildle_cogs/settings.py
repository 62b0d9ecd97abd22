"""A player's settings, and help."""

from typing import Literal

from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.languages import LanguageCode
from guildle.client.reply import Visibility
from guildle.features.settings import service
from guildle.features.settings.render import settings_card, which_zone_card, zones_card
from guildle.features.settings.render_help import help_card
from guildle.features.settings.results import ZoneChoices
from guildle.features.settings.suggestions import suggest_zones
from guildle.game.errors import Reason, Refusal
from guildle.game.look import BoardStyle
from guildle.render.cards import Action, Card
from guildle.services.request import Request


class SettingsCog(Cog):
    @slash("wordle settings", timezone=suggest_zones)
    async def change_settings(
        self,
        request: Request,
        hard_mode: bool | None = None,
        high_contrast: bool | None = None,
        timezone: str | None = None,
        reminder_hour: app_commands.Range[int, 0, 23] | None = None,
        show_words: bool | None = None,
        clear: Literal[
            "hard_mode", "high_contrast", "timezone", "reminder_hour", "show_words", "board", "language"
        ]
        | None = None,
        board: BoardStyle | None = None,
        language: LanguageCode | None = None,
    ) -> Card:
        """Show or change your settings.

        Args:
            hard_mode: Every revealed letter must be used in later guesses
            high_contrast: Orange and blue instead of green and yellow
            timezone: Each puzzle then begins at your own midnight. A city, state or country, EST or UTC+2
            reminder_hour: Get a DM at this hour (0 to 23) on days when you have not finished
            show_words: Let friends who have finished see your guesses
            clear: A setting to reset
            board: Letter tiles (default), one picture, or plain text for screen readers
            language: The language of the words, in DMs and in practice
        """
        try:
            settings = await service.change(
                request,
                clear,
                hard_mode=hard_mode,
                high_contrast=high_contrast,
                timezone=timezone,
                reminder_hour=reminder_hour,
                show_words=show_words,
                board=board,
                language=language,
            )
        except Refusal as refusal:
            if refusal.reason is not Reason.AMBIGUOUS_ZONE:
                raise
            return which_zone_card(refusal.values["typed"], ZoneChoices(refusal.values["zones"], request.now))
        return settings_card(settings)

    @button(Action.STOP_REMINDERS)
    async def stop_reminders(self, request: Request) -> Card:
        return settings_card(await service.change(request, clear="reminder_hour"))

    @button(Action.ZONES, Visibility.EPHEMERAL)
    async def offer_zones(self, request: Request) -> Card:
        return zones_card(await service.zone_choices(request))

    @button(Action.SET_ZONE, Visibility.EPHEMERAL)
    async def set_zone(self, request: Request, zone: str) -> Card:
        return settings_card(await service.change(request, timezone=zone))

    @slash("wordle help")
    async def help(self, request: Request) -> Card:
        """How to play."""
        return help_card(*await service.look_and_language(request))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SettingsCog(bot))
