"""What deleting a player leaves, under a hash of their id."""

from datetime import date

from guildle.people.player import Erasure, marker_of
from guildle.storage import members
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.rows import day_number, to_day

_FIND = Keyed("SELECT erased_at, played_through, interaction_id FROM erasures WHERE marker = $1")
_TAKE_REMOVALS = Keyed(
    "DELETE FROM erased_removals WHERE marker = $1 AND server_id = $2 RETURNING source, day"
)


async def find(db: Connection, player_id: int) -> Erasure | None:
    rows = await db.run(_FIND, marker_of(player_id))
    return Erasure(rows[0][0], rows[0][1] and to_day(rows[0][1]), rows[0][2]) if rows else None


async def save(tx: Transaction, player_id: int, erasure: Erasure) -> None:
    await tx.run(
        """INSERT INTO erasures (marker, erased_at, played_through, interaction_id) VALUES ($1, $2, $3, $4)
           ON CONFLICT (marker) DO UPDATE SET erased_at = $2, played_through = $3, interaction_id = $4""",
        marker_of(player_id),
        erasure.erased_at,
        erasure.played_through and day_number(erasure.played_through),
        erasure.interaction_id,
    )


async def keep_removals(tx: Transaction, player_id: int) -> None:
    await tx.run(
        """INSERT INTO erased_removals (marker, server_id, source, day)
           SELECT CAST($1 AS TEXT), server_id, source, day
           FROM members JOIN removals USING (server_id, player_id)
           WHERE members.player_id = $2 ON CONFLICT DO NOTHING""",
        marker_of(player_id),
        player_id,
    )


async def add_removal(tx: Transaction, player_id: int, server_id: int, source: str) -> None:
    await tx.run(
        """INSERT INTO erased_removals (marker, server_id, source, day) VALUES ($1, $2, $3, $4)
           ON CONFLICT DO NOTHING""",
        marker_of(player_id),
        server_id,
        source,
        members.EVERY_DAY,
    )


async def restore_removals(tx: Transaction, player_id: int, server_id: int) -> None:
    """For someone who is a member of the server again."""
    for source, day in await tx.run(_TAKE_REMOVALS, marker_of(player_id), server_id):
        await members.set_removed(tx, server_id, player_id, source, members.removed_day(day), removed=True)


async def drop_removals(tx: Transaction, player_id: int, server_id: int) -> bool:
    return bool(await tx.run(_TAKE_REMOVALS, marker_of(player_id), server_id))


async def kept_removals(db: Connection, player_id: int) -> list[tuple[int, str, date | None]]:
    rows = await db.run(
        "SELECT server_id, source, day FROM erased_removals WHERE marker = $1 ORDER BY 1, 2, 3",
        marker_of(player_id),
    )
    return [(server_id, source, members.removed_day(day)) for server_id, source, day in rows]
