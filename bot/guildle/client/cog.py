"""The base of every cog. A handler takes a ``Request`` and returns a ``Card``; this does the rest."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from datetime import date
from enum import IntEnum
from typing import Any, TypeVar, get_args

import discord
from discord import app_commands
from discord.ext import commands

from guildle.client.bot import GuildleBot, Handler
from guildle.client.errors import Answers, outdated
from guildle.client.jobs import Work
from guildle.client.reply import Visibility
from guildle.client.typed import encodable
from guildle.game.series import Series, series_named
from guildle.services.request import Request
from guildle.storage.rows import first

Method = TypeVar("Method", bound=Handler)
#: The events by which a server comes within the bot's reach.
ARRIVALS = "on_guild_available", "on_guild_join"
_CHOICE_LIMIT = 25
_READERS: dict[object, Callable[[str], object]] = {
    date: date.fromisoformat,
    bool: "True".__eq__,
    Series: series_named,
}


#: Each suggestion is a value, or a label and its value.
Suggester = Callable[[Request, str], Awaitable[Sequence[str | tuple[str, str]]]]


def slash(
    command: str, visibility: Visibility = Visibility.EPHEMERAL, **suggesters: Suggester
) -> Callable[[Method], Method]:
    """Make a method a slash command. Its docstring and annotations describe it to Discord."""
    return _registered(lambda cog, handler: cog._add_command(handler, command, visibility, suggesters))


def menu(name: str) -> Callable[[Method], Method]:
    """Make a method an entry in a message's Apps menu."""
    return _registered(lambda cog, handler: cog._add_menu(handler, name))


def button(action: str, visibility: Visibility = Visibility.IN_PLACE) -> Callable[[Method], Method]:
    """Make a method answer a button or form. Its annotations convert the arguments in the id."""
    return _registered(lambda cog, handler: cog._add_button(handler, action, visibility))


class Cog(commands.Cog):
    def __init__(self, bot: GuildleBot) -> None:
        self.bot = bot
        self._undo = AsyncExitStack()

    async def cog_load(self) -> None:
        for attribute, function in vars(type(self)).items():
            if register := getattr(function, "register", None):
                register(self, getattr(self, attribute))

    async def cog_unload(self) -> None:
        await self._undo.aclose()

    def schedule(
        self, job: str, work: Work, *, shared: bool = True, timed: bool = True, woken_by: Sequence[str] = ()
    ) -> None:
        """Run a background job while this cog is loaded. ``work`` returns when it is next due.

        A ``shared`` job is also run every few seconds if other processes use the database, since they
        cannot wake it. A ``timed`` job waits while the host's clock is wrong. ``woken_by`` names the
        events of discord.py that may bring it new work.
        """

        async def wake(*_details: object) -> None:
            self.bot.resources.wake(job)

        self.bot.schedule(job, work, shared=shared, timed=timed)
        self._undo.push_async_callback(lambda: self.bot.jobs.pop(job).stop())
        for event in woken_by:
            self.bot.add_listener(wake, event)
            self._undo.callback(self.bot.remove_listener, wake, event)

    def _add_command(
        self, handler: Handler, path: str, visibility: Visibility, suggesters: dict[str, Suggester]
    ) -> None:
        async def callback(interaction: discord.Interaction, /, **options: Any) -> None:
            await self.bot.handle(interaction, visibility, handler, **options)

        # discord.py reads the options through __wrapped__. A dotted __qualname__ would make it expect a self.
        functools.update_wrapper(callback, handler, assigned=("__doc__",))
        group, _, name = path.rpartition(" ")
        parent = self.bot.groups[group] if group else self.bot.tree
        command = parent.command(name=name)(callback)
        self._undo.callback(parent.remove_command, name)
        for option, suggester in suggesters.items():
            command.autocomplete(option)(self._autocomplete(suggester))

    def _autocomplete(self, suggester: Suggester) -> Any:
        async def callback(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            suggestions = await suggester(self.bot.request(interaction), encodable(typed))
            pairs = ((each, each) if isinstance(each, str) else each for each in suggestions[:_CHOICE_LIMIT])
            return [app_commands.Choice(name=label[:100], value=value[:100]) for label, value in pairs]

        return callback

    def _add_menu(self, handler: Handler, name: str) -> None:
        @self.bot.tree.context_menu(name=name)
        async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
            await self.bot.handle(interaction, Visibility.EPHEMERAL, handler, message)

        self._undo.callback(self.bot.tree.remove_command, name, type=discord.AppCommandType.message)

    def _add_button(self, handler: Handler, action: str, visibility: Visibility) -> None:
        signature = inspect.signature(handler)
        readers = [_reader(parameter.annotation) for parameter in signature.parameters.values()][1:]

        @functools.wraps(handler)
        async def converted(request: Request, *arguments: str) -> Answers:
            try:
                signature.bind(request, *arguments)
                values = [read(text) for read, text in zip(readers, arguments, strict=False)]
            except (TypeError, ValueError):
                raise outdated() from None
            return await handler(request, *values)

        self.bot.actions[action] = visibility, converted
        self._undo.callback(self.bot.actions.pop, action)


def _reader(kind: Any) -> Callable[[str], object]:
    kind = first(get_args(kind)) or kind  # an argument that may be left out is written "Kind | None"
    if issubclass(kind, IntEnum):
        return lambda text: kind(int(text))
    return _READERS.get(kind) or kind


def _registered(register: Callable[[Cog, Handler], None]) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        vars(method)["register"] = register
        return method

    return decorate
