"""The base of every cog. A handler takes a ``Visit`` and returns a ``Card``; this does the rest."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from guildle.client.bot import GuildleBot, Handler
from guildle.client.reply import Answer, Shown
from guildle.game.zones import suggest_zones
from guildle.render.cards import Action
from guildle.services.context import Visit

Method = TypeVar("Method", bound=Handler)
WordLength = app_commands.Range[int, 4, 7]
_CHOICE_LIMIT = 25
_READERS: dict[type, Callable[[str], object]] = {date: date.fromisoformat, bool: "True".__eq__}


@dataclass(frozen=True)
class _Route:
    name: str
    shown: Shown


def slash(name: str, shown: Shown = Shown.PRIVATELY) -> Callable[[Method], Method]:
    """Make a method a slash command. Its docstring and annotations describe it to Discord."""
    return functools.partial(_routed, _Route(name, shown))


def button(action: Action, shown: Shown = Shown.IN_PLACE) -> Callable[[Method], Method]:
    """Make a method answer a button or form. Its annotations convert the arguments in the id."""
    return functools.partial(_routed, _Route(action, shown))


class Cog(commands.Cog):
    def __init__(self, bot: GuildleBot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        for attribute, function in vars(type(self)).items():
            if route := getattr(function, "route", None):
                add = self._add_button if isinstance(route.name, Action) else self._add_command
                add(route, getattr(self, attribute))

    def _add_command(self, route: _Route, handler: Handler) -> None:
        async def callback(interaction: discord.Interaction, /, **options: Any) -> None:
            await self.bot.handle(interaction, route.shown, handler, **options)

        # discord.py reads the options through __wrapped__. A dotted __qualname__ would make it expect a self.
        functools.update_wrapper(callback, handler, assigned=("__doc__",))
        group, _, name = route.name.rpartition(" ")
        parent = self.bot.groups[group] if group else self.bot.tree
        command = parent.command(name=name)(callback)
        if command.get_parameter("timezone"):
            command.autocomplete("timezone")(_complete_zone)

    def _add_button(self, route: _Route, handler: Handler) -> None:
        types = [parameter.annotation for parameter in inspect.signature(handler).parameters.values()][1:]
        readers = [_READERS.get(kind, kind) for kind in types]

        async def converted(visit: Visit, *arguments: str) -> Answer:
            return await handler(visit, *(read(text) for read, text in zip(readers, arguments, strict=False)))

        self.bot.actions[route.name] = route.shown, converted


def _routed(route: _Route, method: Method) -> Method:
    vars(method)["route"] = route
    return method


async def _complete_zone(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = suggest_zones(typed)[:_CHOICE_LIMIT]
    return [app_commands.Choice(name=name.replace("_", " "), value=name) for name in names]
