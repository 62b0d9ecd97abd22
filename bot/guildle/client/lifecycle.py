"""Running the bot from log-in to a clean stop."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import replace
from zoneinfo import ZoneInfo

import aiohttp
import discord
from discord.ext import commands

from guildle.client.bot import GuildleBot
from guildle.client.channels import invite_link
from guildle.config import Config, ConfigError, TokenRejected
from guildle.game.errors import Failure
from guildle.services.resources import Resources
from guildle.services.workers import Start, Workers, worker_processes
from guildle.storage.engine.maintenance import open_database

log = logging.getLogger(__name__)

INTENT_OFF = "READ_MESSAGES is on, but Discord has not allowed it."
ENABLE_INTENT = (
    "In the Developer Portal, open this application's Bot page and, under Privileged Gateway Intents, "
    "switch on Message Content Intent."
)
_REPLY_GRACE = 5.0
_BAD_TOKEN, _BAD_SHARDS, _OUTDATED = 4004, (4010, 4011), (4012, 4013)  # the gateway's close codes
_TOKEN_REJECTED = (
    "Discord rejected DISCORD_TOKEN. Put a new one in .env (Developer Portal, Bot, Reset Token)."
)

Preflight = Callable[[Config, discord.Client], Awaitable[None]]

# Guildle has no voice, so these warnings would only worry an operator.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class IntentMissing(Exception):
    """Discord does not let the bot read messages, although ``READ_MESSAGES`` asks for it."""


@asynccontextmanager
async def open_resources(
    database_url: str, zone: ZoneInfo, executor: Start = worker_processes, *, create: bool = True
) -> AsyncIterator[Resources]:
    async with open_database(database_url, create=create) as database:
        with closing(Workers(executor)) as workers:
            yield Resources(database, workers, zone, lambda: discord.utils.utcnow())


@asynccontextmanager
async def stop_signal() -> AsyncIterator[asyncio.Event]:
    """Set by SIGTERM or Ctrl-C. Cancelling a task instead can be swallowed while it is connecting."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    numbers = signal.SIGINT, signal.SIGTERM
    previous = [signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set)) for number in numbers]
    try:
        yield stop
    finally:
        for number, handler in zip(numbers, previous, strict=True):
            signal.signal(number, handler)


async def serve(config: Config, token: str, say: Callable[[str], None], preflight: Preflight) -> None:
    """Run until told to stop. ``preflight`` may refuse, before the gateway is opened."""
    try:
        await _serve(config, token, say, preflight)
    except IntentMissing:  # at the start, or because Discord has since taken it away
        log.warning(
            "%s The game goes on, but results pasted in a channel are not counted unprompted. "
            "%s Then start the bot again.",
            INTENT_OFF,
            ENABLE_INTENT,
        )
        await _serve(replace(config, read_messages=False), token, say, preflight)


async def _serve(config: Config, token: str, say: Callable[[str], None], preflight: Preflight) -> None:
    async with (
        stop_signal() as stop,
        open_resources(config.database_url, config.timezone) as resources,
        GuildleBot(
            replace(resources, backups_kept=config.backups_kept, default_language=config.word_language),
            read_messages=config.read_messages,
            shard_count=config.shard_count,
            shard_ids=config.shard_ids,
        ) as bot,
    ):
        running = asyncio.create_task(_run(bot, token, say, lambda: preflight(config, bot)))
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if running.done():
            running.result()
            return
        await bot.finish_replies(_REPLY_GRACE)
        await bot.close()
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
        say("Stopped.")


async def _run(
    bot: GuildleBot, token: str, say: Callable[[str], None], preflight: Callable[[], Awaitable[None]]
) -> None:
    with explaining_discord():
        await bot.login(token)
        await preflight()
        say(f"Connected as {bot.user}. Add the bot to a server with this link:\n{invite_link(bot)}")
        say("Then type /wordle guess there. The bot answers only while this runs; Ctrl-C stops it.")
        await bot.connect()


@contextmanager
def explaining_discord() -> Iterator[None]:
    """Turns the library's errors into ours. Those that a restart cannot cure count as wrong settings."""
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejected(_TOKEN_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise IntentMissing from None
    except commands.ExtensionError:
        raise
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        raise Failure(
            f"Discord answered with an error. Try again later. ({error.__cause__ or error})"
        ) from error
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        code = error.code if isinstance(error, discord.ConnectionClosed) else None
        if code == _BAD_TOKEN:
            raise TokenRejected(_TOKEN_REJECTED) from None
        if code in _BAD_SHARDS:
            raise ConfigError("Discord refused SHARD_COUNT. Raise it, or leave it unset.") from None
        if code in _OUTDATED:
            raise ConfigError(f"Discord no longer accepts this version ({code}). Upgrade Guildle.") from None
        # A clock that is months out makes Discord's certificate look invalid.
        raise Failure(
            f"Cannot connect to Discord. Check this machine's network and clock. ({error})"
        ) from error
