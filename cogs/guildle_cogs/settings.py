"""A player's settings, and help."""

from functools import partial
from typing import Literal

from discord import app_commands

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button, slash
from guildle.client.direct import open_direct
from guildle.client.errors import UNDELIVERABLE, Answers, then
from guildle.client.options import LanguageCode, suggest_zones
from guildle.client.reply import Visibility
from guildle.features.reminders import service as reminders
from guildle.features.settings import service
from guildle.features.settings.render import settings_card, which_zone_card, zones_card
from guildle.features.settings.render_help import help_card
from guildle.features.settings.service import ZoneChoices
from guildle.parsing.zones.finding import AmbiguousZoneRefusal
from guildle.people.access import TooFast
from guildle.people.player import BoardStyle, Player
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.services.session import look_up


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
        except AmbiguousZoneRefusal as unclear:
            return which_zone_card(timezone or "", ZoneChoices(unclear.zones, request.now))
        card = settings_card(settings)
        return card if reminder_hour is None else then(card, partial(self._open_dm, settings.player))

    async def _open_dm(self, player: Player) -> None:
        try:
            await reminders.open_for(self.bot.resources, player, partial(open_direct, self.bot))
        except (TooFast, *UNDELIVERABLE):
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

    @slash("wordle help")
    async def help(self, request: Request) -> Card:
        """How to play."""
        viewer = await look_up(request)
        return help_card(viewer.look, viewer.series.language)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SettingsCog(bot))
