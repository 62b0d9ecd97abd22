"""Where each unfinished backfill has got to. One that was looking for other games starts again."""

from guildle.storage.engine.database import Connection, Transaction


async def place(db: Connection, channel_id: int, games: str) -> int | None:
    query = "SELECT last_message_id FROM backfills WHERE channel_id = $1 AND games = $2"
    rows = await db.run(query, channel_id, games)
    return rows[0][0] if rows else None


async def set_place(
    tx: Transaction, server_id: int, channel_id: int, games: str, message_id: int | None
) -> None:
    await tx.run("DELETE FROM backfills WHERE channel_id = $1", channel_id)
    if message_id:
        sql = "INSERT INTO backfills (channel_id, server_id, games, last_message_id) VALUES ($1, $2, $3, $4)"
        await tx.run(sql, channel_id, server_id, games, message_id)
