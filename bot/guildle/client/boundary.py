"""The one place where a failure becomes a message."""

import logging
import secrets
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from guildle.client.reply import Answer, Reply, Shown
from guildle.game.errors import Refusal
from guildle.render.cards import Card, warning
from guildle.storage.database import StorageError

log = logging.getLogger(__name__)

UNDELIVERABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
_MALFORMED = 50006, 50035


async def respond(
    interaction: discord.Interaction, shown: Shown, work: Callable[[], Awaitable[Answer]]
) -> None:
    """Do the work and answer with its result, or with why there is none."""
    reply = Reply(interaction, shown)
    try:
        try:
            answer = await work()
        except Exception as error:
            await reply.refuse(explain(error))
        else:
            await reply.send(answer)
    except UNDELIVERABLE as error:
        if getattr(error, "code", None) in _MALFORMED:
            await reply.refuse(explain(error))
        else:  # whatever was played is already saved, and /wordle play shows it
            log.warning("Could not answer interaction %s: %s", interaction.id, error)


def explain(error: Exception) -> Card:
    """What to tell the player. Anything but a refusal is logged, under an id that they see too."""
    if isinstance(error, Refusal):
        return warning(str(error))
    failure = secrets.token_hex(4)
    if isinstance(error, StorageError):
        log.error("Failure %s: %s", failure, error)
        cause = "I cannot use my database just now."
    else:
        log.error("Failure %s", failure, exc_info=error)
        cause = "Something went wrong on my side."
    return warning(f"{cause} Your earlier guesses are safe; please try again in a moment. (Error {failure})")
