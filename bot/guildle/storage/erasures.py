"""The one marker that deleting a player leaves."""

import hashlib

from guildle.game.people import Erasure
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.values import day_number, to_day

_FIND = Keyed("SELECT erased_at, played_through FROM erasures WHERE marker = $1")


async def find(db: Connection, player_id: int) -> Erasure | None:
    rows = await db.run(_FIND, _marker(player_id))
    return Erasure(rows[0][0], rows[0][1] and to_day(rows[0][1])) if rows else None


async def save(tx: Transaction, player_id: int, erasure: Erasure) -> None:
    await tx.run(
        """INSERT INTO erasures (marker, erased_at, played_through) VALUES ($1, $2, $3)
           ON CONFLICT (marker) DO UPDATE SET erased_at = $2, played_through = $3""",
        _marker(player_id),
        erasure.erased_at,
        erasure.played_through and day_number(erasure.played_through),
    )


def _marker(player_id: int) -> str:
    return hashlib.sha256(f"guildle:{player_id}".encode()).hexdigest()
