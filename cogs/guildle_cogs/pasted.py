"""Counting the results of games that are played elsewhere."""

import logging
from collections.abc import AsyncIterator

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, menu, slash
from guildle.client.errors import UNDELIVERABLE
from guildle.client.history import histories, posted, readable_channel
from guildle.client.options import ChannelId, suggest_sources
from guildle.features.pasted import backfill, choices, service
from guildle.features.pasted.render import backfill_card, choices_card, linked_card, receipt_card
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.services.request import Request

log = logging.getLogger(__name__)


class PastedCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._being_read: set[int] = set()

    @slash("wordle submit")
    async def submit(self, request: Request, result: str) -> Card:
        """Count your result in the NYT's Wordle, Connections or another daily game.

        Args:
            result: What its Share button copied, such as Wordle 1,891 3/6
        """
        return receipt_card(await service.submit(request, result))

    @menu("Count Wordle result")
    async def count_message(self, request: Request, message: discord.Message) -> Card:
        return receipt_card(await service.count_message(request, posted(message)))

    @slash("wordle-admin link", name=service.suggest_names)
    async def link(self, request: Request, name: str, player: discord.Member) -> Card:
        """Say whose results a plain name in the official app's recaps stands for.

        Args:
            name: As the recaps show it
            player: Who that is
        """
        return linked_card(await service.link(request, name, player.id, player.display_name))

    @slash("wordle-admin games", source=suggest_sources)
    async def games(self, request: Request, source: str | None = None, counted: bool | None = None) -> Card:
        """Show which pasted games count here, or switch one.

        Args:
            source: The game to switch
            counted: Whether its results count here
        """
        return choices_card(await choices.choose(request, source, counted))

    @slash("wordle-admin backfill")
    async def backfill(self, request: Request, channel: ChannelId | None = None) -> AsyncIterator[Card]:
        """Count the results that were pasted in a channel's history.

        Args:
            channel: Default: the server's Guildle channel, or else this one
        """
        server = await backfill.server_of(request)
        source = readable_channel(self.bot, server.id, channel or server.channel_id or request.channel_id)
        return self._read(request, source)

    async def _read(self, request: Request, channel: discord.TextChannel) -> AsyncIterator[Card]:
        if channel.id in self._being_read:
            raise Refusal("I am already reading that channel.")
        self._being_read.add(channel.id)
        try:
            async for progress in backfill.run(request, channel.id, histories(channel)):
                yield backfill_card(progress)
        finally:
            self._being_read.discard(channel.id)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """A reaction is the only reply, and what is not counted gets none."""
        if not (self.bot.intents.message_content and message.guild):
            return
        channel = message.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        if await service.overhear(
            self.bot.resources, message.guild.id, channel.id, posted(message), parent_id
        ):
            allowed = channel.permissions_for(message.guild.me)
            if allowed.add_reactions and allowed.read_message_history:
                try:
                    await message.add_reaction("✅")
                except UNDELIVERABLE as error:
                    log.info("Could not react to message %s: %s", message.id, error)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(PastedCog(bot))
