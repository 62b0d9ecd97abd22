"""The one place where a failure becomes a message."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from math import ceil

import discord
from discord import app_commands

from guildle.client.floods import too_soon
from guildle.client.messages import message_fields
from guildle.client.reply import CONNECTION_ERRORS, Answer, Ephemeral, Reply, Visibility
from guildle.game.errors import Refusal
from guildle.people.access import Blocked
from guildle.render.cards import Card, Tone, refusal_card
from guildle.render.i18n import _
from guildle.render.obstacles import blocked_card
from guildle.render.text import sentences
from guildle.services.workers import Workers
from guildle.storage.engine.database import StorageError, retrying_deadlocks

log = logging.getLogger(__name__)

UNDELIVERABLE = (discord.HTTPException, *CONNECTION_ERRORS)
_MALFORMED = 50006, 50035
_LAST_WORD_SECONDS = 2


#: One answer, or a series in which each replaces the last.
Answers = Answer | AsyncIterator[Answer]
Work = Callable[[], Awaitable[Answers]]


def aside(refusal: Refusal) -> Ephemeral:
    return Ephemeral(refusal_card(refusal))


def outdated() -> Refusal:
    return Refusal("That is from another version of this bot. Reload Discord and try the command again.")


async def then(answer: Answer, afterwards: Callable[[], Awaitable[None]]) -> AsyncIterator[Answer]:
    """Answer first and do the bookkeeping afterwards. If the database then fails, that is only logged."""
    yield answer
    try:
        await afterwards()
    except StorageError as error:
        log_failure(error)


async def respond(reply: Reply, work: Work) -> None:
    """Do the work and answer with its result, or with why there is none."""
    try:
        answers = await _attempt(work)
        if isinstance(answers, AsyncIterator):
            async for answer in _explained(answers):
                await _deliver(reply, answer)
        else:
            await _deliver(reply, answers)
    except asyncio.CancelledError:  # the bot is stopping, and can wait no longer
        with suppress(*UNDELIVERABLE):
            async with asyncio.timeout(_LAST_WORD_SECONDS):
                await reply.tell_privately(
                    explain(Refusal("I am restarting. Your games are safe; try again in a minute."))
                )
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
            await reply.tell_privately(explain(error))


async def _attempt(work: Work) -> Answers:
    try:
        return await retrying_deadlocks(work)
    except Exception as error:
        return Ephemeral(explain(error))


async def _explained(series: AsyncIterator[Answer]) -> AsyncIterator[Answer]:
    """The same answers, with an explanation as the last one if the series fails."""
    try:
        async for answer in series:
            yield answer
    except Exception as error:
        yield Ephemeral(explain(error))


def explain(error: Exception) -> Card:
    """What to tell the player. Anything but a refusal is logged, under an id that they see too."""
    if isinstance(error, Blocked):
        return blocked_card(error.obstacle)
    if refusal := _refusal_in(error):
        return refusal_card(refusal)
    cause = (
        _("I cannot use my database just now.")
        if isinstance(error, StorageError)
        else _("Something went wrong on my side.")
    )
    advice = _(
        "Your earlier guesses are safe; please try again in a moment. (Error {id})", id=log_failure(error)
    )
    return Card(sentences("⚠️", cause, advice), tone=Tone.WARNING)


async def answer_command_error(interaction: discord.Interaction, error: Exception, workers: Workers) -> None:
    """For what goes wrong before our handlers are reached, and for ordinary discord.py commands."""
    cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
    if not interaction.response.is_done():
        await _deliver(Reply(interaction, Visibility.EPHEMERAL, workers), explain(cause))
    elif not isinstance(cause, app_commands.CheckFailure):  # a failed check has been answered already
        with suppress(*UNDELIVERABLE):
            await interaction.followup.send(**message_fields(explain(cause)), ephemeral=True)


def _refusal_in(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return outdated()
        case app_commands.TransformerError():
            return Refusal("I cannot see that member in this server.")
        case app_commands.CommandOnCooldown():
            return too_soon(ceil(error.retry_after))
        case app_commands.BotMissingPermissions():
            return Refusal("I lack a permission that this command needs here.")
        case app_commands.CheckFailure():
            return Refusal("You cannot use that command here.")
    return None


def log_failure(error: BaseException | None) -> str:
    """Returns the id that it is logged under. A database's trouble needs no traceback."""
    failure = secrets.token_hex(4)
    if isinstance(error, StorageError):
        log.error("Failure %s: %s", failure, error)
    else:
        log.error("Failure %s", failure, exc_info=error)
    return failure
