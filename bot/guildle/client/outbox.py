"""Keeping the bot's channel posts up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

import discord

from guildle.client.messages import drawn
from guildle.client.poster import ChannelPoster, Unreachable
from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Failure
from guildle.people.access import Blocked, Obstacle
from guildle.render.cards import Card
from guildle.render.i18n import speaking
from guildle.services.resources import Resources
from guildle.storage import posts, servers
from guildle.storage.engine.database import StorageError, Transaction
from guildle.storage.posts import Content, Draft, Post, PostKind

log = logging.getLogger(__name__)

RETRY = MINUTE
OLD_EDIT_GAP = 15  # seconds; Discord rations edits of messages that are over an hour old
_DRAFTED_AT_ONCE = 2  # so that a hundred recaps leave the workers free for hints


@dataclass(frozen=True)
class PostType(Generic[Content]):
    """What a cog tells the outbox about one kind of post."""

    draft: Callable[[Resources, Post], Awaitable[Draft[Content]]]
    render: Callable[[Content], Card]
    #: For a game's post: ends the game, by its id, when the post is deleted or cannot be made.
    end_game: Callable[[Transaction, int, int], Awaitable[None]] | None = None
    on_refusal: Callable[[Post, Obstacle], Awaitable[None]] | None = None


class _Lane(NamedTuple):
    """Posts that take turns. A slow or failing lane holds up no other."""

    place: int  # a game's channel, or the server for its own posts
    old_edits: bool


class Outbox:
    def __init__(self, resources: Resources, poster: ChannelPoster) -> None:
        self.types: dict[PostKind, PostType[Any]] = {}
        self.old_edit_gap = OLD_EDIT_GAP
        self._resources = resources
        self._poster = poster
        self._busy: dict[_Lane, asyncio.Task[None]] = {}
        self._resting: dict[_Lane, int] = {}  # until when
        self._drafting = asyncio.Semaphore(_DRAFTED_AT_ONCE)

    async def start_due(self) -> int | None:
        """Set each idle lane's next post on its way, and return when there will be more to do."""
        now, taken, times = self._resources.now(), set(self._busy), []
        self._resting = {lane: until for lane, until in self._resting.items() if now < until}
        for post in await posts.outdated(self._resources.db):
            lane = _lane_of(post, now)
            if lane in taken or not self._poster.serves(post.server_id):
                continue
            if (due := max(_due_at(post), self._resting.get(lane, 0))) > now:
                times.append(due)
            else:
                taken.add(lane)
                self._busy[lane] = asyncio.create_task(self._serve(lane, post))
        return min(times, default=None)

    async def refresh_due(self) -> int | None:
        """Queue an edit of each post that was waiting for a time, as to show a word. Returns the next."""
        due = await posts.next_refresh_at(self._resources.db)
        if due and due <= self._resources.now():
            async with self._resources.transaction() as tx:
                await posts.refresh_due(tx, self._resources.now())
        return due

    async def post_now(self, server_id: int, kind: PostKind, subject: int) -> None:
        """For a person who is waiting. Raises ``Blocked`` if the post had to be given up."""
        try:
            post = await posts.get(self._resources.db, server_id, kind, subject)
            if post and post.attempted_at is None:
                await self._attempt(post)
        except (StorageError, Unreachable) as error:
            log.warning("The %s post in server %s will be tried again: %s", kind, server_id, error)
        finally:
            self._resources.wake(posts.JOB)

    async def messages_deleted(self, message_ids: Collection[int]) -> None:
        await self._let_go(*await posts.with_messages(self._resources.db, message_ids))

    async def channel_deleted(self, server_id: int, channel_id: int) -> None:
        await self._let_go(*await posts.in_channel(self._resources.db, server_id, channel_id))

    async def close(self) -> None:
        """Whatever is cut short is still in the database at the next start."""
        tasks = list(self._busy.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, lane: _Lane, post: Post) -> None:
        rest = RETRY
        try:
            try:
                await self._attempt(post)
            except Blocked as blocked:
                if post.message_id is None and (tell := self.types[post.kind].on_refusal):
                    await tell(post, blocked.obstacle)
            rest = self.old_edit_gap if lane.old_edits else 0
        except (Failure, Unreachable) as error:
            log.warning("The %s post in server %s will be tried again: %s", post.kind, post.server_id, error)
        except Exception:
            log.exception(
                "The %s post in server %s failed, and will be tried again", post.kind, post.server_id
            )
        finally:
            del self._busy[lane]
        self._resting[lane] = self._resources.now() + rest
        self._resources.wake(posts.JOB)

    async def _attempt(self, post: Post) -> None:
        """Deliver the post, and stop trying if it is blocked: refusals count towards a ban by Discord."""
        try:
            await self._deliver(post)
        except Blocked as blocked:
            if not post.kind.is_game:
                await self._pause(post, blocked.obstacle)
                log.warning("Posts in server %s are paused: %s", post.server_id, blocked)
            elif post.message_id:
                async with self._resources.transaction() as tx:
                    await posts.postpone(tx, post, self._resources.now() + HOUR)
            else:
                await self._let_go(post)
            raise

    async def _deliver(self, post: Post) -> None:
        if not (post.message_id or post.kind.is_game):
            server = await servers.get(self._resources.db, post.server_id)
            post = replace(post, series=self._resources.series_of(server))
        async with nullcontext() if post.kind.is_game else self._drafting:
            draft = await self.types[post.kind].draft(self._resources, post)
            post = replace(post, series=draft.series or post.series)
            card = None if draft.content is None else await self._render(post, draft.content)
        sent_id = None
        if card and post.message_id:
            if post.channel_id and not await self._poster.edit(post, card):
                await self._let_go(post)
        elif card and draft.channel_id:
            async with self._resources.transaction() as tx:
                if not await posts.claim(tx, post, draft.channel_id, self._resources.now()):
                    return
            sent_id = await self._poster.send(post, draft.channel_id, card)
        async with self._resources.transaction() as tx:
            await posts.record(tx, post, draft, sent_id)

    async def _render(self, post: Post, content: object) -> Card:
        with speaking(post.series.language):
            return await drawn(self.types[post.kind].render(content), self._resources.workers, post.server_id)

    async def _pause(self, post: Post, obstacle: Obstacle) -> None:
        """None of the server's own posts is tried until the obstacle has gone."""
        async with self._resources.transaction() as tx:
            server = await servers.lock(tx, post.server_id)
            if server.channel_id:
                await servers.save(tx, replace(server, paused=obstacle))
                await posts.release(tx, post)

    async def _let_go(self, *gone: Post) -> None:
        """A game ends with its post. Any other post just stays deleted."""
        for post in gone:
            async with self._resources.transaction() as tx:
                if end_game := self.types[post.kind].end_game:
                    await end_game(tx, post.subject, self._resources.now())
                    await posts.retire(tx, post)
                elif post.message_id:
                    await posts.detach(tx, post)


def _lane_of(post: Post, now: int) -> _Lane:
    old = bool(post.message_id and now - discord.utils.snowflake_time(post.message_id).timestamp() > HOUR)
    return _Lane(post.channel_id or 0 if post.kind.is_game else post.server_id, old)


def _due_at(post: Post) -> int:
    """A claimed post waits a minute, as another process or a command's reply may be sending it now."""
    claimed = post.attempted_at if post.message_id is None else None
    return max(post.blocked_until, claimed + RETRY if claimed else 0)
