"""The outbox: which of the bot's channel posts exist, and which need sending or editing.

A change and the note that its post is out of date commit together, so no crash loses an update.
"""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from guildle.storage.database import Connection
from guildle.storage.values import day_number, to_day

_KEY = "server_id = $1 AND kind = $2 AND subject = $3"


class PostKind(StrEnum):
    DAY = "day"  # the day's results so far; the subject is the day
    RECAP = "recap"  # the subject is the day


@dataclass(frozen=True)
class Post:
    server_id: int
    kind: PostKind
    subject: int
    channel_id: int | None
    message_id: int | None
    attempted_at: int | None
    changes: int

    @property
    def day(self) -> date:
        return to_day(self.subject)

    @property
    def key(self) -> tuple[int, str, int]:
        return self.server_id, self.kind.value, self.subject


async def outdated(db: Connection) -> list[Post]:
    rows = await db.run(
        """SELECT server_id, kind, subject, channel_id, message_id, attempted_at, changes
           FROM posts WHERE changes > changes_shown ORDER BY subject, kind"""
    )
    return [Post(row[0], PostKind(row[1]), row[2], row[3], row[4], row[5], row[6]) for row in rows]


async def touch_days(tx: Connection, player_id: int, day: date) -> bool:
    """Outdate that day's post in each of the player's servers that has a channel. False if none has."""
    rows = await tx.run(
        """INSERT INTO posts (server_id, kind, subject)
           SELECT servers.id, 'day', CAST($2 AS BIGINT) FROM members JOIN servers ON servers.id = server_id
           WHERE player_id = $1 AND channel_id IS NOT NULL ORDER BY servers.id
           ON CONFLICT (server_id, kind, subject) DO UPDATE SET changes = posts.changes + 1
           RETURNING 1""",
        player_id,
        day_number(day),
    )
    return bool(rows)


async def touch_all_days(tx: Connection, server_id: int) -> None:
    await tx.run("UPDATE posts SET changes = changes + 1 WHERE server_id = $1 AND kind = 'day'", server_id)


async def queue_recap(tx: Connection, server_id: int, day: date) -> None:
    """It replaces any older recap that is still unsent, and older days' posts are let go."""
    number = day_number(day)
    await tx.run(
        "DELETE FROM posts WHERE server_id = $1 AND kind IN ('day', 'recap') AND subject < $2",
        server_id,
        number,
    )
    await tx.run(
        "INSERT INTO posts (server_id, kind, subject) VALUES ($1, 'recap', $2) ON CONFLICT DO NOTHING",
        server_id,
        number,
    )


async def claim(tx: Connection, post: Post, channel_id: int, now: int) -> bool:
    """Note that it is about to be sent. False if another process has done so since it was read."""
    rows = await tx.run(
        f"""UPDATE posts SET attempted_at = $4, channel_id = $5
            WHERE {_KEY} AND message_id IS NULL AND COALESCE(attempted_at, 0) = $6 RETURNING 1""",
        *post.key,
        now,
        channel_id,
        post.attempted_at or 0,
    )
    return bool(rows)


async def release(tx: Connection, post: Post) -> None:
    """Undo a claim after which nothing was sent."""
    await tx.run(f"UPDATE posts SET attempted_at = $4 WHERE {_KEY}", *post.key, post.attempted_at)


async def mark_shown(tx: Connection, post: Post, message_id: int | None) -> None:
    await tx.run(
        f"UPDATE posts SET changes_shown = $4, message_id = COALESCE($5, message_id) WHERE {_KEY}",
        *post.key,
        post.changes,
        message_id,
    )
