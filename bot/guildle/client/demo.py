"""The real bot in simcord's local chat page, with a database of its own."""

import asyncio
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import discord
import simcord

from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources, stop_signal
from guildle.game.errors import Refusal

_MEMBERS = ("Admin", "Ada", "Ben", "Cleo")
_WELCOME = (
    "Type `/wordle guess` below to play, or `/wordle help`; the arrow sends a command without its options. "
    "Change **Viewing as** to play as someone else, or to Admin for `/wordle-admin`."
)


async def run_demo(port: int | None, say: Callable[[str], None]) -> None:
    say("Starting the demo...")
    with tempfile.TemporaryDirectory(prefix="guildle-demo-") as folder:
        # simcord follows the bot's work into threads, but not into another process.
        async with (
            stop_signal() as stop,
            open_resources(str(Path(folder, "demo.db")), ZoneInfo("UTC"), ThreadPoolExecutor) as resources,
        ):
            bot = GuildleBot(
                replace(resources, clock=lambda: datetime.now(UTC)), read_messages=True, shard_count=1
            )
            env = simcord.Env(bot, check_errors=False, settle_timeout=30)
            # Before the bot starts, or each of its timers would run from simcord's first day to today.
            env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
            await env.start()
            with env.time_context():
                try:
                    await _show(env, port, say, stop)
                finally:
                    await env.shutdown()


async def _show(env: simcord.Env, port: int | None, say: Callable[[str], None], stop: asyncio.Event) -> None:
    env.backend.bot_user.name = "Guildle"
    server = env.create_guild("Guildle demo")
    channel = server.create_text_channel("wordle")
    admins = server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin, *others = (
        server.add_member(env.create_user(name), roles=[admins] if name == "Admin" else [])
        for name in _MEMBERS
    )
    await admin.send(channel, _WELCOME)
    try:
        async with env.preview(channel, viewers=[*others, admin], layout="channel", port=port) as page:
            say(f"The demo is at {page.url}\nNothing is kept. Press Ctrl-C to stop.")
            await stop.wait()
    except (simcord.SetupError, OSError) as error:
        raise Refusal(f"Cannot serve the demo: {error}") from error
