"""Running totals, so that a large server's all-time standings need not add up every game again.

A row is only ever a saving: whatever could make one wrong deletes it.
"""

from collections import defaultdict
from dataclasses import replace

from guildle.game.calendar import ONE_DAY
from guildle.game.standings import Tally
from guildle.storage import results
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.values import day_number, id_list, to_day

_FIGURES = "points", "games", "wins", "winning_turns", "hints", "hard_games"
_OF_MEMBERS = """FROM members LEFT JOIN totals
    ON totals.server_id = members.server_id AND totals.player_id = members.player_id AND language = $2
    WHERE members.server_id = $1 AND visited"""


async def large_servers(db: Connection, members: int) -> list[int]:
    rows = await db.run("SELECT server_id FROM members GROUP BY server_id HAVING COUNT(*) >= $1", members)
    return [row[0] for row in rows]


async def all_time(db: Connection, server_id: int, scope: results.Scope) -> list[Tally]:
    """As ``results.tallies``, but without skill, which is worked out long after some games."""
    return [tally for tally in await _sums(db, server_id, scope, "") if tally.games]


async def behind(db: Connection, server_id: int, scope: results.Scope) -> list[int]:
    """The members whose totals stop short of the scope's last day."""
    query = f"SELECT members.player_id {_OF_MEMBERS} AND COALESCE(through, 0) < $3"
    return [row[0] for row in await db.run(query, server_id, scope.language, day_number(scope.last))]


async def advance(tx: Transaction, server_id: int, scope: results.Scope, player_ids: list[int]) -> None:
    """To the scope's last day, which must be over. The caller holds the server's lock."""
    whose = f"""AND members.player_id IN ({id_list(player_ids)})
                AND COALESCE(through, 0) < {day_number(scope.last):d}"""
    if sums := await _sums(tx, server_id, scope, whose):
        rows = (", ".join(f"{getattr(tally, name):d}" for name in ("player_id", *_FIGURES)) for tally in sums)
        await tx.run(
            f"""INSERT INTO totals (server_id, language, through, player_id, {", ".join(_FIGURES)})
                VALUES {", ".join(f"($1, $2, $3, {row})" for row in rows)}
                ON CONFLICT (server_id, player_id, language) DO UPDATE SET through = $3,
                    {", ".join(f"{name} = excluded.{name}" for name in _FIGURES)}""",
            server_id,
            scope.language,
            day_number(scope.last),
        )


async def forget(tx: Transaction, server_id: int, player_id: int | None = None) -> None:
    await tx.lock(server_id)
    whose = f"AND player_id = {player_id:d}" if player_id else ""
    await tx.run(f"DELETE FROM totals WHERE server_id = $1 {whose}", server_id)


async def _sums(db: Connection, server_id: int, scope: results.Scope, whose: str) -> list[Tally]:
    """Each member's row, with what they have scored since."""
    figures = ", ".join(f"COALESCE({name}, 0)" for name in _FIGURES)
    query = f"SELECT through, members.player_id, name, {figures} {_OF_MEMBERS} {whose}"
    sums: dict[int, Tally] = {}
    counted_through: defaultdict[int | None, list[int]] = defaultdict(list)
    for through, *tally in await db.run(query, server_id, scope.language):
        sums[tally[0]] = Tally(*tally)
        counted_through[through].append(tally[0])
    for through, player_ids in counted_through.items():
        since = replace(scope, first=to_day(through) + ONE_DAY) if through else scope
        for later in await results.tallies(db, since, player_ids):
            sums[later.player_id] += later
    return list(sums.values())
