"""Telling Discord about the commands, but only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

from discord import app_commands

from guildle.services.context import Context
from guildle.storage import installation

log = logging.getLogger(__name__)

_FINGERPRINT = "synced_commands"


async def sync_if_changed(tree: app_commands.CommandTree[Any], context: Context) -> None:
    known = await installation.get(context.database.reader, _FINGERPRINT)
    if known == _fingerprint(tree, await tree.fetch_commands()):
        return
    synced = await tree.sync()
    async with context.database.transaction() as tx:
        await installation.put(tx, _FINGERPRINT, _fingerprint(tree, synced))
    log.info("Sent the slash commands to Discord")


def _fingerprint(tree: app_commands.CommandTree[Any], remote: Sequence[app_commands.AppCommand]) -> str:
    """Covers Discord's ids too, so that another token, or commands deleted there, count as a change."""
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    state = [ours, sorted(command.id for command in remote)]
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
