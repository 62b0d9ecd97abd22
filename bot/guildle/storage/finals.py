"""The final tables of weeks and months. They are kept, so that nothing later changes who won."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guildle.game.series import Series, series_named
from guildle.game.standings import Period, Total
from guildle.storage import members
from guildle.storage.engine.database import Connection, Row, Transaction
from guildle.storage.rows import Table, day_number, to_day

_ONE_TABLE = "finals.server_id = $1 AND series = $2 AND period = $3 AND first_day = $4"
_IS_WINNER = """points > 0 AND points = (
    SELECT MAX(points) FROM finals AS rival WHERE rival.server_id = finals.server_id
      AND rival.series = finals.series AND rival.period = finals.period
      AND rival.first_day = finals.first_day)"""


class Contest(NamedTuple):
    """A week or a month of one series in one server."""

    server_id: int
    series: Series
    period: Period
    first_day: date

    @property
    def last_day(self) -> date:
        return self.period.last_day(self.first_day)

    @property
    def key(self) -> tuple[object, ...]:
        return self.server_id, self.series.code, self.period.value, day_number(self.first_day)


@dataclass(frozen=True)
class Line:
    server_id: int
    series: Series
    period: Period
    first_day: date
    player_id: int
    points: int
    games: int
    settled_points: int  # before any removal


_LINES = Table("finals", Line, "server_id series period first_day player_id")


async def is_stored(db: Connection, contest: Contest) -> bool:
    return bool(await db.run(f"SELECT 1 FROM finals WHERE {_ONE_TABLE} LIMIT 1", *contest.key))


async def contests(db: Connection, server_id: int) -> list[Contest]:
    query = "SELECT DISTINCT server_id, series, period, first_day FROM finals WHERE server_id = $1"
    return [_contest(row) for row in await db.run(query, server_id)]


async def winners(db: Connection, contest: Contest) -> list[Total]:
    query = f"""SELECT player_id, name, points, games FROM finals JOIN members USING (server_id, player_id)
                WHERE {_ONE_TABLE} AND points > 0
                  AND points = (SELECT MAX(points) FROM finals WHERE {_ONE_TABLE})"""
    return sorted((Total(*row) for row in await db.run(query, *contest.key)), key=Total.by_name)


async def won_by(db: Connection, server_id: int, player_id: int) -> list[Contest]:
    query = f"SELECT * FROM finals WHERE server_id = $1 AND player_id = $2 AND {_IS_WINNER}"
    return [_contest(row) for row in await db.run(query, server_id, player_id)]


async def of_player(db: Connection, player_id: int) -> list[Line]:
    theirs = "player_id = $1 AND server_id IN (SELECT server_id FROM members WHERE player_id = $1)"
    return await _LINES.select(db, f"{theirs} ORDER BY first_day, server_id, series, period", player_id)


async def add(tx: Transaction, contest: Contest, totals: Sequence[Total]) -> None:
    """Anyone who has just deleted their data is left out."""
    present = await members.hold(tx, contest.server_id, [total.player_id for total in totals])
    lines = [
        Line(*contest, each.player_id, each.sum, each.games, each.sum)
        for each in totals
        if each.player_id in present
    ]
    await _LINES.add_all(tx, lines)


async def limit_points(tx: Transaction, contest: Contest, player_id: int, most: int | None) -> None:
    """A removal can only lower a player's points. With no limit, they are what they were when settled."""
    points = (
        "settled_points"
        if most is None
        else f"CASE WHEN settled_points < {most:d} THEN settled_points ELSE {most:d} END"
    )
    await tx.run(
        f"UPDATE finals SET points = {points} WHERE {_ONE_TABLE} AND player_id = $5", *contest.key, player_id
    )


def _contest(row: Row) -> Contest:
    return Contest(
        row["server_id"], series_named(row["series"]), Period(row["period"]), to_day(row["first_day"])
    )
