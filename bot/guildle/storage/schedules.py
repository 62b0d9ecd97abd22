"""Undoing what a clock that ran ahead has scheduled."""

from guildle.game import challenge
from guildle.game.calendar import DAY
from guildle.game.game import Game
from guildle.storage.engine.database import Connection, Transaction

FAR = 2 * DAY  # nothing is ever planned further off than this

# An id holds the time at which Discord made it, which tells a clock that was ahead from one now behind.
_DISCORD_EPOCH = 1_420_070_400
_BY_DISCORDS_CLOCK = f"(id >> 22) / 1000 + {_DISCORD_EPOCH}"

# Each is a table, what marks a row as written in the future ($1), and how to bring it back to now ($2).
_CURES = (
    ("posts", "blocked_until > $1", "blocked_until = $2"),
    ("posts", "attempted_at > $1 AND message_id IS NULL", "attempted_at = $2, first_attempted_at = $2"),
    (
        "challenges",
        f"state = 'open' AND closes_at > $1 AND created_at > {_BY_DISCORDS_CLOCK} + {FAR}",
        f"closes_at = $2 + {challenge.DURATION}",
    ),
)


async def pull_back(tx: Transaction, now: int) -> None:
    for table, condition, cure in _CURES:
        cure = cure.replace("$2", "CAST($2 AS BIGINT)")
        await tx.run(f"UPDATE {table} SET {cure} WHERE {condition}", now + FAR, now)


def was_started_ahead(game: Game) -> bool:
    return game.started_at > (game.id >> 22) // 1000 + _DISCORD_EPOCH + FAR


async def servers_ahead(db: Connection, now: int) -> list[int]:
    rows = await db.run(
        "SELECT id FROM servers WHERE recap_at > $1 OR recapped_through > $2",
        now + FAR + DAY,
        now // DAY + 1,
    )
    return [row[0] for row in rows]


async def players_ahead(db: Connection, now: int) -> list[int]:
    return [row[0] for row in await db.run("SELECT id FROM players WHERE remind_at > $1", now + FAR)]
