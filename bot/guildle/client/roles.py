"""Giving and taking the champion's role, which must never be a way to gain power."""

from collections.abc import Awaitable

import discord

from guildle.client.channels import serves
from guildle.people.access import RoleTrouble
from guildle.storage.role_holders import Holder

_REASON = "Guildle: champion of the week"
# What ordinary members do. Anything else counts as power.
_HARMLESS = discord.Permissions(
    view_channel=True,
    read_message_history=True,
    send_messages=True,
    send_messages_in_threads=True,
    send_tts_messages=True,
    send_voice_messages=True,
    send_polls=True,
    create_public_threads=True,
    create_private_threads=True,
    create_instant_invite=True,
    add_reactions=True,
    embed_links=True,
    attach_files=True,
    external_emojis=True,
    external_stickers=True,
    change_nickname=True,
    connect=True,
    speak=True,
    stream=True,
    use_voice_activation=True,
    request_to_speak=True,
    use_soundboard=True,
    use_external_sounds=True,
    set_voice_channel_status=True,
    use_application_commands=True,
    use_embedded_activities=True,
    use_external_apps=True,
).value
# These are harmless only if @everyone has them too, as it does by default. A new role copies them.
_HARMLESS_IF_COMMON = (
    discord.Permissions(mention_everyone=True, create_events=True, create_expressions=True).value
    | ~discord.Permissions.all().value  # those that have no name here: retired ones, and new ones
)


class DiscordRoles:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def serves(self, server_id: int) -> bool:
        return serves(self._client, server_id)

    async def trouble_with(self, server_id: int, role_id: int, admin_id: int | None) -> RoleTrouble | None:
        guild = self._client.get_guild(server_id)
        if guild is None or (role := guild.get_role(role_id)) is None:
            return RoleTrouble.GONE
        if role.is_default() or role.managed:
            return RoleTrouble.RESERVED
        if _is_powerful(role):
            return RoleTrouble.POWERFUL
        if admin_id and not await _could_give(admin_id, role):
            return RoleTrouble.ABOVE_ADMIN
        return _bots_trouble(role)

    async def give(self, holder: Holder) -> bool:
        ids = holder.server_id, holder.player_id, holder.role_id
        return await _done(self._client.http.add_role(*ids, reason=_REASON))

    async def take(self, holder: Holder) -> bool:
        guild = self._client.get_guild(holder.server_id)
        if guild is None or (role := guild.get_role(holder.role_id)) is None:
            return True
        if _bots_trouble(role):  # each refused request counts towards Discord banning the bot's address
            return False
        ids = holder.server_id, holder.player_id, holder.role_id
        return await _done(self._client.http.remove_role(*ids, reason=_REASON))


def _is_powerful(role: discord.Role) -> bool:
    """In the whole server, or in any one channel."""
    harmless = _HARMLESS | (_HARMLESS_IF_COMMON & role.guild.default_role.permissions.value)
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(granted.value & ~harmless for granted in (role.permissions, *in_channels))


async def _could_give(admin_id: int, role: discord.Role) -> bool:
    try:
        admin = await role.guild.fetch_member(admin_id)
    except discord.NotFound:
        return False
    is_owner = admin_id == role.guild.owner_id
    return is_owner or (admin.guild_permissions.manage_roles and admin.top_role > role)


def _bots_trouble(role: discord.Role) -> RoleTrouble | None:
    if not role.guild.me.guild_permissions.manage_roles:
        return RoleTrouble.NO_PERMISSION
    return None if role.guild.me.top_role > role else RoleTrouble.ABOVE_BOT


async def _done(request: Awaitable[object]) -> bool:
    """A member who has left needs nothing more."""
    try:
        await request
    except discord.NotFound:
        return True
    except discord.Forbidden:
        return False
    return True
