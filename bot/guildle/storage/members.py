"""Who is on a server's boards, under which name, and what its admins have left off."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from guildle.game.calendar import MINUTE
from guildle.game.series import ALL, GUILDLE
from guildle.people.player import marker_of
from guildle.storage import posts
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import day_number, first, id_list, to_day
from guildle.storage.waking import wake_after_commit

EVERY_DAY = 0  # in a removal
ROLL_CALL_JOB = "roll call"
_POSTS_WAIT = 10  # seconds at most, for Discord to say whether a result's player is still a member

_WHOLLY = f"server_id = $1 AND source IN ('{GUILDLE}', '{ALL.source}') AND day = {EVERY_DAY}"
_IS_REMOVED = Keyed(
    f"""SELECT 1 FROM removals WHERE {_WHOLLY} AND player_id = $2
        UNION ALL SELECT 1 FROM erased_removals WHERE {_WHOLLY} AND marker = $3"""
)
_DOUBT = Keyed(
    """UPDATE members SET doubted_at = $3
       WHERE player_id = $1 AND doubted_at IS NULL AND (server_id <> $2 OR left_at IS NOT NULL)
       RETURNING server_id"""
)
_RESULT_POSTS = "server_id = $1 AND kind IN ('day', 'recap') AND changes > changes_shown"
_HOLD_POSTS = Keyed(f"UPDATE posts SET blocked_until = $2 WHERE {_RESULT_POSTS} AND blocked_until = 0")


class Doubt(NamedTuple):
    server_id: int
    player_id: int
    had_left: bool


async def name(db: Connection, server_id: int, player_id: int | None) -> str | None:
    return (await names(db, server_id, [player_id])).get(player_id)


async def names(db: Connection, server_id: int, player_ids: Iterable[int | None]) -> dict[int | None, str]:
    known = id_list(filter(None, player_ids))
    rows = await db.run(
        f"SELECT player_id, name FROM members WHERE server_id = $1 AND player_id IN ({known})", server_id
    )
    return {row["player_id"]: row["name"] for row in rows}


async def count(db: Connection, server_id: int) -> int:
    return int((await db.run("SELECT COUNT(*) FROM members WHERE server_id = $1", server_id))[0][0])


async def set_removed(
    tx: Transaction, server_id: int, player_id: int, source: str, day: date | None, *, removed: bool
) -> bool:
    """Leave one day, or all of a player's days, off the boards or on again. False if it already was."""
    if removed:
        sql = """INSERT INTO removals (server_id, player_id, source, day) VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING RETURNING 1"""
    else:
        sql = f"""DELETE FROM removals WHERE server_id = $1 AND player_id = $2
                  AND $3 IN (source, '{ALL.source}') AND $4 IN (day, {EVERY_DAY}) RETURNING 1"""
    return bool(await tx.run(sql, server_id, player_id, source, day_number(day) if day else EVERY_DAY))


async def lift_removal(
    tx: Transaction, server_id: int, player_id: int, source: str, day: date | None
) -> None:
    """That one alone, and none that it covers."""
    sql = "DELETE FROM removals WHERE server_id = $1 AND player_id = $2 AND source = $3 AND day = $4"
    await tx.run(sql, server_id, player_id, source, day_number(day) if day else EVERY_DAY)


async def removals_of(db: Connection, player_id: int) -> list[tuple[int, str, date | None]]:
    """The server, the source, and the day unless it is every day."""
    rows = await db.run(
        """SELECT server_id, source, day FROM members JOIN removals USING (server_id, player_id)
           WHERE members.player_id = $1 ORDER BY server_id, source, day""",
        player_id,
    )
    return [(server_id, source, removed_day(day)) for server_id, source, day in rows]


async def removals_in(db: Connection, server_id: int | None, player_id: int) -> set[tuple[str, date | None]]:
    return {(source, day) for where, source, day in await removals_of(db, player_id) if where == server_id}


def removed_day(stored: int) -> date | None:
    return None if stored == EVERY_DAY else to_day(stored)


async def hold(tx: Transaction, server_id: int, player_ids: Iterable[int]) -> set[int]:
    """Those of them who are still members, and whose deletion must now wait for this transaction."""
    query = f"SELECT player_id FROM members WHERE server_id = $1 AND player_id IN ({id_list(player_ids)})"
    return {player_id for (player_id,) in await tx.run(f"{query} FOR KEY SHARE", server_id)}


async def is_removed(db: Connection, server_id: int, player_id: int) -> bool:
    """Whether an admin has left them off Guildle's boards altogether. Deleting their data keeps that."""
    return bool(await db.run(_IS_REMOVED, server_id, player_id, marker_of(player_id)))


async def removed(db: Connection, server_id: int) -> set[int]:
    return {
        player_id
        for (player_id,) in await db.run(f"SELECT player_id FROM removals WHERE {_WHOLLY}", server_id)
    }


async def gone(db: Connection, server_id: int) -> set[int]:
    """Those who have left the server."""
    rows = await db.run(
        "SELECT player_id FROM members WHERE server_id = $1 AND left_at IS NOT NULL", server_id
    )
    return {player_id for (player_id,) in rows}


async def absent(db: Connection, server_id: int) -> set[int]:
    """Those who have left, or been removed."""
    return await gone(db, server_id) | await removed(db, server_id)


async def doubt_others(tx: Transaction, player_id: int, server_id: int | None, now: int) -> None:
    """The player has a new result, so have Discord asked about their other servers, and any that they left.

    The posts there wait for the answer, or one could be sent for that result alone.
    """
    doubted = await tx.run(_DOUBT, player_id, server_id or 0, now - MINUTE)  # from just before that result
    for other_id in sorted(row["server_id"] for row in doubted):
        await tx.run(_HOLD_POSTS, other_id, now + _POSTS_WAIT)
        wake_after_commit(ROLL_CALL_JOB)


async def next_in_doubt(db: Connection) -> Doubt | None:
    rows = await db.run(
        "SELECT server_id, player_id, left_at FROM members WHERE doubted_at IS NOT NULL "
        "ORDER BY doubted_at LIMIT 1"
    )
    return first(Doubt(server_id, player_id, bool(left_at)) for server_id, player_id, left_at in rows)


async def settle_doubt(tx: Transaction, server_id: int, player_id: int, *, present: bool | None) -> None:
    """The server's posts go on once nobody there is in doubt."""
    left_at = {True: "NULL", False: "COALESCE(left_at, doubted_at)", None: "left_at"}[present]
    sql = f"""UPDATE members SET left_at = {left_at}, doubted_at = NULL
              WHERE server_id = $1 AND player_id = $2 AND doubted_at IS NOT NULL"""
    await tx.run(sql, server_id, player_id)
    release = f"""UPDATE posts SET blocked_until = 0 WHERE {_RESULT_POSTS} AND blocked_until > 0
                  AND NOT EXISTS (SELECT 1 FROM members WHERE server_id = $1 AND doubted_at IS NOT NULL)
                  RETURNING 1"""
    if await tx.run(release, server_id):
        wake_after_commit(posts.JOB)


async def own_zones(db: Connection, server_id: int) -> list[ZoneInfo]:
    query = """SELECT DISTINCT timezone FROM members JOIN players ON id = player_id
               WHERE server_id = $1 AND timezone IS NOT NULL AND left_at IS NULL"""
    return [ZoneInfo(zone) for (zone,) in await db.run(query, server_id)]


async def latest_deadline(db: Connection, server_id: int, day: date) -> int:
    """Of the members' unfinished games of that day that go by their own clocks, or 0."""
    query = """SELECT MAX(deadline) FROM members JOIN games USING (player_id)
               WHERE members.server_id = $1 AND day = $2 AND own_clock
                 AND outcome IS NULL AND left_at IS NULL"""
    return (await db.run(query, server_id, day_number(day)))[0][0] or 0
