"""Direct messages."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import drawn, message_fields, notification_fields
from guildle.people.access import ChannelLost, DMsClosed, TooFast
from guildle.render.cards import Card
from guildle.services.request import Request

#: Every way in which a direct message can fail to arrive.
UNSENT = DMsClosed, ChannelLost, TooFast, *UNDELIVERABLE
_FAILURES = {
    10003: ChannelLost,  # unknown channel
    50001: ChannelLost,  # another application's, after a change of token
    10013: DMsClosed,  # no such user
    50007: DMsClosed,
    50278: DMsClosed,  # no server in common
    40003: TooFast,
}


async def open_direct(client: discord.Client, player_id: int) -> int:
    """Returns the channel's id, which is worth keeping: Discord quarantines a bot that opens many."""
    with _explained():
        return (await client.create_dm(discord.Object(player_id))).id


async def send_direct(client: discord.Client, channel_id: int, card: Card) -> None:
    channel = client.get_partial_messageable(channel_id, type=discord.ChannelType.private)
    with _explained():
        await channel.send(**notification_fields(card))


async def show_direct(client: discord.Client, request: Request, card: Card) -> int:
    """Answer in the DM, silently, and return the message's id. The nonce makes Discord drop a repeat."""
    channel = client.get_partial_messageable(request.channel_id, type=discord.ChannelType.private)
    fields = message_fields(await drawn(card, request.resources.workers, request.player_id))
    with _explained():
        return (await channel.send(**fields, nonce=request.id, silent=True)).id


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if failure := _FAILURES.get(error.code):
            raise failure(error) from error
        raise
