"""Keeping the bot's channel posts up to date. The sending itself is the client's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import replace
from typing import Protocol

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.services import challenges, coop, recaps
from guildle.services.context import Context
from guildle.services.drafts import Draft
from guildle.storage import posts, servers
from guildle.storage.database import StorageError
from guildle.storage.posts import Post, PostKind

log = logging.getLogger(__name__)

RETRY = MINUTE
_AT_ONCE = 8
_DRAFTERS: dict[PostKind, Callable[[Context, Post], Awaitable[Draft | None]]] = {
    PostKind.DAY: recaps.draft,
    PostKind.RECAP: recaps.draft,
    PostKind.CHALLENGE: challenges.draft,
    PostKind.COOP: coop.draft,
}
_ENDERS = {PostKind.CHALLENGE: challenges.cancel, PostKind.COOP: coop.abandon}


class Blocked(Exception):
    """The bot cannot post in that channel until someone mends it. The message says why."""


class Unreachable(Exception):
    """Discord did not answer properly this time."""


class Courier(Protocol):
    def serves(self, server_id: int) -> bool:
        """Whether this process is connected to the server."""

    async def send(self, post: Post, channel_id: int, card: Card) -> int:
        """Post the card unless an earlier attempt already has, and return the message's id."""

    async def edit(self, post: Post, card: Card) -> bool:
        """False if the message has been deleted."""


async def deliver_all(context: Context, courier: Courier) -> int | None:
    """Do all that is due, and return when there will be more. One server's trouble stops no other."""
    db, now = context.database.reader, context.now()
    done = [
        await _guarded(recaps.queue_if_due(context, server_id), f"recap in server {server_id}")
        for server_id in filter(courier.serves, await servers.due_for_recap(db, now))
    ]
    times = [await challenges.close_due(context), await coop.expire_due(context)]
    turns = asyncio.Semaphore(_AT_ONCE)

    async def attempt(post: Post) -> bool:
        async with turns:
            return await _guarded(
                _attempt(context, courier, post), f"{post.kind} post in server {post.server_id}"
            )

    done += await asyncio.gather(
        *(attempt(post) for post in await posts.outdated(db, now) if courier.serves(post.server_id))
    )
    times += [await servers.next_recap_at(db, now), None if all(done) else now + RETRY]
    return min(filter(None, times), default=None)


async def _guarded(work: Awaitable[bool], subject: str) -> bool:
    """False if the work should be tried again soon."""
    try:
        return await work
    except (Refusal, StorageError, Unreachable) as error:
        log.warning("The %s will be tried again: %s", subject, error)
    except Exception:
        log.exception("The %s failed, and will be tried again", subject)
    return False


async def _attempt(context: Context, courier: Courier, post: Post) -> bool:
    try:
        return await _deliver(context, courier, post)
    except Blocked as blocked:
        await _give_way(context, post, str(blocked))
        return True


async def _deliver(context: Context, courier: Courier, post: Post) -> bool:
    now = context.now()
    if post.message_id is None and now < (post.attempted_at or 0) + RETRY:
        return False  # it may be on its way this moment, from another process or as a reply
    draft = await _DRAFTERS[post.kind](context, post)
    if draft is None:
        return True
    message_id = None
    if draft.card and post.message_id:
        if post.channel_id and not await courier.edit(post, draft.card):
            await posts_deleted(context, [post])
    elif draft.card and draft.channel_id:
        async with context.database.transaction() as tx:
            if not await posts.claim(tx, post, draft.channel_id, now):
                return False
        message_id = await courier.send(post, draft.channel_id, draft.card)
    async with context.database.transaction() as tx:
        if message_id and post.kind is PostKind.RECAP:
            await recaps.note_announced(tx, post.server_id)
        await (posts.retire(tx, post) if draft.final else posts.mark_shown(tx, post, message_id))
    return True


async def _give_way(context: Context, post: Post, reason: str) -> None:
    """Every refused request counts towards Discord banning the bot's address, so stop trying."""
    if post.kind.is_game and post.message_id is None:
        await posts_deleted(context, [post])
        return
    async with context.database.transaction() as tx:
        server = await servers.lock(tx, post.server_id)
        if post.kind.is_game:
            await posts.postpone(tx, post, context.now() + HOUR)
        elif server.channel_id:
            log.warning("Posts in server %s are paused: %s", server.id, reason)
            await servers.save(tx, replace(server, paused=reason))
            await posts.release(tx, post)


async def messages_deleted(context: Context, message_ids: Collection[int]) -> None:
    await posts_deleted(context, await posts.with_messages(context.database.reader, message_ids))


async def channel_deleted(context: Context, server_id: int, channel_id: int) -> None:
    await posts_deleted(context, await posts.in_channel(context.database.reader, server_id, channel_id))


async def posts_deleted(context: Context, deleted: Sequence[Post]) -> None:
    """A challenge or co-op game ends with its post. A day's post just stays deleted."""
    for post in deleted:
        async with context.database.transaction() as tx:
            if end := _ENDERS.get(post.kind):
                await end(tx, post.subject, context.now())
                await posts.retire(tx, post)
            elif post.message_id:
                await posts.detach(tx, post)
