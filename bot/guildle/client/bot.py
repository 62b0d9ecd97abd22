"""The Discord client: it loads the cogs and routes each interaction to one of their methods."""

import asyncio
import pkgutil
import sys
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from guildle.client import errors, forms, messages
from guildle.client.clock import DiscordClock
from guildle.client.floods import Allowance
from guildle.client.groups import command_groups
from guildle.client.jobs import BackgroundJob, ClockGate, Work
from guildle.client.notices import DailyNotice
from guildle.client.outbox import Outbox
from guildle.client.poster import ChannelPoster
from guildle.client.reply import Reply, Visibility
from guildle.client.screens import Screens
from guildle.client.sync import sync_if_changed
from guildle.client.translator import CatalogueTranslator
from guildle.client.typed import encodable
from guildle.game.calendar import HOUR, MINUTE
from guildle.render.i18n import language_of, speaking
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.storage import members, servers

COGS = "guildle_cogs"
LONGEST_SLEEP = HOUR
POLL_SECONDS = 15
# The names that discord.py gives the tasks in which it runs commands, listeners and views.
_EVENT_TASKS = (
    "CommandTree-invoker",
    "discord.py: on_",
    "discord-ui-view-dispatch",
    "discord-ui-modal-dispatch",
)

Handler = Callable[..., Awaitable[errors.Answers]]


class GuildleBot(commands.AutoShardedBot):
    def __init__(self, resources: Resources, *, read_messages: bool = False, **sharding: Any) -> None:
        self._clock = DiscordClock(resources.clock)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            # The messages intent brings DMs and deletions. Only the text of servers' messages is privileged.
            intents=discord.Intents(guilds=True, messages=True, message_content=read_messages),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            http_trace=self._clock.trace,
            **sharding,
        )
        self.resources = replace(resources, clock=self._clock.now, start_job=self._wake)
        self._gate = ClockGate(self._clock, self._ask_the_time)
        self.groups = {group.name: group for group in command_groups()}
        self._shares_database = sharding.get("shard_ids") is not None
        self.jobs: dict[str, BackgroundJob] = {}
        self.actions: dict[str, tuple[Visibility, Handler]] = {}
        self.screens = Screens(self)
        self._reports = Allowance(1, MINUTE)
        self.game_posts = Allowance(5, 5 * MINUTE)  # shares, challenges and co-op boards
        self.trouble_notice = DailyNotice()  # of paused posts and the like
        self.poster = ChannelPoster(self)
        self.outbox = Outbox(self.resources, self.poster)
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await self.load_commands()
        await sync_if_changed(self.tree, self.resources)

    async def load_commands(self) -> None:
        await self.tree.set_translator(CatalogueTranslator())
        for group in self.groups.values():
            self.tree.add_command(group)
        for module in pkgutil.iter_modules(import_module(COGS).__path__):
            await self.load_extension(f"{COGS}.{module.name}")

    def schedule(self, job: str, work: Work, *, shared: bool, timed: bool) -> None:
        sleep = POLL_SECONDS if shared and self._shares_database else LONGEST_SLEEP
        self.jobs[job] = BackgroundJob(
            partial(self._gate.run, work) if timed else work, self.resources.now, sleep
        )
        self._wake(job)

    def is_member(self, server_id: int) -> bool | None:
        """Whether the bot is in the server. None if another process has it, or the bot is reconnecting."""
        shard = (server_id >> 22) % (self.shard_count or 1)
        return self.get_guild(server_id) is not None if shard in self.shards and self.is_ready() else None

    def request(self, interaction: discord.Interaction) -> Request:
        permissions = interaction.permissions
        return Request(
            self.resources,
            interaction.id,
            self._clock.witness(interaction.id),
            interaction.user.id,
            encodable(interaction.user.display_name),
            interaction.guild_id,
            interaction.channel_id or 0,
            is_admin=permissions.manage_guild or permissions.administrator,
            locale=interaction.locale.value,
            server_locale=interaction.guild_locale.value if interaction.guild_locale else "",
            on_public_message=bool(interaction.message and not interaction.message.flags.ephemeral),
            in_dm=interaction.context.dm_channel,
        )

    def request_in_dm(self, message: discord.Message) -> Request:
        author, sent_at = message.author, self._clock.witness(message.id)
        return Request(
            self.resources,
            message.id,
            sent_at,
            author.id,
            encodable(author.display_name),
            channel_id=message.channel.id,
            in_dm=True,
        )

    async def handle(
        self,
        interaction: discord.Interaction,
        visibility: Visibility,
        handler: Handler,
        *args: Any,
        **options: Any,
    ) -> None:
        request = self.request(interaction)
        options = {name: encodable(value) for name, value in options.items()}
        work: errors.Work = partial(handler, request, *map(encodable, args), **options)
        # A DM is private anyway, and an ordinary message there survives a reload of Discord.
        if request.in_dm and interaction.message and visibility.ephemeral:
            visibility = Visibility.PUBLIC
        reply = Reply(interaction, visibility, self.resources.workers)
        in_place = visibility is Visibility.IN_PLACE
        if request.server_id and (request.on_public_message if in_place else not visibility.ephemeral):
            work = partial(self._in_public, request, reply, work, is_report=visibility is Visibility.REPORT)
        with request.privately():
            await errors.respond(reply, work)
        if reply.board and reply.board.flags.ephemeral:
            await self.screens.note_ephemeral(request, reply.board.id, interaction)
        elif reply.board and request.in_dm:
            await self.screens.note_in_dm(request, reply.board.id)

    async def _in_public(
        self, request: Request, reply: Reply, work: errors.Work, *, is_report: bool
    ) -> errors.Answers:
        """Answer in the server's language, or in private for a removed player or a report asked too soon."""
        # This comes before any await, during which the reply might already be deferred in public.
        too_soon = is_report and self._reports.take(request)
        try:
            if too_soon or await members.is_removed(request.db, request.server(), request.player_id):
                self._reports.give_back(request)
                reply.keep_private()
                return await work()
            with speaking(self.resources.language_of(await servers.get(request.db, request.server()))):
                return await work()
        except Exception:
            self._reports.give_back(request)
            raise

    async def finish_replies(self, timeout: float) -> None:
        """Take no more work, and give what was taken a moment to be answered."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if tasks := [task for task in asyncio.all_tasks() if task.get_name().startswith(_EVENT_TASKS)]:
            _, unfinished = await asyncio.wait(tasks, timeout=timeout)
            for task in unfinished:
                task.cancel()
            await asyncio.wait(tasks)

    async def on_ready(self) -> None:
        for job in self.jobs:
            self._wake(job)

    async def on_resumed(self) -> None:
        """The machine may have slept, and its timers with it."""
        await self.on_ready()

    async def _ask_the_time(self) -> None:
        """Any request will do, as the clock reads every answer's date. The jobs then reset their timers."""
        await self.application_info()
        await self.on_ready()

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        errors.log_failure(sys.exception())

    async def on_message(self, message: discord.Message) -> None:
        """This replaces discord.py's search for text commands, of which there are none."""
        self._clock.witness(message.id)

    async def close(self) -> None:
        await asyncio.gather(*(job.stop() for job in self.jobs.values()))
        await self.outbox.close()
        await super().close()

    def _wake(self, job: str) -> None:
        if self.is_ready() and job in self.jobs:  # before that, the servers and their channels are not known
            self.jobs[job].wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Our buttons and forms are routed by id alone, so they work after any restart."""
        data: Any = interaction.data
        if (ours := messages.parse_custom_id(data.get("custom_id", ""))) is None:
            return
        action, arguments = ours[0], list[object](ours[1])
        if interaction.type is discord.InteractionType.modal_submit:
            arguments.append(forms.filled_in(data))
        if action in self.actions:
            await self.handle(interaction, *self.actions[action], *arguments)
        else:
            await self._on_command_error(interaction, errors.outdated())

    async def _on_command_error(self, interaction: discord.Interaction, error: Exception) -> None:
        with speaking(language_of(interaction.locale.value)):
            await errors.answer_command_error(interaction, error, self.resources.workers)
