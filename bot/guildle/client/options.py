"""The kinds of option that several commands take."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from guildle.game.languages import languages
from guildle.parsing import zones
from guildle.render.games import series_name
from guildle.render.zones import suggestion_label
from guildle.services import sources
from guildle.services.request import Request


class _Choices(app_commands.Transformer):
    def __init__(self, labels: Mapping[str, str]) -> None:
        self._labels = labels

    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return [app_commands.Choice(name=label, value=value) for value, label in self._labels.items()]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value


class _ChannelId(app_commands.Transformer):
    """discord.py's own refuses every channel of a server that the bot is not in."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


ChannelId = app_commands.Transform[int, _ChannelId]
LanguageCode = app_commands.Transform[str, _Choices({code: each.name for code, each in languages().items()})]
WordLength = app_commands.Range[int, 4, 7]


async def suggest_zones(request: Request, typed: str) -> list[tuple[str, str]]:
    return [(suggestion_label(each, request.now), each.zone.key) for each in zones.suggest_zones(typed)]


async def suggest_sources(request: Request, typed: str) -> list[tuple[str, str]]:
    with request.privately():
        return [(series_name(each), each.source) for each in await sources.matching(request, typed)]
