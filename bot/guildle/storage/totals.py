"""Running totals, so that a large server's standings need not add up every game again.

A row is only ever a saving: whatever could make one wrong deletes it.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from operator import add

from guildle.game.calendar import ONE_DAY
from guildle.game.languages import language_named
from guildle.game.standings import Tally
from guildle.storage import puzzles, results
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.values import day_number, id_list, to_day

_FIGURES = Tally._fields[2:]  # after the player's id and name


async def large_servers(db: Connection, members: int) -> list[int]:
    rows = await db.run("SELECT server_id FROM members GROUP BY server_id HAVING COUNT(*) >= $1", members)
    return [row[0] for row in rows]


async def from_first_puzzle(db: Connection, scope: results.Scope) -> results.Scope:
    """All time reaches further back with each older NYT result, which must not cost the totals."""
    return scope.between(await puzzles.first_day(db) or scope.first, scope.last)


async def tallies(db: Connection, server_id: int, scope: results.Scope, *, with_skill: bool) -> list[Tally]:
    """As ``results.tallies``, for our own series. Skill may fall short unless it is asked for."""
    sums = await _sums(db, server_id, await from_first_puzzle(db, scope), with_skill=with_skill)
    return [tally for tally in sums if tally.games]


async def behind(db: Connection, server_id: int, scope: results.Scope, *, rated: bool) -> list[int]:
    """The members whose totals stop short of the scope's last day, or lack skill although all is rated."""
    source = _of_members(server_id, scope, with_skill=rated)
    query = f"SELECT members.player_id {source} AND COALESCE(through, 0) < $1"
    return [row[0] for row in await db.run(query, day_number(scope.last))]


async def all_rated(db: Connection, through: date) -> bool:
    """Whether every game up to a day that is over has its skill, as all do except after an upgrade."""
    return not await db.run(
        """SELECT 1 FROM games WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated
           AND day <= $1 ORDER BY ends_at LIMIT 1""",
        day_number(through),
    )


async def advance(
    tx: Transaction, server_id: int, scope: results.Scope, player_ids: list[int], *, rated: bool
) -> None:
    """To the scope's last day, which must be over. The caller holds the server's lock.

    Once all is ``rated``, a row from before then is added up afresh.
    """
    whose = f"AND members.player_id IN ({id_list(player_ids)})"
    # So that nobody is deleted between being added up and being stored.
    await tx.run(f"SELECT 1 FROM members WHERE server_id = $1 {whose} FOR KEY SHARE", server_id)
    if sums := await _sums(tx, server_id, scope, with_skill=rated, whose=whose):
        rows = (", ".join(f"{number:d}" for number in (tally.player_id, *tally[2:])) for tally in sums)
        await tx.run(
            f"""INSERT INTO totals (server_id, language, hard_only, since, through, all_rated,
                                    player_id, {", ".join(_FIGURES)})
                VALUES {", ".join(f"($1, $2, $3, $4, $5, $6, {row})" for row in rows)}
                ON CONFLICT (server_id, player_id, language, hard_only, since)
                DO UPDATE SET through = $5, all_rated = $6,
                    {", ".join(f"{name} = excluded.{name}" for name in _FIGURES)}""",
            server_id,
            scope.language,
            scope.hard_only,
            day_number(scope.first),
            day_number(scope.last),
            rated,
        )


async def with_other_starts(db: Connection, server_id: int, starts: Iterable[date]) -> list[int]:
    """The members with totals that begin on any other day, such as last month's."""
    query = f"SELECT DISTINCT player_id FROM totals WHERE server_id = $1 AND {_other_than(starts)}"
    return [row[0] for row in await db.run(query, server_id)]


async def drop_other_starts(
    tx: Transaction, server_id: int, starts: Iterable[date], player_ids: list[int]
) -> None:
    await tx.run(
        f"""DELETE FROM totals
            WHERE server_id = $1 AND player_id IN ({id_list(player_ids)}) AND {_other_than(starts)}""",
        server_id,
    )


async def forget(tx: Transaction, server_id: int, player_id: int | None = None) -> None:
    await tx.lock(server_id)
    whose = f"AND player_id = {player_id:d}" if player_id else ""
    await tx.run(f"DELETE FROM totals WHERE server_id = $1 {whose}", server_id)


async def _sums(
    db: Connection, server_id: int, scope: results.Scope, *, with_skill: bool, whose: str = ""
) -> list[Tally]:
    """Each member's row, with what they have scored since."""
    figures = ", ".join(f"COALESCE({name}, 0)" for name in _FIGURES)
    source = _of_members(server_id, scope, with_skill=with_skill)
    sums: dict[int, Tally] = {}
    counted_through: defaultdict[int | None, list[int]] = defaultdict(list)
    for row in await db.run(f"SELECT through, members.player_id, name, {figures} {source} {whose}"):
        through, *tally = row
        sums[tally[0]] = Tally._make(tally)
        counted_through[through].append(tally[0])
    for through, player_ids in counted_through.items():
        since = replace(scope, first=to_day(through) + ONE_DAY) if through else scope
        for later in await results.tallies(db, since, player_ids):
            earlier = sums[later.player_id]
            sums[later.player_id] = Tally(later.player_id, later.name, *map(add, earlier[2:], later[2:]))
    return list(sums.values())


def _of_members(server_id: int, scope: results.Scope, *, with_skill: bool) -> str:
    """Each member, beside their row if they have one that lies within the scope and starts with it."""
    usable = "all_rated" if with_skill else "TRUE"
    return f"""FROM members LEFT JOIN totals
        ON totals.server_id = members.server_id AND totals.player_id = members.player_id
            AND language = '{language_named(scope.language).code}' AND hard_only = {scope.hard_only}
            AND since = {day_number(scope.first):d} AND through <= {day_number(scope.last):d} AND {usable}
        WHERE members.server_id = {server_id:d} AND visited"""


def _other_than(starts: Iterable[date]) -> str:
    return f"since NOT IN ({id_list(map(day_number, starts))})"
