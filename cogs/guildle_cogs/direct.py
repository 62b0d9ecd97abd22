"""Playing in a DM with the bot, where a word needs no command."""

import asyncio
import logging
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from guildle.client.bot import GuildleBot
from guildle.client.cog import Cog, button
from guildle.client.direct import UNSENT, open_direct, show_direct
from guildle.client.errors import explain
from guildle.client.history import posted
from guildle.client.reply import Visibility
from guildle.client.typed import encodable
from guildle.features.pasted import intake
from guildle.features.pasted import service as pasted
from guildle.features.pasted.render import receipt_card
from guildle.features.play import dm, service
from guildle.features.play.boards import completed
from guildle.features.play.render_choices import move_card
from guildle.features.play.render_dm import first_word_card, pointer_card, sent_to_dm_card
from guildle.game.errors import Refusal
from guildle.people.access import ChannelLost, DMsClosed, TooFast
from guildle.render.cards import Card
from guildle.services.request import Request
from guildle.storage.engine.database import retrying_deadlocks

log = logging.getLogger(__name__)


class DirectCog(Cog):
    def __init__(self, bot: GuildleBot) -> None:
        super().__init__(bot)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by player

    @button("dm", Visibility.EPHEMERAL)
    async def carry_on_in_dm(self, request: Request, game_id: int) -> Card:
        game, _look = await service.peek(request, game_id)
        game.check_turn(request.player_id, request.now)
        try:
            channel_id = await open_direct(self.bot, request.player_id)
            there = replace(request, server_id=None, channel_id=channel_id, in_dm=True)
            await self._show(there, move_card(await service.show(there, game_id)))
        except (DMsClosed, ChannelLost):
            raise Refusal("I cannot send you a DM. Allow DMs from this server, and try again.") from None
        except TooFast:
            raise Refusal("Discord will not let me open a DM just now. You can write to me first.") from None
        return sent_to_dm_card(channel_id)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or message.is_system():
            return
        # Words that are typed quickly are played, and answered, in their order.
        async with self._turns.setdefault(message.author.id, asyncio.Lock()):
            request = self.bot.request_in_dm(message)
            try:
                request = replace(request, locale=await dm.locale_of(request))
                with request.privately():
                    card = await retrying_deadlocks(partial(self._answer, request, message))
            except Exception as error:
                with request.privately():
                    card = explain(error)
            try:
                if card:
                    await self._show(request, card)
            except UNSENT as error:  # the guess is saved all the same
                log.warning("Could not answer a DM from player %s: %s", request.player_id, error)

    async def _answer(self, request: Request, message: discord.Message) -> Card | None:
        if not (word := dm.word_in(encodable(message.content))):
            pasting = posted(message)
            if not intake.read(pasting):
                return pointer_card()
            return receipt_card(await pasted.count_message(request, pasting))
        try:
            result = await dm.play(request, word)
        except Refusal as refusal:
            return pointer_card(refusal)
        if isinstance(result, dm.FirstWord):
            return first_word_card(result)
        return move_card(await completed(request, result)) if result else None

    async def _show(self, request: Request, card: Card) -> None:
        message_id = await show_direct(self.bot, request, card)
        if card.is_board:
            await self.bot.screens.note_in_dm(request, message_id)


async def setup(bot: GuildleBot) -> None:
    await bot.add_cog(DirectCog(bot))
