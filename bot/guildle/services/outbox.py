"""Keeping the bot's channel posts up to date. The sending itself is the client's."""

import asyncio
import logging
from dataclasses import replace
from typing import Protocol

from guildle.game.calendar import MINUTE, day_at
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.render.recap import day_card, recap_card
from guildle.services import recaps, scopes
from guildle.services.context import Context
from guildle.storage import posts, servers
from guildle.storage.posts import Post, PostKind
from guildle.storage.results import Scope

log = logging.getLogger(__name__)

RETRY = MINUTE
_AT_ONCE = 8


class Blocked(Exception):
    """The bot cannot post in that channel until someone mends it. The message says why."""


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
    for server_id in filter(courier.serves, await servers.due_for_recap(db, now)):
        await recaps.queue_if_due(context, server_id)
    turns = asyncio.Semaphore(_AT_ONCE)

    async def attempt(post: Post) -> bool:
        async with turns:
            return await _attempt(context, courier, post)

    done = await asyncio.gather(
        *(attempt(post) for post in await posts.outdated(db) if courier.serves(post.server_id))
    )
    times = [await servers.next_recap_at(db, now), None if all(done) else now + RETRY]
    return min(filter(None, times), default=None)


async def _attempt(context: Context, courier: Courier, post: Post) -> bool:
    """False if it should be tried again soon."""
    try:
        return await _deliver(context, courier, post)
    except Blocked as blocked:
        await _pause(context, post, str(blocked))
        return True
    except Refusal as busy:
        log.warning("The %s post in server %s must wait: %s", post.kind, post.server_id, busy)
    except Exception:
        log.exception("The %s post in server %s failed, and will be tried again", post.kind, post.server_id)
    return False


async def _deliver(context: Context, courier: Courier, post: Post) -> bool:
    now = context.now()
    scope = await scopes.of_server(context, post.server_id, now)
    server = scope.server
    if not server or server.paused or post.day > scope.last:
        return True  # it waits: for setup, or for a day that has begun only further east
    if post.message_id is None and now < (post.attempted_at or 0) + RETRY:
        return False  # another process may be sending it this moment
    card = await _card(context, scope, post) if server.channel_id else None
    message_id = None
    if card and post.message_id:
        await courier.edit(post, card)
    elif card and server.channel_id:
        async with context.database.transaction() as tx:
            if not await posts.claim(tx, post, server.channel_id, now):
                return False
        message_id = await courier.send(post, server.channel_id, card)
    async with context.database.transaction() as tx:
        if message_id and post.kind is PostKind.RECAP:
            await servers.save(
                tx, replace(await servers.lock(tx, server.id), announced_through=server.recapped_through)
            )
        await posts.mark_shown(tx, post, message_id)
    return True


async def _card(context: Context, scope: Scope, post: Post) -> Card | None:
    """None if there is nothing to post after all."""
    db = context.database.reader
    if post.kind is PostKind.RECAP:
        recap = await recaps.recap(db, scope, post.day)
        return await context.workers.run(recap_card, recap) if recap.results.standings else None
    results = await recaps.day_results(db, scope, post.day)
    worth_starting = results.standings and post.day == day_at(scope.now, scope.calendar.zone)
    return day_card(results) if post.message_id or worth_starting else None


async def _pause(context: Context, post: Post, reason: str) -> None:
    """Every refused request counts towards Discord banning the bot's address, so stop trying."""
    async with context.database.transaction() as tx:
        server = await servers.lock(tx, post.server_id)
        if post.message_id and post.channel_id != server.channel_id:  # in a channel that is no longer used
            await posts.mark_shown(tx, post, None)
        elif server.channel_id:
            log.warning("Posts in server %s are paused: %s", server.id, reason)
            await servers.save(tx, replace(server, paused=reason))
            await posts.release(tx, post)
