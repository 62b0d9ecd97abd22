"""Direct messages."""

import asyncio
from datetime import date

import discord

from guildle.client.messages import message_fields
from guildle.render.recap import reminder_card

_CANNOT_REACH_THEM = 10013, 50007, 50278  # no such user; DMs closed; no server in common
_SECONDS_BETWEEN_DMS = 0.5  # Discord limits bots that open many DMs quickly


async def send_reminder(client: discord.Client, player_id: int, day: date) -> bool:
    """False if the player cannot be reached."""
    await asyncio.sleep(_SECONDS_BETWEEN_DMS)
    try:
        channel = await client.create_dm(discord.Object(player_id))
        await channel.send(**message_fields(reminder_card(day), discord.Permissions.text()))
    except discord.HTTPException as error:
        if error.code in _CANNOT_REACH_THEM:
            return False
        raise  # a limit on the bot itself: the job rests for a minute
    return True
