"""Keeping one board on each player's screen."""

import time
from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

import discord
from discord.http import Route

from guildle.client.reply import CONNECTION_ERRORS

_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
_TOKEN_SECONDS = 14 * 60  # a minute later, Discord no longer lets a private message be deleted


class _Shown(NamedTuple):
    interaction_id: int
    token: str  # all that is kept of the interaction, which is far larger
    at: float


class Screens:
    """In memory only: after a restart, one old board stays."""

    def __init__(self) -> None:
        self._boards: OrderedDict[int, _Shown] = OrderedDict()  # by player, oldest first

    async def note_board(self, interaction: discord.Interaction, *, alone: bool) -> None:
        """The interaction's own message is now a board. If it is to be alone, the one before it goes."""
        now = time.monotonic()
        while self._boards and now - next(iter(self._boards.values())).at > _TOKEN_SECONDS:
            self._boards.popitem(last=False)
        board = _Shown(interaction.id, interaction.token, now)
        before = self._boards.pop(interaction.user.id, board)
        older, newer = sorted((before, board), key=lambda shown: shown.interaction_id)  # replies can overtake
        self._boards[interaction.user.id] = newer
        if alone and older.interaction_id != newer.interaction_id:
            with suppress(discord.HTTPException, *CONNECTION_ERRORS):  # dismissed, or just too old
                route = Route(
                    "DELETE", _ORIGINAL, webhook_id=interaction.application_id, webhook_token=older.token
                )
                await interaction.client.http.request(route)
