"""Languages, as Discord offers and reports them."""

from contextlib import AbstractContextManager
from typing import Any

import discord
from discord import app_commands

from guildle.game.languages import languages
from guildle.render.i18n import language_of, speaking
from guildle.services.request import Request


class _Choices(app_commands.Transformer):
    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return [app_commands.Choice(name=each.name, value=each.code) for each in languages().values()]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value


LanguageCode = app_commands.Transform[str, _Choices]


def privately(request: Request) -> AbstractContextManager[None]:
    """For what only this player will see."""
    return speaking(language_of(request.locale))
