"""Who is on a server's boards, under which name, and what its admins have left off."""

from collections.abc import Iterable
from datetime import date

from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import day_number, id_list, to_day

EVERY_DAY = 0  # in a removal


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
        sql = f"""DELETE FROM removals WHERE server_id = $1 AND player_id = $2 AND source = $3
                  AND $4 IN (day, {EVERY_DAY}) RETURNING 1"""
    return bool(await tx.run(sql, server_id, player_id, source, day_number(day) if day else EVERY_DAY))


async def removals_of(db: Connection, player_id: int) -> list[tuple[int, str, date | None]]:
    """The server, the source, and the day unless it is every day."""
    rows = await db.run(
        """SELECT server_id, source, day FROM members JOIN removals USING (server_id, player_id)
           WHERE members.player_id = $1""",
        player_id,
    )
    return [(server_id, source, None if day == EVERY_DAY else to_day(day)) for server_id, source, day in rows]
