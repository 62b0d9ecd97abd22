"""The doctor's check of each server's channel."""

from collections.abc import AsyncIterator

import discord

from guildle.client.channels import access_in, invite_link
from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, fault, ok
from guildle.people.access import Trouble
from guildle.people.server import Server
from guildle.render.obstacles import obstacle_text
from guildle.storage import servers as stored

_SET_UP = "An admin there can mend the channel's permissions, or choose one again with /wordle-admin setup."


async def servers(exam: Examination) -> AsyncIterator[Finding]:
    client, reader = exam.client, exam.database.reader
    joined = {guild.id: guild.name async for guild in client.fetch_guilds(limit=None, with_counts=False)}
    link = invite_link(client)
    posting = faults = visited = 0
    for server_id, server in sorted((await stored.known(reader)).items()):
        set_up_without_the_bot = server.paused and server.paused.trouble is Trouble.ABSENT
        if not server.channel_id or (server_id not in joined and not set_up_without_the_bot):
            visited += server_id not in joined
        elif server_id not in joined:
            faults += 1
            yield fault(
                f"Server {server_id} has chosen a channel, but the bot is not a member there.",
                f"An admin there can add it: {link}",
            )
        elif trouble := await _trouble(client, server, server.channel_id):
            faults += 1
            # repr, since a server's name could hold a terminal's control codes
            yield fault(f"In {joined[server_id]!r} ({server_id}): {trouble}", _SET_UP)
        else:
            posting += 1
    if not joined:
        yield ok(f"The bot is in none yet. Add it to one: {link}")
    elif posting or not faults:
        yield ok(f"The bot is in {len(joined):,}. Channels chosen and working: {posting:,}.")
    if visited:
        yield ok(
            f"Servers that played without the bot, or removed it: {visited:,}. Each is kept for 30 days."
        )


async def _trouble(client: discord.Client, server: Server, channel_id: int) -> str | None:
    try:
        channel = await _fetch_channel(client, server.id, channel_id)
    except discord.NotFound:
        return "The chosen channel is gone."
    except discord.Forbidden:
        return "The bot lacks View Channel in the chosen channel."
    except discord.HTTPException as error:
        return f"Discord would not describe the channel (status {error.status}). Try again later."
    if obstacle := access_in(channel).obstacle:
        return obstacle_text(obstacle)
    return f"Posts are paused. {obstacle_text(server.paused)}" if server.paused else None


async def _fetch_channel(
    client: discord.Client, server_id: int, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread:
    """With what the gateway would have cached for working out permissions: our member, a thread's parent."""
    assert client.user, "known once logged in"
    guild = await client.fetch_guild(server_id, with_counts=False)
    guild._add_member(await guild.fetch_member(client.user.id))
    channel = await guild.fetch_channel(channel_id)
    if isinstance(channel, discord.Thread):
        parent = await guild.fetch_channel(channel.parent_id)
        assert not isinstance(parent, discord.Thread)
        guild._add_channel(parent)
    return channel
