"""The outbox: which of the bot's channel posts exist, and which need sending or editing.

A change and the note that its post is out of date commit together, so no crash loses an update.
"""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Generic, TypeVar

from guildle.game.game import Game
from guildle.game.languages import ENGLISH
from guildle.game.series import Series, own_series
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import Table, day_number, first, id_list, to_day
from guildle.storage.waking import wake_after_commit

JOB = "posts"
REFRESH_JOB = "refreshing posts"

_ENGLISH = own_series(ENGLISH)

Content = TypeVar("Content")

_KEY = "server_id = $1 AND kind = $2 AND subject = $3"
_THEIR_SERVERS = """FROM members JOIN servers ON servers.id = members.server_id
                    WHERE player_id = $1 AND channel_id IS NOT NULL AND left_at IS NULL"""
_OUTDATE = """ORDER BY servers.id
    ON CONFLICT (server_id, kind, subject) DO UPDATE SET changes = posts.changes + 1 RETURNING 1"""
# A result for the latest day that is due makes its recap, if nobody had played by the recap's hour.
_TOUCH_RECAPS = Keyed(
    f"""INSERT INTO posts (server_id, kind, subject)
        SELECT servers.id, 'recap', CAST($2 AS BIGINT) {_THEIR_SERVERS}
            AND (recapped_through = CAST($2 AS BIGINT) OR EXISTS (
                SELECT 1 FROM posts WHERE posts.server_id = servers.id AND kind = 'recap' AND subject = $2))
        {_OUTDATE}"""
)
_TOUCH_DAYS = Keyed(
    f"""INSERT INTO posts (server_id, kind, subject)
        SELECT servers.id, 'day', CAST($2 AS BIGINT) {_THEIR_SERVERS} {_OUTDATE}"""
)


class PostKind(StrEnum):
    DAY = "day"  # the day's results so far; the subject is the day
    RECAP = "recap"  # the subject is the day
    WELCOME = "welcome"  # the subject is the channel
    CHALLENGE = "challenge"  # the subject is its id
    COOP = "coop"  # the subject is the game's id

    @property
    def is_game(self) -> bool:
        return self in (PostKind.CHALLENGE, PostKind.COOP)


@dataclass(frozen=True)
class Post:
    server_id: int
    kind: PostKind
    subject: int
    channel_id: int | None
    message_id: int | None = None
    first_attempted_at: int | None = None
    attempted_at: int | None = None
    changes: int = 1
    blocked_until: int = 0
    covers_after: int | None = None
    covers_through: int | None = None
    series: Series = _ENGLISH  # that it was sent for, which gives its language

    @property
    def day(self) -> date:
        return to_day(self.subject)

    @property
    def covers(self) -> tuple[date, date]:
        """For a recap: the days after the first, through the second."""
        return to_day(self.covers_after or self.subject - 1), to_day(self.covers_through or self.subject)

    @property
    def key(self) -> tuple[int, str, int]:
        return self.server_id, self.kind.value, self.subject


@dataclass(frozen=True)
class Draft(Generic[Content]):
    """What a post should say now, as its feature tells the outbox."""

    content: Content | None  # None if there is nothing to post
    channel_id: int | None = None
    final: bool = False  # it will never change again
    not_before: int = 0
    refresh_at: int | None = None  # when it will have more to say
    series: Series | None = None  # if it is not the post's
    once_sent: Callable[[Transaction, int], Awaitable[None]] | None = None  # is given the server's id


_POSTS = Table("posts", Post, "server_id kind subject")


async def get(db: Connection, server_id: int, kind: PostKind, subject: int) -> Post | None:
    return first(await _select(db, _KEY, server_id, kind.value, subject))


async def outdated(db: Connection) -> list[Post]:
    paused = """kind IN ('day', 'recap', 'welcome')
        AND server_id IN (SELECT id FROM servers WHERE paused IS NOT NULL)"""
    return await _select(db, f"changes > changes_shown AND NOT ({paused})")


async def with_messages(db: Connection, message_ids: Collection[int]) -> list[Post]:
    return await _select(db, f"message_id IN ({id_list(message_ids)})")


async def in_channel(db: Connection, server_id: int, channel_id: int) -> list[Post]:
    return await _select(db, f"server_id = {server_id:d} AND channel_id = {channel_id:d}")


async def add(tx: Transaction, post: Post) -> None:
    wake_after_commit(JOB)
    await tx.run(
        """INSERT INTO posts (server_id, kind, subject, channel_id, first_attempted_at, attempted_at,
                              blocked_until, series)
           VALUES ($1, $2, $3, $4, $5, $5, $6, $7)
           ON CONFLICT (server_id, kind, subject) DO UPDATE SET changes = posts.changes + 1""",
        *post.key,
        post.channel_id,
        post.attempted_at,
        post.blocked_until,
        post.series.code,
    )


async def touch(tx: Transaction, server_id: int, kind: PostKind, subject: int) -> None:
    await _outdate(tx, _KEY, server_id, kind.value, subject)


async def touch_game(tx: Transaction, game: Game) -> None:
    """Outdate the posts that show this game."""
    if game.server_id and game.post_subject:
        await touch(tx, game.server_id, PostKind(game.kind), game.post_subject)
    if game.puzzle:
        await touch_days(tx, game.player_id, game.puzzle.day)
        await touch_recaps(tx, game.player_id, game.puzzle.day)


async def touch_days(tx: Transaction, player_id: int, day: date) -> None:
    """Outdate that day's post in each of the player's servers, or start it."""
    if await tx.run(_TOUCH_DAYS, player_id, day_number(day)):
        wake_after_commit(JOB)


async def touch_recaps(tx: Transaction, player_id: int, day: date) -> None:
    """Outdate that day's recap in each of the player's servers."""
    if await tx.run(_TOUCH_RECAPS, player_id, day_number(day)):
        wake_after_commit(JOB)


async def touch_results(
    tx: Transaction, server_id: int, day: date | None = None, *, onwards: bool = False
) -> None:
    """Outdate the posts that show one day's results, or any. Later recaps may name a champion by them."""
    since = day_number(day) if day else 0
    comparison = "=" if day and not onwards else ">="
    days = f"(kind = 'recap' AND subject >= $2) OR (kind = 'day' AND subject {comparison} $2)"
    await _outdate(tx, f"server_id = $1 AND ({days})", server_id, since)


async def touch_challenges(tx: Transaction, server_id: int) -> None:
    await _outdate(tx, "server_id = $1 AND kind = 'challenge'", server_id)


async def touch_player(tx: Transaction, player_id: int) -> None:
    """Outdate every post that may name the player."""
    for (server_id,) in await tx.run(
        "SELECT server_id FROM members WHERE player_id = $1 ORDER BY 1", player_id
    ):
        await touch_results(tx, server_id)
    theirs = """SELECT post_subject FROM games WHERE player_id = $1 AND day IS NULL
                UNION SELECT game_id FROM guesses WHERE author_id = $1"""
    await _outdate(tx, f"kind IN ('challenge', 'coop') AND subject IN ({theirs})", player_id)


async def retire(tx: Transaction, post: Post) -> None:
    """It will never change again."""
    await tx.run(f"DELETE FROM posts WHERE {_KEY}", *post.key)


async def next_refresh_at(db: Connection) -> int | None:
    [(instant,)] = await db.run("SELECT MIN(refresh_at) FROM posts WHERE refresh_at IS NOT NULL")
    return None if instant is None else int(instant)


async def refresh_due(tx: Transaction, now: int) -> None:
    wake_after_commit(JOB)
    await tx.run("UPDATE posts SET changes = changes + 1, refresh_at = NULL WHERE refresh_at <= $1", now)


async def move_in(tx: Transaction, server_id: int, channel_id: int, today: date) -> None:
    """A new channel, or a new daily game, gets a welcome, and today's post afresh."""
    await tx.run(
        "DELETE FROM posts WHERE server_id = $1 AND (kind = 'welcome' OR (kind = 'day' AND subject = $2))",
        server_id,
        day_number(today),
    )
    await add(tx, Post(server_id, PostKind.WELCOME, channel_id, None))
    await add(tx, Post(server_id, PostKind.DAY, day_number(today), None))


async def postpone(tx: Transaction, post: Post, until: int) -> None:
    await tx.run(f"UPDATE posts SET blocked_until = $4 WHERE {_KEY}", *post.key, until)


async def stop_waiting(tx: Transaction, server_id: int) -> None:
    wake_after_commit(JOB)
    await tx.run("UPDATE posts SET blocked_until = 0 WHERE server_id = $1", server_id)


async def detach(tx: Transaction, post: Post) -> None:
    """Its message was deleted, and is to be neither edited nor sent again."""
    await tx.run(f"UPDATE posts SET channel_id = NULL WHERE {_KEY}", *post.key)


async def queue_recaps(
    tx: Transaction, server_id: int, days: Sequence[date], covering: tuple[date, date]
) -> None:
    """They replace any older recap that is still unsent. Posts stop being edited after two weeks."""
    await tx.run(
        """DELETE FROM posts WHERE server_id = $1 AND kind IN ('day', 'recap') AND subject < $2
               AND (message_id IS NULL OR subject < $2 - 14)""",
        server_id,
        day_number(days[0]),
    )
    for day in days:
        await add(tx, post := Post(server_id, PostKind.RECAP, day_number(day), None))
    await tx.run(
        f"UPDATE posts SET covers_after = $4, covers_through = $5 WHERE {_KEY}",
        *post.key,
        *map(day_number, covering),
    )


async def claim(tx: Transaction, post: Post, channel_id: int, now: int) -> bool:
    """Note that it is about to be sent. False if another process has done so since it was read."""
    rows = await tx.run(
        f"""UPDATE posts
            SET attempted_at = $4, first_attempted_at = COALESCE(first_attempted_at, $4), channel_id = $5,
                series = $7
            WHERE {_KEY} AND message_id IS NULL AND COALESCE(attempted_at, 0) = $6 RETURNING 1""",
        *post.key,
        now,
        channel_id,
        post.attempted_at or 0,
        post.series.code,
    )
    return bool(rows)


async def release(tx: Transaction, post: Post) -> None:
    """Undo a claim after which nothing was sent."""
    await tx.run(f"UPDATE posts SET attempted_at = $4 WHERE {_KEY}", *post.key, post.attempted_at)


async def record(tx: Transaction, post: Post, draft: Draft[Content], sent_id: int | None) -> None:
    """Note that the draft has been dealt with. ``sent_id`` is its message's, if that is new."""
    if sent_id and draft.once_sent:
        await draft.once_sent(tx, post.server_id)
    if draft.refresh_at:
        await tx.run(f"UPDATE posts SET refresh_at = $4 WHERE {_KEY}", *post.key, draft.refresh_at)
        wake_after_commit(REFRESH_JOB)
    if draft.not_before:
        await postpone(tx, post, draft.not_before)
    else:
        await (retire(tx, post) if draft.final else mark_shown(tx, post, sent_id))


async def mark_shown(tx: Transaction, post: Post, message_id: int | None) -> None:
    wake_after_commit(JOB)  # it may have changed again since it was read
    await tx.run(
        f"""UPDATE posts SET changes_shown = $4, message_id = COALESCE($5, message_id), blocked_until = 0
            WHERE {_KEY}""",
        *post.key,
        post.changes,
        message_id,
    )


async def _outdate(tx: Transaction, condition: str, *arguments: object) -> None:
    if await tx.run(f"UPDATE posts SET changes = changes + 1 WHERE {condition} RETURNING 1", *arguments):
        wake_after_commit(JOB)


async def _select(db: Connection, condition: str, *arguments: object) -> list[Post]:
    return await _POSTS.select(db, f"{condition} ORDER BY kind <> 'welcome', subject, kind", *arguments)
