"""The outbox's bookkeeping: what a post should say, which posts a game is in, and what became of each."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from guildle.game.access import Obstacle
from guildle.game.game import Game
from guildle.game.kinds import Attempt, Coop, Daily
from guildle.services.resources import Job, Resources
from guildle.storage import challenges, posts, servers
from guildle.storage.engine.database import Transaction
from guildle.storage.posts import Post, PostKind

Content = TypeVar("Content")


@dataclass(frozen=True)
class Draft(Generic[Content]):
    """What a post should say now."""

    content: Content | None  # None if there is nothing to post
    channel_id: int | None = None
    final: bool = False
    not_before: int = 0
    refresh_at: int | None = None  # when it will have more to say
    language: str | None = None  # if it is not the post's
    once_sent: Callable[[Transaction, int], Awaitable[None]] | None = None  # is given the server's id


async def outdate_posts(resources: Resources, tx: Transaction, game: Game) -> None:
    """Have the posts that show this game's result brought up to date."""
    match game:
        case Daily() if await posts.touch_days(tx, game.player_id, game.day):
            pass
        case Coop():
            await posts.touch(tx, game.server_id, PostKind.COOP, game.id)
        case Attempt() if challenge := await challenges.get(tx, game.challenge_id):
            await posts.touch(tx, challenge.server_id, PostKind.CHALLENGE, challenge.id)
        case _:
            return
    resources.wake(Job.POSTS)


async def language_in(resources: Resources, server_id: int) -> str:
    """Of whatever everyone there sees."""
    return resources.language_of(await servers.get(resources.database.reader, server_id))


async def claim(resources: Resources, post: Post, channel_id: int) -> bool:
    async with resources.transaction() as tx:
        return await posts.claim(tx, post, channel_id, resources.now())


async def record(resources: Resources, post: Post, draft: Draft[Content], sent_id: int | None) -> None:
    async with resources.transaction() as tx:
        if sent_id and draft.once_sent:
            await draft.once_sent(tx, post.server_id)
        if draft.refresh_at:
            await posts.set_refresh(tx, post, draft.refresh_at)
            resources.wake(Job.RECAPS)
        if draft.not_before:
            await posts.postpone(tx, post, draft.not_before)
        else:
            await (posts.retire(tx, post) if draft.final else posts.mark_shown(tx, post, sent_id))


async def postpone(resources: Resources, post: Post, seconds: int) -> None:
    async with resources.transaction() as tx:
        await posts.postpone(tx, post, resources.now() + seconds)


async def pause(resources: Resources, post: Post, obstacle: Obstacle) -> None:
    """Of all the server's own posts."""
    async with resources.transaction() as tx:
        server = await servers.lock(tx, post.server_id)
        if server.channel_id:
            await servers.save(tx, replace(server, paused=obstacle))
            await posts.release(tx, post)


async def let_go(
    resources: Resources, post: Post, end_game: Callable[[Transaction, int, int], Awaitable[None]] | None
) -> None:
    """A game ends with its post. A day's post just stays deleted."""
    async with resources.transaction() as tx:
        if end_game:
            await end_game(tx, post.subject, resources.now())
            await posts.retire(tx, post)
        elif post.message_id:
            await posts.detach(tx, post)
