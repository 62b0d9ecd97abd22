"""Posting in servers' channels."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import aiohttp
import discord

from guildle.client.messages import message_fields, title_of
from guildle.game.calendar import MINUTE
from guildle.game.people import ChannelAccess
from guildle.render.cards import Card
from guildle.render.text import listed
from guildle.services.outbox import Blocked, Unreachable
from guildle.storage.posts import Post

_NEEDED = {"view_channel": "View Channel", "send_messages": "Send Messages"}
_USEFUL = {
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED | _USEFUL, True), send_messages_in_threads=True)

Postable = discord.TextChannel | discord.Thread | discord.VoiceChannel

_UNKNOWN_MESSAGE = 10008
_GONE = "That channel is gone, or I am not in it."


def access_to(client: discord.Client, channel_id: int) -> ChannelAccess:
    channel = client.get_channel(channel_id)
    if not isinstance(channel, Postable):
        return ChannelAccess(_GONE)
    permissions = _permissions_in(channel)
    needed, useful = (
        [label for flag, label in group.items() if not getattr(permissions, flag)]
        for group in (_NEEDED, _USEFUL)
    )
    if isinstance(channel, discord.Thread):
        needed = [label.replace("Send Messages", "Send Messages in Threads") for label in needed]
    return ChannelAccess(f"I lack {listed(needed, 2)} in that channel." if needed else None, tuple(useful))


class ChannelCourier:
    """Carries the outbox's posts to Discord."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def serves(self, server_id: int) -> bool:
        guild = self._client.get_guild(server_id)
        return guild is not None and not guild.unavailable

    async def send(self, post: Post, channel_id: int, card: Card) -> int:
        with self._open(post.server_id, channel_id) as (channel, permissions):
            if post.first_attempted_at and permissions.read_message_history:
                # A crash may have come between sending and recording it, longer ago than a nonce lasts.
                since = datetime.fromtimestamp(post.first_attempted_at - MINUTE, UTC)
                async for message in channel.history(after=since, limit=200):
                    if message.author == self._client.user and title_of(message) == card.title:
                        return message.id
            nonce = hashlib.sha256(repr((channel_id, post.key)).encode()).hexdigest()[:25]
            message = await channel.send(**message_fields(card, permissions), nonce=nonce, silent=True)
            return message.id

    async def edit(self, post: Post, card: Card) -> bool:
        assert post.channel_id and post.message_id, "it has been sent"
        with self._open(post.server_id, post.channel_id) as (channel, permissions):
            try:
                await channel.get_partial_message(post.message_id).edit(
                    **message_fields(card, permissions, edit=True)
                )
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
                return False
        return True

    @contextmanager
    def _open(self, server_id: int, channel_id: int) -> Iterator[tuple[Postable, discord.Permissions]]:
        if not self.serves(server_id):  # while it reconnects, the bot knows no channels
            raise Unreachable("the server is unavailable")
        if obstacle := access_to(self._client, channel_id).obstacle:
            raise Blocked(obstacle)
        channel = self._client.get_channel(channel_id)
        assert isinstance(channel, Postable)
        try:
            yield channel, _permissions_in(channel)
        except discord.NotFound as error:
            raise Blocked(_GONE) from error
        except discord.HTTPException as error:
            if error.status in (400, 403):
                raise Blocked(
                    f"Discord refused to let me post in that channel (error {error.code})."
                ) from error
            raise Unreachable(error) from error
        except (aiohttp.ClientError, OSError) as error:
            raise Unreachable(error) from error


def _permissions_in(channel: Postable) -> discord.Permissions:
    if not isinstance(channel, discord.Thread):
        return channel.permissions_for(channel.guild.me)
    permissions = channel.permissions_for(channel.guild.me) if channel.parent else discord.Permissions.none()
    permissions.send_messages = permissions.send_messages_in_threads
    return permissions
