"""Reading members' messages."""

from collections.abc import AsyncIterator

import aiohttp
import discord

from guildle.client.channels import access_to
from guildle.client.messages import title_of
from guildle.features.nyt.intake import Posted
from guildle.game.access import Blocked, Trouble
from guildle.game.errors import Reason, Refusal


def posted(message: discord.Message) -> Posted:
    author = message.author
    ours = message.guild is not None and author == message.guild.me
    return Posted(
        id=message.id,
        at=int(message.created_at.timestamp()),
        author_id=author.id,
        author_name=author.display_name,
        text=title_of(message) or "" if ours else message.content,
        by_bot=author.bot or message.webhook_id is not None,
        mentioned={user.id: user.display_name for user in message.mentions},
    )


def readable_channel(client: discord.Client, server_id: int, channel_id: int) -> discord.TextChannel:
    obstacle = access_to(client, server_id, channel_id).obstacle
    if obstacle and obstacle.trouble in (Trouble.ABSENT, Trouble.OUTAGE):
        raise Blocked(obstacle)
    flags = client.application_flags
    if not (
        client.intents.message_content
        or flags.gateway_message_content
        or flags.gateway_message_content_limited
    ):
        raise Refusal(Reason.NO_CONTENT_INTENT)
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(Reason.NOT_A_TEXT_CHANNEL)
    if not channel.permissions_for(channel.guild.me).read_message_history:
        raise Refusal(Reason.CANNOT_READ_HISTORY)
    return channel


async def history_after(channel: discord.TextChannel, message_id: int | None) -> AsyncIterator[Posted]:
    """Oldest first, a page at a time."""
    try:
        async for message in channel.history(limit=None, after=discord.Object(message_id or 0)):
            yield posted(message)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal(Reason.HISTORY_BROKE_OFF) from error
