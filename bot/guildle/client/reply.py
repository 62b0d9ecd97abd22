"""Answering one interaction in time, however long the work takes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from guildle.client.forms import modal
from guildle.client.messages import drawn, message_fields
from guildle.game.errors import Refusal
from guildle.render.cards import Card, refusal_card
from guildle.render.forms import Form
from guildle.services.workers import Workers
from guildle.storage.engine.database import StorageError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.0  # Discord allows 3 seconds, the journey there and back included
ALREADY_ACKNOWLEDGED = 40060
UNKNOWN_MESSAGE = 10008
CONNECTION_ERRORS = aiohttp.ClientError, OSError


class Visibility(Enum):
    """Where a handler's answer appears. Discord fixes this with the first response."""

    EPHEMERAL = auto()
    PUBLIC = auto()
    REPORT = auto()  # public, but ephemeral if the member has had one within a minute
    IN_PLACE = auto()  # of the message whose button was pressed

    @property
    def ephemeral(self) -> bool:
        return self is Visibility.EPHEMERAL


@dataclass(frozen=True)
class Ephemeral:
    """A private answer from a handler whose answers are usually public, or in place."""

    card: Card


@dataclass(frozen=True)
class Tracked:
    """An answer whose message the bot will need to find again."""

    card: Card
    record: Callable[[int | None], Awaitable[None]]  # is given its id, or None if Discord made it private


Answer = Card | Form | Ephemeral | Tracked


class Reply:
    """Answers in one request when it can, and says "thinking" first when it must."""

    def __init__(self, interaction: discord.Interaction, visibility: Visibility, workers: Workers) -> None:
        self._workers = workers
        self._interaction = interaction
        self._visibility = visibility
        self.board: discord.Message | None = None  # its message, once that shows a player's board
        self._deferred_in_public = False  # it was deferred before keep_private was called
        self._deferring: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    def keep_private(self) -> None:
        if self._deferring is None:
            self._visibility = Visibility.EPHEMERAL
        else:
            self._deferred_in_public = True

    async def send(self, answer: Answer) -> None:
        match answer:
            case Card() if self._deferred_in_public:
                await self.tell_privately(answer)
            case Card():
                shown = await self._show(answer)
                self.board = shown if answer.is_board else None
            case Ephemeral(card):
                await self.tell_privately(card)
            case Tracked(card, record):
                if message := await self._show(card):
                    try:
                        await record(None if message.flags.ephemeral else message.id)
                    except StorageError as error:  # the message stands, and the outbox will look for it
                        log.warning("Could not record message %s: %s", message.id, error)
            case Form() if await self._stop_deferring():  # a pop-up can only be a first response
                await self.tell_privately(refusal_card(Refusal("That took too long. Please try again.")))
            case Form():
                await self._interaction.response.send_modal(modal(answer, self._interaction.id))

    async def tell_privately(self, card: Card) -> None:
        """Show it only to the person who asked, leaving the message they pressed as it is."""
        interaction, fields = self._interaction, message_fields(card.without_attachment())
        if not await self._stop_deferring():
            sent = _message(await interaction.response.send_message(**fields, ephemeral=True))
            self.board = sent if card.is_board else None
        elif self._visibility is Visibility.IN_PLACE:
            await interaction.followup.send(**fields, ephemeral=True)
        elif not self._visibility.ephemeral:
            # "Thinking" is on show, and a follow-up would only fill it in.
            await interaction.delete_original_response()
            await interaction.followup.send(**fields, ephemeral=True)
        else:
            await interaction.edit_original_response(**fields)

    async def _show(self, card: Card) -> discord.Message | None:
        """Try it with its file, and then without: only Discord knows whether a reply may have one."""
        if card.attachment is None:
            return await self._put(card)
        if not await self._stop_deferring():  # an upload can take longer than the time to acknowledge
            self._start_deferring()
        try:
            return await self._put(await drawn(card, self._workers, self._interaction.user.id))
        except discord.NotFound:  # the interaction has expired, so text would fare no better
            raise
        except discord.HTTPException as error:
            log.info("Discord refused a file, so the reply goes without it: %s", error)
            return await self._put(card.without_attachment())

    async def _put(self, card: Card) -> discord.Message | None:
        interaction, deferred = self._interaction, await self._stop_deferring()
        fields = message_fields(card, edit=deferred or self._visibility is Visibility.IN_PLACE)
        if deferred:
            return await interaction.edit_original_response(**fields)
        if self._visibility is Visibility.IN_PLACE:
            response = await interaction.response.edit_message(**fields)
        else:
            response = await interaction.response.send_message(**fields, ephemeral=self._visibility.ephemeral)
        return _message(response)

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _stop_deferring(self) -> bool:
        """Whether the interaction has been acknowledged."""
        self._timer.cancel()
        return (self._deferring is not None and await self._deferring) or self._interaction.response.is_done()

    async def _defer(self) -> bool:
        try:
            await self._interaction.response.defer(
                ephemeral=self._visibility.ephemeral, thinking=self._visibility is not Visibility.IN_PLACE
            )
        except (discord.HTTPException, *CONNECTION_ERRORS) as error:
            log.warning("Could not acknowledge interaction %s: %s", self._interaction.id, error)
            return isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED
        return True


def _message(response: discord.InteractionCallbackResponse[Any] | None) -> discord.Message | None:
    return response.resource if response and isinstance(response.resource, discord.Message) else None
