"""Answering one interaction in time, however long the work takes."""

import asyncio
import logging
from enum import Enum, auto

import discord

from guildle.client.messages import message_fields, modal
from guildle.render.cards import Card, Form, warning

log = logging.getLogger(__name__)

DEFER_AFTER = 1.0  # Discord allows 3 seconds, the journey there and back included
ALREADY_ACKNOWLEDGED = 40060


class Shown(Enum):
    """Where a handler's answer appears. Discord fixes this with the first response."""

    PRIVATELY = auto()
    PUBLICLY = auto()
    IN_PLACE = auto()  # of the message whose button was pressed


class Reply:
    """Answers in one request when it can, and says "thinking" first when it must."""

    def __init__(self, interaction: discord.Interaction, shown: Shown) -> None:
        self._interaction = interaction
        self._shown = shown
        self._deferring: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)

    async def send(self, answer: Card | Form) -> None:
        interaction = self._interaction
        deferred = await self._stop_deferring()
        if isinstance(answer, Form):
            if deferred:  # a pop-up can only be a first response
                await self.refuse(warning("That took too long. Please press the button again."))
            else:
                await interaction.response.send_modal(modal(answer))
        elif deferred:
            await interaction.edit_original_response(**message_fields(answer, self._permissions, edit=True))
        elif self._shown is Shown.IN_PLACE:
            await interaction.response.edit_message(**message_fields(answer, self._permissions, edit=True))
        else:
            private = self._shown is Shown.PRIVATELY
            await interaction.response.send_message(
                **message_fields(answer, self._permissions), ephemeral=private
            )

    async def refuse(self, card: Card) -> None:
        """Tell only the person who asked, leaving the message they pressed as it is."""
        interaction, fields = self._interaction, message_fields(card, self._permissions)
        if not await self._stop_deferring():
            await interaction.response.send_message(**fields, ephemeral=True)
        elif self._shown is Shown.IN_PLACE:
            await interaction.followup.send(**fields, ephemeral=True)
        else:
            await interaction.edit_original_response(**fields)

    @property
    def _permissions(self) -> discord.Permissions:
        return self._interaction.app_permissions if self._interaction.guild_id else discord.Permissions.text()

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _stop_deferring(self) -> bool:
        """Whether the interaction has been acknowledged."""
        self._timer.cancel()
        return (self._deferring is not None and await self._deferring) or self._interaction.response.is_done()

    async def _defer(self) -> bool:
        try:
            await self._interaction.response.defer(
                ephemeral=self._shown is Shown.PRIVATELY, thinking=self._shown is not Shown.IN_PLACE
            )
        except (discord.HTTPException, OSError) as error:
            log.warning("Could not acknowledge interaction %s: %s", self._interaction.id, error)
            return isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED
        return True
