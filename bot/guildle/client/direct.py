"""Direct messages."""

import discord

from guildle.client.messages import message_fields
from guildle.render.cards import Card

_CANNOT_REACH_THEM = 10013, 50007, 50278  # no such user; DMs closed; no server in common


async def send_direct(client: discord.Client, player_id: int, card: Card) -> bool:
    """False if the player cannot be reached."""
    try:
        channel = await client.create_dm(discord.Object(player_id))
        await channel.send(**message_fields(card))
    except discord.HTTPException as error:
        if error.code in _CANNOT_REACH_THEM:
            return False
        raise  # a limit on the bot itself, not this player's doing
    return True
