"""Telling Discord about the commands, but only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from guildle.client import mentions
from guildle.render.i18n import catalogue, catalogues_checksum
from guildle.services.resources import Resources
from guildle.storage import installation

log = logging.getLogger(__name__)

# Raw JSON, since discord.py's AppCommand drops the handler field of an entry point.
Command = dict[str, Any]

_FINGERPRINT = "synced_commands"
_ENTRY_POINT = 4  # the command that Discord creates when Activities are switched on
_COMPARED = ("type", "name", "description", "required", "value", "min_value", "max_value")


async def sync_if_changed(tree: app_commands.CommandTree[Any], resources: Resources) -> None:
    application = tree.client.application
    ours = [command.to_dict(tree) for command in _installable(tree, application)]
    known = await installation.get(resources.db, _FINGERPRINT)
    registered = await registered_commands(tree.client)
    mentions.remember(registered)
    if known == _fingerprint(ours, registered) and are_current(ours, registered):
        return
    try:
        synced = await replace_commands(tree.client, await commands_for(tree, application), registered)
    except discord.HTTPException as error:
        if not _without_entry_point(registered):
            raise
        log.error("Discord did not take the new slash commands, so the earlier ones stay: %s", error)
        return
    mentions.remember(synced)
    async with resources.transaction() as tx:
        await installation.put(tx, _FINGERPRINT, _fingerprint(ours, synced))
    log.info("Sent the slash commands to Discord")


async def commands_for(tree: app_commands.CommandTree[Any], application: discord.AppInfo) -> list[Command]:
    assert tree.translator, "set when the commands are loaded"
    commands = [
        await command.get_translated_payload(tree, tree.translator)
        for command in _installable(tree, application)
    ]
    catalogue.cache_clear()  # only those that somebody speaks stay in memory
    return commands


async def registered_commands(client: discord.Client) -> list[Command]:
    found: list[Command] = await client.http.request(
        _route("GET", client), params={"with_localizations": "true"}
    )
    return found


async def replace_commands(
    client: discord.Client, ours: Sequence[Command], registered: Sequence[Command]
) -> list[Command]:
    """Discord refuses a list that leaves out the entry point, so that goes back as it came."""
    kept = [command for command in registered if command.get("type") == _ENTRY_POINT]
    synced: list[Command] = await client.http.request(_route("PUT", client), json=[*ours, *kept])
    return synced


def are_current(ours: Sequence[Command], registered: Sequence[Command]) -> bool:
    theirs = _without_entry_point(registered)
    return sorted(map(_outline, ours)) == sorted(map(_outline, theirs))


def _installable(
    tree: app_commands.CommandTree[Any], application: discord.AppInfo
) -> Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu]:
    """Discord rejects commands that ask for a kind of install which the Developer Portal has off."""
    guild, user = bool(application.guild_integration_config), bool(application.user_integration_config)
    if guild != user:
        tree.allowed_installs = app_commands.AppInstallationType(guild=guild, user=user)
        tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user
        )
    if user and not guild:
        return [
            each for each in tree.get_commands() if not each.allowed_installs or each.allowed_installs.user
        ]
    return tree.get_commands()


def _outline(part: Command) -> str:
    """The fields of a command that a player would notice. Discord's copy differs from ours in the rest."""
    fields = [part.get(key) or None for key in _COMPARED]
    children = [_outline(child) for key in ("options", "choices") for child in part.get(key) or []]
    return f"{fields} {sorted(part.get('integration_types') or [])} ({', '.join(children)})"


def _route(method: str, client: discord.Client) -> Route:
    return Route(method, "/applications/{application_id}/commands", application_id=client.application_id)


def _without_entry_point(commands: Sequence[Command]) -> list[Command]:
    return [command for command in commands if command.get("type") != _ENTRY_POINT]


def _fingerprint(ours: Sequence[Command], registered: Sequence[Command]) -> str:
    """Covers Discord's ids too, so that another token, or commands deleted there, count as a change."""
    state = [
        ours,
        catalogues_checksum(),
        sorted(int(command["id"]) for command in _without_entry_point(registered)),
    ]
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
