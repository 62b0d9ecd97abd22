"""The one place where a failure becomes a message."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

import discord

from guildle.client.reply import CONNECTION_ERRORS, Answer, Ephemeral, Reply, Visibility
from guildle.features.setup.render import blocked_card
from guildle.game.access import Blocked
from guildle.game.errors import Refusal
from guildle.render.cards import Card, warning
from guildle.storage.engine.database import StorageError

log = logging.getLogger(__name__)

UNDELIVERABLE = (discord.HTTPException, *CONNECTION_ERRORS)
_MALFORMED = 50006, 50035
_LAST_WORD_SECONDS = 2


#: One answer, or a series in which each replaces the last.
Answers = Answer | AsyncIterator[Card]


async def respond(
    interaction: discord.Interaction, visibility: Visibility, work: Callable[[], Awaitable[Answers]]
) -> None:
    """Do the work and answer with its result, or with why there is none."""
    reply = Reply(interaction, visibility)
    try:
        async for answer in _answers(work):
            await _deliver(reply, answer)
    except asyncio.CancelledError:  # the bot is stopping, and can wait no longer
        with suppress(*UNDELIVERABLE):
            async with asyncio.timeout(_LAST_WORD_SECONDS):
                await reply.refuse(warning("I am restarting. Your games are safe; try again in a minute."))
        raise


async def _deliver(reply: Reply, answer: Answer) -> None:
    try:
        try:
            await reply.send(answer)
        except CONNECTION_ERRORS:  # discord.py does not retry a dropped connection on Linux
            await reply.send(answer)
    except Exception as error:
        if isinstance(error, UNDELIVERABLE) and getattr(error, "code", None) not in _MALFORMED:
            # Whatever was played is already saved, and /wordle play shows it.
            log.warning("Could not answer an interaction: %s", error)
        else:
            await reply.refuse(explain(error))


async def _answers(work: Callable[[], Awaitable[Answers]]) -> AsyncIterator[Answer]:
    try:
        answers = await work()
        if isinstance(answers, AsyncIterator):
            async for answer in answers:
                yield answer
        else:
            yield answers
    except Exception as error:
        yield Ephemeral(explain(error))


def explain(error: Exception) -> Card:
    """What to tell the player. Anything but a refusal is logged, under an id that they see too."""
    if isinstance(error, Refusal):
        return warning(str(error))
    if isinstance(error, Blocked):
        return blocked_card(error.obstacle)
    failure = log_failure(error)
    cause = (
        "I cannot use my database just now."
        if isinstance(error, StorageError)
        else "Something went wrong on my side."
    )
    return warning(f"{cause} Your earlier guesses are safe; please try again in a moment. (Error {failure})")


def log_failure(error: BaseException | None) -> str:
    """Returns the id that it is logged under. A database's trouble needs no traceback."""
    failure = secrets.token_hex(4)
    if isinstance(error, StorageError):
        log.error("Failure %s: %s", failure, error)
    else:
        log.error("Failure %s", failure, exc_info=error)
    return failure
