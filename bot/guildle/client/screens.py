"""Keeping one board on each player's screen."""

import asyncio
import time
from collections import OrderedDict
from contextlib import suppress
from copy import copy
from typing import NamedTuple

import discord

from guildle.client.errors import UNDELIVERABLE
from guildle.services.rush import Rush

_REMEMBERED = 4
_SWEEPERS = 16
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
    """In memory only: after a restart, one old board stays."""

    def __init__(self, rush: Rush) -> None:
        self._rush = rush
        self._boards: OrderedDict[int, list[_Shown]] = OrderedDict()  # by player, the longest idle first
        self._stale: OrderedDict[int, _Shown] = OrderedDict()  # by message, waiting to be deleted
        self._sweepers = asyncio.Semaphore(_SWEEPERS)

    async def note_board(self, interaction: discord.Interaction, message_id: int, *, alone: bool) -> None:
        """The interaction's own message is now a board. If it is to be alone, those before it go."""
        player_id = interaction.user.id
        while self._boards and next(iter(self._boards.values()))[-1].expired:
            self._boards.popitem(last=False)
        board = _Shown(interaction.id, interaction.token, message_id, time.monotonic())
        self._stale.pop(message_id, None)  # they are playing on it again
        others = [
            shown
            for shown in self._boards.pop(player_id, [])
            if shown.message_id != message_id and shown.token != board.token
        ]
        # Replies can overtake each other, and it is the latest guess's board that must stay.
        *older, latest = sorted([*others, board], key=lambda shown: shown.interaction_id)
        self._boards[player_id] = [latest] if alone else [*older[-_REMEMBERED:], latest]
        if alone:
            self._stale.update((shown.message_id, shown) for shown in older)
            if not self._sweepers.locked():
                await self._sweep(interaction)

    async def _sweep(self, interaction: discord.Interaction) -> None:
        """A deletion costs nearly as much as a reply, so guesses go first."""
        async with self._sweepers:
            while self._stale:
                if self._rush.on:
                    await self._rush.over()
                    continue
                _, shown = self._stale.popitem(last=False)
                if not shown.expired:  # each refusal counts towards Discord banning the bot's address
                    with suppress(*UNDELIVERABLE):  # it may have been dismissed
                        await _delete(interaction, shown.token)


async def _delete(later: discord.Interaction, token: str) -> None:
    """As the earlier interaction would. The bot's own client would keep a rate limit for every token."""
    earlier = copy(later)
    earlier.token = token
    await earlier.delete_original_response()
