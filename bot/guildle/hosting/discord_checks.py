"""The doctor's checks of the application, all through Discord's REST API."""

import tempfile
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import discord

from guildle.client import sync
from guildle.client.bot import GuildleBot
from guildle.client.clock import SET_THE_CLOCK
from guildle.client.emojis import ApplicationEmojis
from guildle.client.lifecycle import open_resources
from guildle.config import checked_token
from guildle.config.env_file import ENV_FILE
from guildle.features.tiles.upload import take_stock, upload
from guildle.hosting import application, preflight
from guildle.hosting.application import Change
from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, fault, ok


async def token(exam: Examination) -> AsyncIterator[Finding]:
    if not exam.config.token:
        yield fault("There is none.", f"Run guildle, which asks for it, or set DISCORD_TOKEN in {ENV_FILE}.")
        return
    session = application.logged_in(
        checked_token(exam.config.token), read_messages=exam.config.read_messages, http_trace=exam.clock.trace
    )
    exam.logged_in_client = await exam.resources.enter_async_context(session)
    yield ok(f"Discord knows it as {exam.client.user}.")


async def clock(exam: Examination) -> AsyncIterator[Finding]:
    await exam.client.application_info()  # every answer carries the time
    if disagreement := exam.clock.disagreement():
        yield fault(disagreement, SET_THE_CLOCK)
    else:
        yield ok("It agrees with Discord's.")


async def logins(exam: Examination) -> AsyncIterator[Finding]:
    yield ok(f"Discord allows {await preflight.check_log_ins(exam.config, exam.client):,} more today.")


async def intents(exam: Examination) -> AsyncIterator[Finding]:
    if change := application.intent_change(await exam.client.application_info(), exam.config.read_messages):
        yield _mendable(exam.client, change)
    else:
        unneeded = "Message Content is not needed, as READ_MESSAGES is off."
        yield ok("Message Content is on." if exam.config.read_messages else unneeded)


async def installs(exam: Examination) -> AsyncIterator[Finding]:
    if change := application.install_change(await exam.client.application_info(), exam.config.read_messages):
        yield _mendable(exam.client, change)
    else:
        yield ok("The game can be added to a server or to an account.")


async def application_settings(exam: Examination) -> AsyncIterator[Finding]:
    app = await exam.client.application_info()
    if change := application.endpoint_change(app):
        yield _mendable(exam.client, change)
    if app.bot_require_code_grant:
        yield fault(application.CODE_GRANT, application.CODE_GRANT_REMEDY)
    elif not change:
        yield ok("Nothing keeps commands or invitations from the bot.")


async def commands(exam: Examination) -> AsyncIterator[Finding]:
    client = exam.client
    ours, registered = await _our_commands(exam), await sync.registered_commands(client)
    if sync.are_current(ours, registered):
        yield ok("Registered and current.")
    else:
        yield fault(
            "Discord's slash commands are missing or out of date.",
            "The bot sends them when it starts.",
            lambda: sync.replace_commands(client, ours, registered),
        )


async def tiles(exam: Examination) -> AsyncIterator[Finding]:
    emojis = ApplicationEmojis(exam.client)
    stock = await take_stock(emojis)
    stock.check_room()
    found = len(stock.markup)
    if stock.missing:
        yield fault(
            f"Discord has {found} of the {found + len(stock.missing)} letter tiles, so boards are plain.",
            "The bot uploads them while it runs, which may take some minutes.",
            lambda: upload(emojis, stock),
        )
    else:
        yield ok(f"Discord has all {found} letter tiles.")


async def _our_commands(exam: Examination) -> list[sync.Command]:
    """The cogs get a scratch database, since the real one may be at fault or in use."""
    app = await exam.client.application_info()
    with tempfile.TemporaryDirectory(prefix="guildle-doctor-") as folder:
        scratch = open_resources(str(Path(folder, "scratch.db")), exam.config.timezone, ThreadPoolExecutor)
        async with (
            scratch as resources,
            GuildleBot(resources, read_messages=exam.config.read_messages) as bot,
        ):
            await bot.load_commands()
            return await sync.commands_for(bot.tree, app)


def _mendable(client: discord.Client, change: Change) -> Finding:
    return fault(change.fault, change.by_hand, lambda: application.apply(client, [change]))
