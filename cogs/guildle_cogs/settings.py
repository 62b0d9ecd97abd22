"""A player's settings, and help."""

from typing import Literal

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, slash
from guildle.render.cards import Card
from guildle.render.settings import help_card, settings_card
from guildle.services import settings
from guildle.services.context import Visit


class SettingsCog(Cog):
    @slash("wordle settings")
    async def change_settings(
        self,
        visit: Visit,
        hard_mode: bool | None = None,
        high_contrast: bool | None = None,
        timezone: str | None = None,
        clear: Literal["hard_mode", "high_contrast", "timezone"] | None = None,
    ) -> Card:
        """Show or change your settings.

        Args:
            hard_mode: Every revealed letter must be used in later guesses
            high_contrast: Orange and blue instead of green and yellow
            timezone: Your own, such as New York or Europe/Paris
            clear: A setting to reset
        """
        return settings_card(
            await settings.change(
                visit, clear, hard_mode=hard_mode, high_contrast=high_contrast, timezone=timezone
            )
        )

    @slash("wordle help")
    async def help(self, visit: Visit) -> Card:
        """How to play."""
        return help_card((await settings.change(visit)).player.high_contrast)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(SettingsCog(bot))
