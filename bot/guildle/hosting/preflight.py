"""Refusing to open the gateway when that could only waste a log-in.

Discord resets a token that has used up its log-ins for the day, which a restart loop soon does.
"""

import logging
import math

import discord

from guildle.client.lifecycle import IntentMissing
from guildle.config import Config, ConfigError
from guildle.game.errors import Failure
from guildle.hosting import application

log = logging.getLogger(__name__)

_SERVERS_A_SHARD = 2500
_SPARE_LOG_INS = 20  # for the reconnections of a bot that does get started


async def before_connecting(config: Config, client: discord.Client) -> None:
    app = client.application
    assert app, "known once logged in"
    if application.intent_change(app, config.read_messages):
        raise IntentMissing
    await check_log_ins(config, client)
    faults = [change.fault for change in application.changes_needed(app, config.read_messages)]
    if app.bot_require_code_grant:
        faults.append(application.CODE_GRANT)
    if faults:
        log.warning("%s To mend this, run: guildle doctor --fix", " ".join(faults))


async def check_log_ins(config: Config, client: discord.Client) -> int:
    """Returns how many are left today."""
    assert client.application, "known once logged in"
    recommended, _, limit = await client.http.get_bot_gateway()
    servers = client.application.approximate_guild_count
    if config.shard_count and servers > config.shard_count * _SERVERS_A_SHARD:
        raise ConfigError(
            f"SHARD_COUNT is {config.shard_count}, too few for {servers:,} servers. Set it to {recommended}."
        )
    needed = len(config.shard_ids or range(config.shard_count or recommended))
    if needed + _SPARE_LOG_INS > limit["total"]:
        raise ConfigError(
            f"SHARD_COUNT needs more log-ins than Discord allows in a day. Set it to {recommended}."
        )
    if needed + _SPARE_LOG_INS > limit["remaining"]:
        raise Failure(
            f"Only {limit['remaining']} of today's {limit['total']:,} log-ins are left, and Discord resets "
            "the token when they run out. Look in the log for what keeps restarting the bot, and start it "
            f"again in {math.ceil(limit['reset_after'] / 60_000)} min."
        )
    return limit["remaining"]
