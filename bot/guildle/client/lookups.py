"""Asking Discord whether something is still there. Each answer is None if the bot cannot find out.

Neither asks when it is sure to be refused, as refusals count towards a ban of the bot's address.
"""

import asyncio
import logging

from guildle.client.bot import GuildleBot
from guildle.client.channels import can_read_history
from guildle.client.errors import UNDELIVERABLE
from guildle.client.reply import UNKNOWN_MESSAGE
from guildle.services.request import Request

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER = 10007
_ASKING_SECONDS = 5  # discord.py would retry for 25, which would hold up the next member's turn


async def message_exists(bot: GuildleBot, request: Request, message_id: int) -> bool | None:
    """In the channel that the request came from."""
    if request.server_id:
        guild = bot.get_guild(request.server_id)
        channel = guild.get_channel_or_thread(request.channel_id) if guild else None
        if channel is None or not can_read_history(channel):
            return None
    try:
        await bot.get_partial_messageable(request.channel_id).fetch_message(message_id)
    except UNDELIVERABLE as error:
        return False if getattr(error, "code", None) == UNKNOWN_MESSAGE else None
    return True


async def member_exists(bot: GuildleBot, server_id: int, player_id: int) -> bool | None:
    if bot.is_member(server_id) is False:
        return None
    try:
        async with asyncio.timeout(_ASKING_SECONDS):
            await bot.http.get_member(server_id, player_id)
    except (TimeoutError, *UNDELIVERABLE) as error:
        if getattr(error, "code", None) == _UNKNOWN_MEMBER:
            return False
        log.info("Could not ask about a member of server %s: %r", server_id, error)
        return None
    return True
