"""Where each game has been shared."""

from dataclasses import dataclass

from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import Table, first


@dataclass(frozen=True)
class Shared:
    game_id: int
    channel_id: int
    asked_at: int
    message_id: int | None = None


_SHARES = Table("shares", Shared, "game_id channel_id")
_ONE = "game_id = $1 AND channel_id = $2"


async def get(db: Connection, game_id: int, channel_id: int) -> Shared | None:
    return first(await _SHARES.select(db, _ONE, game_id, channel_id))


async def save(tx: Transaction, shared: Shared) -> None:
    await _SHARES.save(tx, shared)


async def record(tx: Transaction, game_id: int, channel_id: int, message_id: int | None) -> None:
    """With no message, it is as if the game had not been shared there."""
    if message_id:
        await tx.run(f"UPDATE shares SET message_id = $3 WHERE {_ONE}", game_id, channel_id, message_id)
    else:
        await tx.run(f"DELETE FROM shares WHERE {_ONE}", game_id, channel_id)
