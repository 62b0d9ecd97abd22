"""The descriptions of commands and options, from the same catalogues as everything else."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from guildle.render.i18n import catalogue, language_of

DESCRIPTIONS = Place.group_description, Place.command_description, Place.parameter_description


class CatalogueTranslator(app_commands.Translator):
    """It translates descriptions only. The names of commands and options stay English."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in DESCRIPTIONS:
            return None
        translation = catalogue(language_of(locale.value)).gettext(string.message)
        return None if translation == string.message else translation
