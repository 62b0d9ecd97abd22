"""The outbox: which of the bot's channel posts exist, and which need sending or editing.

A change and the note that its post is out of date commit together, so no crash loses an update.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.values import day_number, id_list, to_day

_KEY = "server_id = $1 AND kind = $2 AND subject = $3"
_TOUCH_DAYS = Keyed(
    """INSERT INTO posts (server_id, kind, subject)
       SELECT servers.id, 'day', CAST($2 AS BIGINT) FROM members JOIN servers ON servers.id = server_id
       WHERE player_id = $1 AND visited AND channel_id IS NOT NULL ORDER BY servers.id
       ON CONFLICT (server_id, kind, subject) DO UPDATE SET changes = posts.changes + 1
       RETURNING 1"""
)


class PostKind(StrEnum):
    DAY = "day"  # the day's results so far; the subject is the day
    RECAP = "recap"  # the subject is the day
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

    @property
    def day(self) -> date:
        return to_day(self.subject)

    @property
    def key(self) -> tuple[int, str, int]:
        return self.server_id, self.kind.value, self.subject


async def get(db: Connection, server_id: int, kind: PostKind, subject: int) -> Post | None:
    return next(iter(await _select(db, _KEY, server_id, kind.value, subject)), None)


async def outdated(db: Connection) -> list[Post]:
    paused = "kind IN ('day', 'recap') AND server_id IN (SELECT id FROM servers WHERE paused IS NOT NULL)"
    return await _select(db, f"changes > changes_shown AND NOT ({paused})")


async def with_messages(db: Connection, message_ids: Collection[int]) -> list[Post]:
    return await _select(db, f"message_id IN ({id_list(message_ids)})")


async def in_channel(db: Connection, server_id: int, channel_id: int) -> list[Post]:
    return await _select(db, f"server_id = {server_id:d} AND channel_id = {channel_id:d}")


async def add(tx: Transaction, post: Post) -> None:
    await tx.run(
        """INSERT INTO posts (server_id, kind, subject, channel_id, first_attempted_at, attempted_at,
                              blocked_until)
           VALUES ($1, $2, $3, $4, $5, $5, $6)
           ON CONFLICT (server_id, kind, subject) DO UPDATE SET changes = posts.changes + 1""",
        *post.key,
        post.channel_id,
        post.attempted_at,
        post.blocked_until,
    )


async def touch(tx: Transaction, server_id: int, kind: PostKind, subject: int) -> None:
    await tx.run(f"UPDATE posts SET changes = changes + 1 WHERE {_KEY}", server_id, kind.value, subject)


async def touch_coops(tx: Transaction, author_id: int) -> None:
    await tx.run(
        """UPDATE posts SET changes = changes + 1
           WHERE kind = 'coop' AND subject IN (SELECT game_id FROM guesses WHERE author_id = $1)""",
        author_id,
    )


async def retire(tx: Transaction, post: Post) -> None:
    """It will never change again."""
    await tx.run(f"DELETE FROM posts WHERE {_KEY}", *post.key)


async def touch_days(tx: Transaction, player_id: int, day: date) -> bool:
    """Outdate that day's post in each of the player's servers that has a channel. False if none has."""
    return bool(await tx.run(_TOUCH_DAYS, player_id, day_number(day)))


async def touch_all_days(tx: Transaction, server_id: int) -> None:
    await tx.run("UPDATE posts SET changes = changes + 1 WHERE server_id = $1 AND kind = 'day'", server_id)


async def start_days_afresh(tx: Transaction, server_id: int) -> None:
    """Let go of the days' messages, so that today's is posted in a new channel."""
    await tx.run(
        """UPDATE posts SET message_id = NULL, attempted_at = NULL, first_attempted_at = NULL,
               changes = changes + 1
           WHERE server_id = $1 AND kind = 'day'""",
        server_id,
    )


async def postpone(tx: Transaction, post: Post, until: int) -> None:
    await tx.run(f"UPDATE posts SET blocked_until = $4 WHERE {_KEY}", *post.key, until)


async def stop_waiting(tx: Transaction, server_id: int) -> None:
    await tx.run("UPDATE posts SET blocked_until = 0 WHERE server_id = $1", server_id)


async def detach(tx: Transaction, post: Post) -> None:
    """Its message was deleted, and is to be neither edited nor sent again."""
    await tx.run(f"UPDATE posts SET channel_id = NULL WHERE {_KEY}", *post.key)


async def queue_recaps(tx: Transaction, server_id: int, days: Collection[date]) -> None:
    """They replace any older recap that is still unsent, and older days' posts are let go."""
    older = "server_id = $1 AND kind IN ('day', 'recap') AND subject < $2"
    await tx.run(f"DELETE FROM posts WHERE {older}", server_id, day_number(min(days)))
    for day in days:
        await add(tx, Post(server_id, PostKind.RECAP, day_number(day), None))


async def claim(tx: Transaction, post: Post, channel_id: int, now: int) -> bool:
    """Note that it is about to be sent. False if another process has done so since it was read."""
    rows = await tx.run(
        f"""UPDATE posts
            SET attempted_at = $4, first_attempted_at = COALESCE(first_attempted_at, $4), channel_id = $5
            WHERE {_KEY} AND message_id IS NULL AND COALESCE(attempted_at, 0) = $6 RETURNING 1""",
        *post.key,
        now,
        channel_id,
        post.attempted_at or 0,
    )
    return bool(rows)


async def release(tx: Transaction, post: Post) -> None:
    """Undo a claim after which nothing was sent."""
    await tx.run(f"UPDATE posts SET attempted_at = $4 WHERE {_KEY}", *post.key, post.attempted_at)


async def mark_shown(tx: Transaction, post: Post, message_id: int | None) -> None:
    await tx.run(
        f"""UPDATE posts SET changes_shown = $4, message_id = COALESCE($5, message_id), blocked_until = 0
            WHERE {_KEY}""",
        *post.key,
        post.changes,
        message_id,
    )


async def _select(db: Connection, condition: str, *arguments: object) -> list[Post]:
    rows = await db.run(
        f"""SELECT server_id, kind, subject, channel_id, message_id, first_attempted_at, attempted_at,
                   changes, blocked_until
            FROM posts WHERE {condition} ORDER BY subject, kind""",
        *arguments,
    )
    return [Post(row[0], PostKind(row[1]), *tuple(row)[2:]) for row in rows]
