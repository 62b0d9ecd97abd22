"""Keeping one board on each player's screen."""

import time
from collections import OrderedDict
from contextlib import suppress
from copy import copy
from typing import NamedTuple

import discord

from guildle.client.errors import UNDELIVERABLE
from guildle.services.request import Request
from guildle.storage import players
from guildle.storage.engine.database import StorageError

_TOKEN_SECONDS = 14 * 60  # a minute later, Discord no longer lets an ephemeral message be deleted


class _Shown(NamedTuple):
    request_id: int
    message_id: int
    token: str  # all that is kept of the interaction, which is far larger
    at: float

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.at > _TOKEN_SECONDS


class Screens:
    """A board in a DM is remembered in the database. An ephemeral one cannot be removed after a restart."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._ephemeral: OrderedDict[int, _Shown] = OrderedDict()  # by player, the longest idle first
        self._stand_in: discord.Interaction | None = None

    async def note_ephemeral(
        self, request: Request, message_id: int, interaction: discord.Interaction
    ) -> None:
        """This message is now the player's board, so the one before it goes."""
        while self._ephemeral and next(iter(self._ephemeral.values())).expired:
            self._ephemeral.popitem(last=False)
        self._stand_in = interaction
        board = _Shown(request.id, message_id, interaction.token, time.monotonic())
        # Replies can overtake each other, and it is the latest guess's board that must stay.
        older, latest = sorted([self._ephemeral.pop(request.player_id, board), board])
        self._ephemeral[request.player_id] = latest
        if older.message_id != latest.message_id and older.token != latest.token:
            await self._delete(older)
        with suppress(StorageError):
            if (player := await players.get(request.db, request.player_id)) and player.dm_board_id:
                await self._replace_in_dm(request, player.dm_channel_id or 0, None)

    async def note_in_dm(self, request: Request, message_id: int) -> None:
        await self._replace_in_dm(request, request.channel_id, message_id)
        if older := self._ephemeral.pop(request.player_id, None):
            await self._delete(older)

    async def _replace_in_dm(self, request: Request, channel_id: int, message_id: int | None) -> None:
        with suppress(StorageError, *UNDELIVERABLE):  # an old board does little harm
            async with request.resources.transaction() as tx:
                older = await players.swap_dm_board(tx, request.player_id, channel_id, message_id)
            if older and older != message_id:
                await self._client.get_partial_messageable(channel_id).get_partial_message(older).delete()

    async def _delete(self, shown: _Shown) -> None:
        """Delete a board through a copy of the latest interaction, given the token of the board's own.

        ``client.http`` could do it too, but would keep a rate limit in memory for every token.
        """
        if self._stand_in and not shown.expired:  # each refusal counts towards a ban of the bot's address
            earlier = copy(self._stand_in)
            earlier.token = shown.token
            with suppress(*UNDELIVERABLE):  # the player may have dismissed it
                await earlier.delete_original_response()
