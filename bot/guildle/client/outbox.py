"""Keeping the bot's channel posts up to date. The sending itself is the client's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple, Protocol

from guildle.features.challenges import service as challenges
from guildle.features.coop import service as coop
from guildle.features.recap import service as recaps
from guildle.game.access import Blocked, Obstacle
from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.services.posts import Draft
from guildle.services.resources import Job, Resources
from guildle.storage import challenges as stored_challenges
from guildle.storage import posts, servers
from guildle.storage.engine.database import StorageError
from guildle.storage.posts import Post, PostKind

log = logging.getLogger(__name__)

RETRY = MINUTE
OLD_EDIT_GAP = 15  # seconds; Discord rations edits of messages that are over an hour old
_DRAFTED_AT_ONCE = 2  # so that a hundred recaps leave the workers free for hints
_DRAFTERS: dict[PostKind, Callable[[Resources, Post], Awaitable[Draft]]] = {
    PostKind.DAY: recaps.draft,
    PostKind.RECAP: recaps.draft,
    PostKind.CHALLENGE: challenges.draft,
    PostKind.COOP: coop.draft,
}
_ENDERS = {PostKind.CHALLENGE: challenges.cancel, PostKind.COOP: coop.abandon}


class Unreachable(Exception):
    """Discord did not take it this time, but may later."""


class Courier(Protocol):
    def serves(self, server_id: int) -> bool:
        """Whether this process is connected to the server."""

    def sent_at(self, message_id: int) -> int: ...

    async def send(self, post: Post, channel_id: int, card: Card) -> int:
        """Post the card unless an earlier attempt already has, and return the message's id."""

    async def edit(self, post: Post, card: Card) -> bool:
        """False if the message has been deleted."""

    async def tell_setter(self, setter_id: int, obstacle: Obstacle) -> None:
        """Say that their challenge could not be posted, if they can be reached."""


class _Lane(NamedTuple):
    """Posts that take turns. A slow or failing lane holds up no other."""

    place: int  # a game's channel, or the server for its own posts
    old_edits: bool


class Outbox:
    def __init__(self, resources: Resources, courier: Courier) -> None:
        self._resources = resources
        self._courier = courier
        self._busy: dict[_Lane, asyncio.Task[None]] = {}
        self._resting: dict[_Lane, int] = {}  # until when
        self._drafting = asyncio.Semaphore(_DRAFTED_AT_ONCE)

    async def start_due(self) -> int | None:
        """Set each idle lane's next post on its way, and return when there will be more to do."""
        resources = self._resources
        times = [await challenges.close_due(resources), await coop.expire_due(resources)]
        now, taken = resources.now(), set(self._busy)
        self._resting = {lane: until for lane, until in self._resting.items() if now < until <= now + RETRY}
        for post in await posts.outdated(resources.database.reader):
            lane = self._lane_of(post, now)
            if lane in taken or not self._courier.serves(post.server_id):
                continue
            if (due := max(_due_at(post), self._resting.get(lane, 0))) > now:
                times.append(due)
            else:
                taken.add(lane)
                self._busy[lane] = asyncio.create_task(self._serve(lane, post))
        return min(filter(None, times), default=None)

    async def post_challenge(self, server_id: int, challenge_id: int) -> None:
        """At once, since its setter is waiting. Raises ``Blocked`` if it had to be cancelled."""
        try:
            post = await posts.get(
                self._resources.database.reader, server_id, PostKind.CHALLENGE, challenge_id
            )
            if post and post.attempted_at is None:
                await self._attempt(post)
        except (StorageError, Unreachable) as error:
            log.warning("A challenge in server %s will be tried again: %s", server_id, error)
        finally:
            self._resources.wake(Job.POSTS)

    async def close(self) -> None:
        """Whatever is cut short is still in the database at the next start."""
        tasks = list(self._busy.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _lane_of(self, post: Post, now: int) -> _Lane:
        old = post.message_id is not None and now - self._courier.sent_at(post.message_id) > HOUR
        return _Lane(post.channel_id or 0 if post.kind.is_game else post.server_id, old)

    async def _serve(self, lane: _Lane, post: Post) -> None:
        rest = RETRY
        try:
            try:
                await self._attempt(post)
            except Blocked as blocked:
                await self._tell_setter(post, blocked.obstacle)
            rest = OLD_EDIT_GAP if lane.old_edits else 0
        except (Refusal, StorageError, Unreachable) as error:
            log.warning("The %s post in server %s will be tried again: %s", post.kind, post.server_id, error)
        except Exception:
            log.exception(
                "The %s post in server %s failed, and will be tried again", post.kind, post.server_id
            )
        finally:
            del self._busy[lane]
        self._resting[lane] = self._resources.now() + rest
        self._resources.wake(Job.POSTS)

    async def _attempt(self, post: Post) -> None:
        try:
            await self._deliver(post)
        except Blocked as blocked:
            await _give_way(self._resources, post, blocked)
            raise

    async def _deliver(self, post: Post) -> None:
        resources = self._resources
        async with nullcontext() if post.kind.is_game else self._drafting:
            draft = await _DRAFTERS[post.kind](resources, post)
        message_id = None
        if draft.card and post.message_id:
            if post.channel_id and not await self._courier.edit(post, draft.card):
                await posts_deleted(resources, [post])
        elif draft.card and draft.channel_id:
            async with resources.transaction() as tx:
                if not await posts.claim(tx, post, draft.channel_id, resources.now()):
                    return
            message_id = await self._courier.send(post, draft.channel_id, draft.card)
        async with resources.transaction() as tx:
            if message_id and post.kind is PostKind.RECAP:
                await recaps.note_announced(tx, post.server_id)
            if draft.not_before:
                await posts.postpone(tx, post, draft.not_before)
            else:
                await (posts.retire(tx, post) if draft.final else posts.mark_shown(tx, post, message_id))

    async def _tell_setter(self, post: Post, obstacle: Obstacle) -> None:
        if post.kind is PostKind.CHALLENGE and post.message_id is None:
            challenge = await stored_challenges.get(self._resources.database.reader, post.subject)
            if challenge and challenge.setter_id:
                await self._courier.tell_setter(challenge.setter_id, obstacle)


def _due_at(post: Post) -> int:
    """One that has been claimed may be on its way this moment, from another process or as a reply."""
    claimed = post.attempted_at if post.message_id is None else None
    return max(post.blocked_until, claimed + RETRY if claimed else 0)


async def _give_way(resources: Resources, post: Post, blocked: Blocked) -> None:
    """Every refused request counts towards Discord banning the bot's address, so stop trying."""
    if post.kind.is_game and post.message_id is None:
        await posts_deleted(resources, [post])
        return
    async with resources.transaction() as tx:
        server = await servers.lock(tx, post.server_id)
        if post.kind.is_game:
            await posts.postpone(tx, post, resources.now() + HOUR)
        elif server.channel_id:
            log.warning("Posts in server %s are paused: %s", server.id, blocked)
            await servers.save(tx, replace(server, paused=blocked.obstacle))
            await posts.release(tx, post)


async def messages_deleted(resources: Resources, message_ids: Collection[int]) -> None:
    await posts_deleted(resources, await posts.with_messages(resources.database.reader, message_ids))


async def channel_deleted(resources: Resources, server_id: int, channel_id: int) -> None:
    await posts_deleted(resources, await posts.in_channel(resources.database.reader, server_id, channel_id))


async def posts_deleted(resources: Resources, deleted: Sequence[Post]) -> None:
    """A challenge or co-op game ends with its post. A day's post just stays deleted."""
    for post in deleted:
        async with resources.transaction() as tx:
            if end := _ENDERS.get(post.kind):
                await end(tx, post.subject, resources.now())
                await posts.retire(tx, post)
            elif post.message_id:
                await posts.detach(tx, post)
