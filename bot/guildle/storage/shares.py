"""Where each game has been shared."""

from collections.abc import Collection

from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import id_list

_ON_ITS_WAY = 10  # seconds, after which a share that was never recorded is taken to have failed


async def claim(tx: Transaction, game_id: int, channel_id: int, now: int) -> bool:
    """False if the channel has it already."""
    rows = await tx.run(
        """INSERT INTO shares (game_id, channel_id, asked_at) VALUES ($1, $2, $3)
           ON CONFLICT (game_id, channel_id) DO UPDATE SET asked_at = $3
           WHERE shares.message_id IS NULL AND shares.asked_at < $4 RETURNING 1""",
        game_id,
        channel_id,
        now,
        now - _ON_ITS_WAY,
    )
    return bool(rows)


async def record(tx: Transaction, game_id: int, channel_id: int, message_id: int) -> None:
    sql = "UPDATE shares SET message_id = $3 WHERE game_id = $1 AND channel_id = $2"
    await tx.run(sql, game_id, channel_id, message_id)


async def any_among(db: Connection, message_ids: Collection[int]) -> bool:
    return bool(await db.run(f"SELECT 1 FROM shares WHERE message_id IN ({id_list(message_ids)})"))


async def forget(tx: Transaction, message_ids: Collection[int]) -> None:
    await tx.run(f"DELETE FROM shares WHERE message_id IN ({id_list(message_ids)})")
