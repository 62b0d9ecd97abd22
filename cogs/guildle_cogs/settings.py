"""A player's settings."""

from functools import partial
from typing import Literal

from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.direct import UNSENT, open_direct
from guildle.client.errors import Answers, then
from guildle.client.options import suggest_languages, suggest_zones
from guildle.client.reply import Visibility
from guildle.features.reminders import service as reminders
from guildle.features.settings import service
from guildle.features.settings.render import settings_card, settings_form, which_zone_card, zones_card
from guildle.features.settings.service import Settings, ZoneChoices
from guildle.parsing.zones.finding import AmbiguousZoneRefusal
from guildle.people.player import BoardStyle, Player
from guildle.render.cards import Card
from guildle.render.forms import Edits, Form
from guildle.services.request import Request


class SettingsCog(Cog):
    @slash("wordle settings", timezone=suggest_zones, language=suggest_languages)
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
        language: str | None = None,
    ) -> Answers:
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
        options = {
            "hard_mode": hard_mode,
            "high_contrast": high_contrast,
            "timezone": timezone,
            "reminder_hour": reminder_hour,
            "show_words": show_words,
            "board": board,
            "language": language,
        }
        if {clear, *options.values()} == {None}:
            return await self.open_form(request)
        try:
            settings = await service.change(request, clear, **options)
        except AmbiguousZoneRefusal as unclear:
            return which_zone_card(timezone or "", ZoneChoices(unclear.zones, request.now))
        return self._saved(settings)

    @button("settings", Visibility.EPHEMERAL)
    async def open_form(self, request: Request) -> Form:
        return settings_form(await service.for_form(request))

    @button("settings+", Visibility.EPHEMERAL)
    async def save_form(self, request: Request, edits: Edits) -> Answers:
        return self._saved(await service.save_form(request, edits))

    def _saved(self, settings: Settings) -> Answers:
        card = settings_card(settings)
        if "reminder_hour" in settings.changed:
            return then(card, partial(self._open_dm, settings.player))
        return card

    async def _open_dm(self, player: Player) -> None:
        try:
            await reminders.open_for(self.bot.resources, player, partial(open_direct, self.bot))
        except UNSENT:
            self.bot.resources.wake(reminders.OPENING_JOB)

    @button("quiet")
    async def stop_reminders(self, request: Request) -> Card:
        return settings_card(await service.change(request, clear="reminder_hour"))

    @button("zones", Visibility.EPHEMERAL)
    async def offer_zones(self, request: Request) -> Card:
        return zones_card(await service.zone_choices(request))

    @button("zone", Visibility.EPHEMERAL)
    async def set_zone(self, request: Request, zone: str) -> Card:
        return settings_card(await service.change(request, timezone=zone))


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SettingsCog(bot))
