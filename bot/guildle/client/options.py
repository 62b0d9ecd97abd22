"""The kinds of option that several commands take."""

from typing import Literal

import discord
from discord import app_commands

from guildle.game.languages import languages
from guildle.game.words import fold, names_of_language
from guildle.parsing import zones
from guildle.render.games import series_name
from guildle.render.zones import suggestion_label
from guildle.services import sources
from guildle.services.request import Request

POSTABLE_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]


class _ChannelId(app_commands.Transformer):
    """A channel option as an id. discord.py's converter fails in a server that the bot is not in."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return POSTABLE_CHANNELS

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


ChannelId = app_commands.Transform[int, _ChannelId]
Boards = Literal[1, 2, 4, 8]
WordLength = app_commands.Range[int, 4, 7]


async def suggest_languages(request: Request, typed: str) -> list[tuple[str, str]]:
    return [
        (language.name, code)
        for code, language in languages().items()
        if any(name.startswith(fold(typed)) for name in names_of_language(code))
    ]


async def suggest_zones(request: Request, typed: str) -> list[tuple[str, str]]:
    return [(suggestion_label(each, request.now), each.zone.key) for each in zones.suggest_zones(typed)]


async def suggest_sources(request: Request, typed: str) -> list[tuple[str, str]]:
    with request.privately():
        return [(series_name(each), each.source) for each in await sources.matching(request, typed)]
