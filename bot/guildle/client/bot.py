"""The Discord client: it loads the cogs and routes each interaction to one of their methods."""

import asyncio
import pkgutil
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from guildle.client import boundary, messages
from guildle.client.reply import Reply, Shown
from guildle.client.sync import sync_if_changed
from guildle.game.errors import Refusal
from guildle.render.cards import Card, Form
from guildle.services.context import Context, Visit

COGS = "guildle_cogs"
PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)
_OUTDATED = "That is from another version of this bot. Reload Discord and try the command again."

Handler = Callable[..., Awaitable[Card | Form]]


class GuildleBot(commands.AutoShardedBot):
    def __init__(self, context: Context, **sharding: Any) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            **sharding,
        )
        self.context = context
        self.groups = {"wordle": app_commands.Group(name="wordle", description="The daily word game")}
        self.actions: dict[str, tuple[Shown, Handler]] = {}
        self._in_flight: set[asyncio.Task[Any] | None] = set()
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for group in self.groups.values():
            self.tree.add_command(group)
        for module in pkgutil.iter_modules(import_module(COGS).__path__):
            await self.load_extension(f"{COGS}.{module.name}")
        await sync_if_changed(self.tree, self.context)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known once logged in"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def handle(
        self, interaction: discord.Interaction, shown: Shown, handler: Handler, *args: Any, **options: Any
    ) -> None:
        visit = Visit(
            self.context,
            interaction.id,
            self.context.now(),
            interaction.user.id,
            interaction.user.display_name,
            interaction.guild_id,
        )
        task = asyncio.current_task()
        self._in_flight.add(task)
        try:
            await boundary.respond(interaction, shown, lambda: handler(visit, *args, **options))
        finally:
            self._in_flight.discard(task)

    async def finish_replies(self, timeout: float) -> None:
        """Give the interactions under way a moment to be answered."""
        if tasks := [task for task in self._in_flight if task]:
            await asyncio.wait(tasks, timeout=timeout)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons and forms are routed by id alone, so they work after any restart."""
        data: Any = interaction.data
        if "custom_id" not in data:
            return
        action, arguments = messages.parse_custom_id(data["custom_id"])
        if interaction.type is discord.InteractionType.modal_submit:
            arguments.append(messages.typed_text(data))
        if action in self.actions:
            await self.handle(interaction, *self.actions[action], *arguments)
        else:
            await Reply(interaction, Shown.PRIVATELY).refuse(boundary.explain(Refusal(_OUTDATED)))

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """What goes wrong before a command's handler is reached."""
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            error = Refusal(_OUTDATED)
        await Reply(interaction, Shown.PRIVATELY).refuse(boundary.explain(error))
