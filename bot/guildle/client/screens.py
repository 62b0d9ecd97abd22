"""Keeping one board on each player's screen."""

import time
from collections import OrderedDict
from contextlib import suppress
from copy import copy
from typing import NamedTuple

import discord

from guildle.client.errors import UNDELIVERABLE

_REMEMBERED = 4
_TOKEN_SECONDS = 14 * 60  # a minute later, Discord no longer lets a private message be deleted


class _Shown(NamedTuple):
    interaction_id: int
    token: str  # all that is kept of the interaction, which is far larger
    message_id: int
    at: float

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.at > _TOKEN_SECONDS


class Screens:
    """It is kept in memory only, so after a restart one old board stays."""

    def __init__(self) -> None:
        self._boards: OrderedDict[int, list[_Shown]] = OrderedDict()  # by player, the longest idle first

    async def note_board(self, interaction: discord.Interaction, message_id: int, *, alone: bool) -> None:
        """The interaction's own message is now a board. If it is to be alone, those before it go."""
        while self._boards and next(iter(self._boards.values()))[-1].expired:
            self._boards.popitem(last=False)
        board = _Shown(interaction.id, interaction.token, message_id, time.monotonic())
        others = [
            shown
            for shown in self._boards.pop(interaction.user.id, [])
            if shown.message_id != message_id and shown.token != board.token
        ]
        # Replies can overtake each other, and it is the latest guess's board that must stay.
        *older, latest = sorted([*others, board])
        self._boards[interaction.user.id] = [latest] if alone else [*older[-_REMEMBERED:], latest]
        for shown in older if alone else ():
            if not shown.expired:  # each refusal counts towards Discord banning the bot's address
                await _delete(interaction, shown.token)


async def _delete(later: discord.Interaction, token: str) -> None:
    """It poses as the earlier interaction, since the bot's own client keeps a rate limit for each token."""
    earlier = copy(later)
    earlier.token = token
    with suppress(*UNDELIVERABLE):  # the player may have dismissed it
        await earlier.delete_original_response()
