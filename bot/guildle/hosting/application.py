"""The application's settings in the Developer Portal: what Guildle needs of them, and changing them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord
from discord.http import Route

from guildle.client.channels import permissions_to_ask_for
from guildle.client.history import allows_content
from guildle.client.lifecycle import ENABLE_INTENT, INTENT_OFF, explaining_discord

CODE_GRANT = "Requires OAuth2 Code Grant is on, so the invite link cannot add the bot to a server."
CODE_GRANT_REMEDY = "In the Developer Portal, under Bot, switch it off."

_COMMANDS = "applications.commands"
_GUILD, _USER = "0", "1"


@dataclass(frozen=True)
class Change:
    topic: str
    fault: str
    offer: str
    by_hand: str
    fields: dict[str, Any]  # for Edit Current Application


@asynccontextmanager
async def logged_in(
    token: str, *, read_messages: bool = False, **options: Any
) -> AsyncIterator[discord.Client]:
    """A client that never opens the gateway, and so spends none of the day's log-ins."""
    intents = discord.Intents(guilds=True, message_content=read_messages)
    async with discord.Client(intents=intents, **options) as client:
        with explaining_discord():
            await client.login(token)
            yield client


def changes_needed(application: discord.AppInfo, read_messages: bool) -> list[Change]:
    changes = (
        install_change(application, read_messages),
        intent_change(application, read_messages),
        endpoint_change(application),
    )
    return [change for change in changes if change]


async def apply(client: discord.Client, changes: Sequence[Change]) -> None:
    # AppInfo.edit drops interactions_endpoint_url, and cannot allow a context without a default link.
    fields = {name: value for change in changes for name, value in change.fields.items()}
    await client.http.request(Route("PATCH", "/applications/@me"), json=fields)


def intent_change(application: discord.AppInfo, read_messages: bool) -> Change | None:
    flags = application.flags
    if not read_messages or allows_content(flags):
        return None
    limited = discord.ApplicationFlags(
        gateway_message_content_limited=True,
        gateway_presence_limited=flags.gateway_presence_limited,
        gateway_guild_members_limited=flags.gateway_guild_members_limited,
    )
    return Change(
        "intent",
        INTENT_OFF,
        "Let the bot read messages (the Message Content intent), as READ_MESSAGES asks.",
        ENABLE_INTENT,
        {"flags": limited.value},
    )


def endpoint_change(application: discord.AppInfo) -> Change | None:
    if not application.interactions_endpoint_url:
        return None
    return Change(
        "endpoint",
        "An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot.",
        "Remove the Interactions Endpoint URL. While it is set, no command reaches the bot.",
        "In the Developer Portal, under General Information, empty that field.",
        {"interactions_endpoint_url": None},
    )


def install_change(application: discord.AppInfo, read_messages: bool) -> Change | None:
    """Only adds: scopes and permissions that the host chose stay."""
    guild, user = application.guild_integration_config, application.user_integration_config
    permissions = permissions_to_ask_for(read_messages)
    contexts = {_GUILD: _context(guild), _USER: _context(user)}
    faults, offers = [], []
    if not guild:
        faults.append("Guild Install is off, so the bot cannot be added to a server.")
        offers.append("Let people add the bot to a server (Guild Install).")
    if not user:
        faults.append("User Install is off, so people cannot play where the bot is not.")
        offers.append("Let people add the game to their own account and play anywhere (User Install).")
    by_hand = "In the Developer Portal, under Installation, tick Guild Install and User Install."
    # A private application has no default link, and a custom link takes the default one's place.
    if application.bot_public and not application.custom_install_url:
        linked = {
            _GUILD: _context(guild, {_COMMANDS, "bot"}, permissions.value),
            _USER: _context(user, {_COMMANDS}),
        }
        if linked[_GUILD] != contexts[_GUILD] or (user and linked[_USER] != contexts[_USER]):
            names = ", ".join(_label(name) for name, needed in permissions if needed)
            faults.append("The Add App button does not add the bot with all that it needs.")
            offers.append(f"Make the Add App button add the bot and its commands, asking for: {names}.")
            by_hand += f" Give both the scope {_COMMANDS}, and Guild Install also bot, with: {names}."
        contexts = linked
    if not faults:
        return None
    fields = {"integration_types_config": contexts}
    return Change("installs", " ".join(faults), "\n".join(offers), by_hand, fields)


def _context(
    config: discord.IntegrationTypeConfig | None, scopes: set[str] | None = None, permissions: int = 0
) -> dict[str, Any]:
    """An install context as it is, with these added to its default link."""
    scopes = scopes or set()
    if link := config and config.oauth2_install_params:
        scopes, permissions = scopes | set(link.scopes), permissions | link.permissions.value
    if not scopes:
        return {}
    return {"oauth2_install_params": {"scopes": sorted(scopes), "permissions": str(permissions)}}


def _label(permission: str) -> str:
    """The permission's name as the Developer Portal writes it."""
    portal_name = "view_channels" if permission == "read_messages" else permission
    return portal_name.replace("_", " ").title().replace(" In ", " in ")
