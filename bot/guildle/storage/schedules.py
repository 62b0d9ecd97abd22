"""Undoing what a clock that ran ahead has scheduled."""

from guildle.game import challenge, coop
from guildle.game.calendar import DAY
from guildle.storage.engine.database import Connection, Transaction

_FAR = 2 * DAY  # nothing is ever planned further off than this

# Each is a table, what marks a row as written in the future ($1), and how to bring it back to now ($2).
_CURES = (
    ("posts", "blocked_until > $1", "blocked_until = $2"),
    ("posts", "attempted_at > $1 AND message_id IS NULL", "attempted_at = $2, first_attempted_at = $2"),
    ("challenges", "state = 'open' AND closes_at > $1", f"closes_at = $2 + {challenge.DURATION}"),
    (
        "games",
        "outcome IS NULL AND touched_at > $1",
        f"""touched_at = $2 - {DAY}, deadline = CASE
                WHEN channel_id IS NOT NULL THEN $2 + {coop.IDLE_LIMIT}
                WHEN challenge_id IS NOT NULL THEN $2 + {challenge.DURATION} ELSE deadline END""",
    ),
)


async def pull_back(tx: Transaction, now: int) -> None:
    for table, condition, cure in _CURES:
        cure = cure.replace("$2", "CAST($2 AS BIGINT)")
        await tx.run(f"UPDATE {table} SET {cure} WHERE {condition}", now + _FAR, now)


async def servers_ahead(db: Connection, now: int) -> list[int]:
    rows = await db.run(
        "SELECT id FROM servers WHERE recap_at > $1 OR recapped_through > $2",
        now + _FAR + DAY,
        now // DAY + 1,
    )
    return [row[0] for row in rows]


async def players_ahead(db: Connection, now: int) -> list[int]:
    return [row[0] for row in await db.run("SELECT id FROM players WHERE remind_at > $1", now + _FAR)]
