"""Telling a server's admins something in private, by following up a command of theirs."""

import discord

from guildle.client.messages import message_fields
from guildle.game.calendar import DAY
from guildle.render.cards import Card
from guildle.services.request import Request

_FORM = discord.InteractionResponseType.modal


class DailyNotice:
    """One kind of notice, which each admin gets at most once a day."""

    def __init__(self) -> None:
        self._done_at: dict[tuple[int, int], int] = {}  # by server and admin

    def is_due(self, request: Request, interaction: discord.Interaction) -> bool:
        """A command that opened a form has no message for a notice to follow."""
        if not (request.is_admin and request.server_id):
            return False
        done_at = self._done_at.get((request.server_id, request.player_id), 0)
        return request.now - done_at >= DAY and interaction.response.type is not _FORM

    def done_for_today(self, request: Request) -> None:
        self._done_at[request.server(), request.player_id] = request.now

    async def send(self, request: Request, interaction: discord.Interaction, card: Card) -> bool:
        """Returns False, and is due again, if the command's own answer never arrived.

        Discord would put the notice in place of the command's "thinking" message, which may be public.
        """
        if await _is_still_thinking(interaction):
            self._done_at.pop((request.server(), request.player_id), None)
            return False
        self.done_for_today(request)
        await interaction.followup.send(**message_fields(card), ephemeral=True)
        return True


async def _is_still_thinking(interaction: discord.Interaction) -> bool:
    if interaction.response.type is not discord.InteractionResponseType.deferred_channel_message:
        return False
    try:
        return (await interaction.original_response()).flags.loading
    except discord.NotFound:  # it was deleted, and the answer sent in private
        return False
