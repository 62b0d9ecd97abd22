"""What the bot may do in a server's channels."""

import discord

from guildle.people.access import ChannelAccess, Obstacle, Trouble
from guildle.services.request import Request

_NEEDED = "view_channel", "send_messages"
_NEEDED_IN_THREADS = "view_channel", "send_messages_in_threads"
_USEFUL = "attach_files", "read_message_history"

Postable = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel


def permissions_to_ask_for(read_messages: bool) -> discord.Permissions:
    always = dict.fromkeys(_NEEDED + _NEEDED_IN_THREADS + _USEFUL, True)
    return discord.Permissions(**always, add_reactions=read_messages)


def invite_link(client: discord.Client, *, manage_roles: bool = False) -> str:
    assert client.application_id is not None, "known once logged in"
    permissions = permissions_to_ask_for(client.intents.message_content)
    permissions.manage_roles = manage_roles
    return discord.utils.oauth_url(client.application_id, permissions=permissions)


def serves(client: discord.Client, server_id: int) -> bool:
    """Whether this process has the server, and no outage hides it."""
    guild = client.get_guild(server_id)
    return guild is not None and not guild.unavailable


def access_to(client: discord.Client, server_id: int, channel_id: int) -> ChannelAccess:
    guild = client.get_guild(server_id)
    if guild is None:
        return ChannelAccess(Obstacle(Trouble.ABSENT, (invite_link(client),)))
    if guild.unavailable:
        return ChannelAccess(Obstacle(Trouble.OUTAGE))
    return access_in(guild.get_channel_or_thread(channel_id))


def access_here(client: discord.Client, request: Request) -> ChannelAccess:
    """A channel that a command came from is not gone. If the bot cannot see it, it is a private thread."""
    access = access_to(client, request.server(), request.channel_id)
    if access.obstacle == Obstacle(Trouble.GONE) and client.user:
        return ChannelAccess(Obstacle(Trouble.UNINVITED, (str(client.user.id),)))
    return access


def access_in(channel: object) -> ChannelAccess:
    if not isinstance(channel, Postable) or (isinstance(channel, discord.Thread) and not channel.parent):
        return ChannelAccess(Obstacle(Trouble.GONE))
    permissions = channel.permissions_for(channel.guild.me)
    needed, useful = (
        tuple(flag for flag in flags if not getattr(permissions, flag))
        for flags in (_NEEDED_IN_THREADS if isinstance(channel, discord.Thread) else _NEEDED, _USEFUL)
    )
    return ChannelAccess(Obstacle(Trouble.FORBIDDEN, needed) if needed else None, useful)


def can_read_history(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """A voice channel's chat also takes Connect, which discord.py leaves out of its permissions."""
    permissions = channel.permissions_for(channel.guild.me)
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return permissions.read_message_history and (permissions.connect or not is_voice)
