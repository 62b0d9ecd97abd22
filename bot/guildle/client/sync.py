"""Telling Discord about the commands, but only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from guildle.services.context import Context
from guildle.storage import installation

log = logging.getLogger(__name__)

_FINGERPRINT = "synced_commands"


async def sync_if_changed(tree: app_commands.CommandTree[Any], context: Context) -> None:
    _offer_only_supported_installs(tree)
    known = await installation.get(context.database.reader, _FINGERPRINT)
    registered = await tree.fetch_commands()
    if known == _fingerprint(tree, registered):
        return
    try:
        synced = await tree.sync()
    except discord.HTTPException as error:
        if not registered:
            raise
        log.error("Discord did not take the new slash commands, so the earlier ones stay: %s", error)
        return
    async with context.database.transaction() as tx:
        await installation.put(tx, _FINGERPRINT, _fingerprint(tree, synced))
    log.info("Sent the slash commands to Discord")


def _offer_only_supported_installs(tree: app_commands.CommandTree[Any]) -> None:
    """Discord rejects commands that ask for a kind of install which the Developer Portal has off."""
    application = tree.client.application
    if application.guild_integration_config and not application.user_integration_config:
        log.info("User Install is off in the Developer Portal, so the game works only where the bot is added")
        tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        )


def _fingerprint(tree: app_commands.CommandTree[Any], remote: Sequence[app_commands.AppCommand]) -> str:
    """Covers Discord's ids too, so that another token, or commands deleted there, count as a change."""
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    state = [ours, sorted(command.id for command in remote)]
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
