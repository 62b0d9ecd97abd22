"""Reading members' messages."""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from guildle.client.channels import access_to, can_read_history
from guildle.client.errors import UNDELIVERABLE
from guildle.client.messages import title_of
from guildle.features.pasted.backfill import History
from guildle.features.pasted.intake import Posted
from guildle.game.errors import Refusal
from guildle.people.access import Blocked, Trouble


def posted(message: discord.Message) -> Posted:
    author = message.author
    ours = message.guild is not None and author == message.guild.me
    forward = next(iter(message.message_snapshots), None)
    found = Posted(
        id=message.id,
        at=int(message.created_at.timestamp()),
        author_id=author.id,
        author_name=author.display_name,
        text=title_of(message) or "" if ours else _text(forward or message),
        by_bot=author.bot or message.webhook_id is not None,
        mentioned={user.id: user.display_name for user in message.mentions},
        forwarded=forward is not None,
    )
    if message.interaction_metadata and not message.content:
        player = message.interaction_metadata.user
        return found.prompted_by(player.id, player.display_name)
    return found


def _text(message: discord.Message | discord.MessageSnapshot) -> str:
    return message.content or "\n".join(_displayed(message.components))


def _displayed(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        elif isinstance(component, discord.Container | discord.SectionComponent):
            yield from _displayed(component.children)


def allows_content(flags: discord.ApplicationFlags) -> bool:
    """Whether the application has the Message Content intent, by Discord's review or by its own switch."""
    return flags.gateway_message_content or flags.gateway_message_content_limited


def readable_channel(client: discord.Client, server_id: int, channel_id: int) -> discord.TextChannel:
    obstacle = access_to(client, server_id, channel_id).obstacle
    if obstacle and obstacle.trouble in (Trouble.ABSENT, Trouble.OUTAGE):
        raise Blocked(obstacle)
    if not (client.intents.message_content or allows_content(client.application_flags)):
        raise Refusal(
            "Discord hides messages' text from me. Whoever hosts me can change that. "
            "In the Developer Portal, open this application's Bot page and, under Privileged Gateway "
            "Intents, switch on Message Content Intent."
        )
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("I can read only a server's text channels. Choose one with the channel option.")
    if not can_read_history(channel):
        raise Refusal("I need View Channel and Read Message History in that channel.")
    return channel


async def histories(channel: discord.TextChannel) -> AsyncIterator[History]:
    """The channel's own, and then those of its open threads and its archived public ones."""
    yield History(channel.id, partial(_messages_after, channel))
    open_threads = {thread.id: thread for thread in channel.threads}
    for thread in open_threads.values():
        yield History(thread.id, partial(_messages_after, thread))
    with _reading():
        async for thread in channel.archived_threads(limit=None):
            if thread.id not in open_threads:
                yield History(thread.id, partial(_messages_after, thread))


async def _messages_after(
    channel: discord.TextChannel | discord.Thread, message_id: int | None
) -> AsyncIterator[Posted]:
    """Oldest first. A thread that is deleted or closed to the bot is skipped, or it would stop every run."""
    skipped = (discord.NotFound, discord.Forbidden) if isinstance(channel, discord.Thread) else ()
    with _reading(), suppress(*skipped):
        async for message in channel.history(limit=None, after=discord.Object(message_id or 0)):
            yield posted(message)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except UNDELIVERABLE as error:
        raise Refusal("Discord stopped giving me the channel's history.") from error
