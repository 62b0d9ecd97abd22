"""Offering, at a terminal, to set the application up.

Each step has an event loop of its own, because Ctrl-C would not interrupt a question asked inside one.
"""

import asyncio
from collections.abc import Callable

import discord

from guildle.config import Config
from guildle.hosting import application
from guildle.hosting.application import Change
from guildle.storage import installation
from guildle.storage.engine.maintenance import open_database


def offer_set_up(
    config: Config, token: str, say: Callable[[str], None], confirm: Callable[[str], bool]
) -> None:
    app, changes = asyncio.run(_not_yet_declined(config, token))
    if not changes:
        return
    say(f"\nGuildle would like to change these settings of your Discord application, {app.name}:")
    for change in changes:
        for line in change.offer.splitlines():
            say(f"  - {line}")
    if not confirm("Make these changes?"):
        asyncio.run(_decline(config, app, changes))
        say("Nothing was changed, and you will not be asked again. To do it later: guildle doctor --fix")
    elif refusal := asyncio.run(_apply(token, changes)):
        say(f"Discord refused the changes ({refusal}). You can make them yourself:")
        for change in changes:
            say(f"  - {change.by_hand}")
    else:
        say("The application is set up.")


async def _not_yet_declined(config: Config, token: str) -> tuple[discord.AppInfo, list[Change]]:
    async with application.logged_in(token) as client:
        app = client.application
    assert app, "known once logged in"
    if not (changes := application.changes_needed(app, config.read_messages)):
        return app, []
    async with open_database(config.database_url) as database:
        return app, [c for c in changes if not await installation.get(database.reader, _key(app, c))]


async def _decline(config: Config, app: discord.AppInfo, changes: list[Change]) -> None:
    async with open_database(config.database_url) as database, database.transaction() as tx:
        for change in changes:
            await installation.put(tx, _key(app, change), "declined")


async def _apply(token: str, changes: list[Change]) -> discord.HTTPException | None:
    async with application.logged_in(token) as client:
        try:
            await application.apply(client, changes)
        except discord.HTTPException as refusal:
            return refusal
    return None


def _key(app: discord.AppInfo, change: Change) -> str:
    return f"set_up:{app.id}:{change.topic}"
