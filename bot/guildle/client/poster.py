"""Carrying the outbox's posts to Discord."""

import hashlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import discord

from guildle.client.channels import Postable, access_in, can_read_history, serves
from guildle.client.messages import message_fields, title_of
from guildle.client.reply import CONNECTION_ERRORS, UNKNOWN_MESSAGE
from guildle.game.calendar import MINUTE
from guildle.people.access import Blocked, Obstacle, Trouble
from guildle.render.cards import Card
from guildle.storage.posts import Post

_FILE_REFUSED = 400, 403, 413, 415
# Slow mode and other write limits, too many edits of old or published messages, and Discord's own troubles.
_TEMPORARY = 20016, 20022, 20028, 20029, 30046, 40003, 40004, 40006, 40062, 40333, 130000


class Unreachable(Exception):
    """Discord did not take it this time, but may later."""


class ChannelPoster:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def serves(self, server_id: int) -> bool:
        return serves(self._client, server_id)

    async def send(self, post: Post, channel_id: int, card: Card) -> int:
        with self._open(post.server_id, channel_id) as channel:
            if post.first_attempted_at and can_read_history(channel):
                # A crash may have come between sending and recording it, longer ago than a nonce lasts.
                since = datetime.fromtimestamp(post.first_attempted_at - MINUTE, UTC)
                async for message in channel.history(after=since, limit=200):
                    if message.author == self._client.user and title_of(message) == card.title:
                        return message.id
            nonce = hashlib.sha256(repr((channel_id, post.key)).encode()).hexdigest()[:25]
            message = await _as_allowed(
                card, channel, lambda card: channel.send(**message_fields(card), nonce=nonce, silent=True)
            )
            return message.id

    async def edit(self, post: Post, card: Card) -> bool:
        assert post.channel_id and post.message_id, "it has been sent"
        with self._open(post.server_id, post.channel_id) as channel:
            message = channel.get_partial_message(post.message_id)
            try:
                await _as_allowed(card, channel, lambda card: message.edit(**message_fields(card, edit=True)))
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                return False
        return True

    @contextmanager
    def _open(self, server_id: int, channel_id: int) -> Iterator[Postable]:
        if not self.serves(server_id):  # while it reconnects, the bot knows no channels
            raise Unreachable("the server is unavailable")
        channel = self._client.get_channel(channel_id)
        if obstacle := access_in(channel).obstacle:
            raise Blocked(obstacle)
        assert isinstance(channel, Postable)
        try:
            yield channel
        except discord.NotFound as error:
            raise Blocked(Obstacle(Trouble.GONE)) from error
        except discord.HTTPException as error:
            # Without a code, it was not Discord itself that refused.
            if error.status in (400, 403) and error.code not in (0, *_TEMPORARY):
                refused = Obstacle(Trouble.REFUSED, (str(error.code),))
                raise Blocked(access_in(channel).obstacle or refused) from error
            raise Unreachable(error) from error
        except CONNECTION_ERRORS as error:
            raise Unreachable(error) from error


async def _as_allowed(
    card: Card, channel: Postable, put: Callable[[Card], Awaitable[discord.Message]]
) -> discord.Message:
    """Send or edit the card with its picture, or without if the channel takes no files."""
    if card.attachment and "attach_files" not in access_in(channel).lacking:
        try:
            return await put(card)
        except discord.HTTPException as error:
            if error.status not in _FILE_REFUSED or error.code in _TEMPORARY:
                raise
    return await put(card.without_attachment())
