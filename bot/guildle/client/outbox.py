"""Keeping the bot's channel posts up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

import discord

from guildle.client.poster import ChannelPoster, Unreachable
from guildle.game.access import Blocked, Obstacle
from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Refusal
from guildle.render.cards import Card
from guildle.render.i18n import in_this_language, speaking
from guildle.services import posts
from guildle.services.posts import Content, Draft
from guildle.services.resources import Job, Resources
from guildle.storage import posts as stored
from guildle.storage.engine.database import StorageError, Transaction
from guildle.storage.posts import Post, PostKind

log = logging.getLogger(__name__)

RETRY = MINUTE
OLD_EDIT_GAP = 15  # seconds; Discord rations edits of messages that are over an hour old
_DRAFTED_AT_ONCE = 2  # so that a hundred recaps leave the workers free for hints


@dataclass(frozen=True)
class PostType(Generic[Content]):
    """What a cog tells the outbox about one kind of post."""

    draft: Callable[[Resources, Post], Awaitable[Draft[Content]]]
    render: Callable[[Content], Card]
    draws: bool = False  # so it is rendered in a worker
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
        for post in await stored.outdated(self._resources.database.reader):
            lane = _lane_of(post, now)
            if lane in taken or not self._poster.serves(post.server_id):
                continue
            if (due := max(_due_at(post), self._resting.get(lane, 0))) > now:
                times.append(due)
            else:
                taken.add(lane)
                self._busy[lane] = asyncio.create_task(self._serve(lane, post))
        return min(times, default=None)

    async def post_now(self, server_id: int, kind: PostKind, subject: int) -> None:
        """For a person who is waiting. Raises ``Blocked`` if the post had to be given up."""
        try:
            post = await stored.get(self._resources.database.reader, server_id, kind, subject)
            if post and post.attempted_at is None:
                await self._attempt(post)
        except (StorageError, Unreachable) as error:
            log.warning("The %s post in server %s will be tried again: %s", kind, server_id, error)
        finally:
            self._resources.wake(Job.POSTS)

    async def messages_deleted(self, message_ids: Collection[int]) -> None:
        await self._let_go(*await stored.with_messages(self._resources.database.reader, message_ids))

    async def channel_deleted(self, server_id: int, channel_id: int) -> None:
        await self._let_go(*await stored.in_channel(self._resources.database.reader, server_id, channel_id))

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
        """Every refused request counts towards Discord banning the bot's address, so it stops trying."""
        try:
            await self._deliver(post)
        except Blocked as blocked:
            if not post.kind.is_game:
                await posts.pause(self._resources, post, blocked.obstacle)
                log.warning("Posts in server %s are paused: %s", post.server_id, blocked)
            elif post.message_id:
                await posts.postpone(self._resources, post, HOUR)
            else:
                await self._let_go(post)
            raise

    async def _deliver(self, post: Post) -> None:
        if not (post.message_id or post.kind.is_game):
            post = replace(post, language=await posts.language_in(self._resources, post.server_id))
        async with nullcontext() if post.kind.is_game else self._drafting:
            draft = await self.types[post.kind].draft(self._resources, post)
            post = replace(post, language=draft.language or post.language)
            card = None if draft.content is None else await self._render(post, draft.content)
        sent_id = None
        if card and post.message_id:
            if post.channel_id and not await self._poster.edit(post, card):
                await self._let_go(post)
        elif card and draft.channel_id:
            if not await posts.claim(self._resources, post, draft.channel_id):
                return
            sent_id = await self._poster.send(post, draft.channel_id, card)
        await posts.record(self._resources, post, draft, sent_id)

    async def _render(self, post: Post, content: object) -> Card:
        post_type = self.types[post.kind]
        with speaking(post.language):
            if post_type.draws:
                return await self._resources.workers.quick.run(
                    post.server_id, in_this_language(post_type.render), content
                )
            return post_type.render(content)

    async def _let_go(self, *gone: Post) -> None:
        for post in gone:
            await posts.let_go(self._resources, post, self.types[post.kind].end_game)


def _lane_of(post: Post, now: int) -> _Lane:
    old = bool(post.message_id and now - discord.utils.snowflake_time(post.message_id).timestamp() > HOUR)
    return _Lane(post.channel_id or 0 if post.kind.is_game else post.server_id, old)


def _due_at(post: Post) -> int:
    """One that has been claimed may be on its way this moment, from another process or as a reply."""
    claimed = post.attempted_at if post.message_id is None else None
    return max(post.blocked_until, claimed + RETRY if claimed else 0)
