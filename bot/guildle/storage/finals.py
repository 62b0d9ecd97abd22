"""The final tables of weeks and months. They are kept, so that nothing later changes who won."""

from datetime import date
from typing import NamedTuple

from guildle.game.series import Series, series_named
from guildle.game.standings import Period, Total
from guildle.storage.engine.database import Connection, Transaction
from guildle.storage.rows import day_number, to_day

_ONE_TABLE = "finals.server_id = $1 AND series = $2 AND period = $3 AND first_day = $4"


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


async def table(db: Connection, contest: Contest) -> list[Total]:
    """Empty until it has been stored."""
    query = f"""SELECT player_id, name, points, games FROM finals JOIN members USING (server_id, player_id)
                WHERE {_ONE_TABLE}"""
    return [Total(*row) for row in await db.run(query, *contest.key)]


async def contests(db: Connection, server_id: int) -> list[Contest]:
    rows = await db.run(
        "SELECT DISTINCT series, period, first_day FROM finals WHERE server_id = $1", server_id
    )
    return [Contest(server_id, series_named(code), Period(period), to_day(day)) for code, period, day in rows]


async def put(tx: Transaction, contest: Contest, total: Total) -> None:
    """A player with no games has no row, and nor has one who has just deleted their data."""
    await tx.run(f"DELETE FROM finals WHERE {_ONE_TABLE} AND player_id = $5", *contest.key, total.player_id)
    if total.games:
        await tx.run(
            """INSERT INTO finals (server_id, series, period, first_day, player_id, points, games)
               SELECT server_id, CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS INTEGER), player_id,
                      CAST($6 AS INTEGER), CAST($7 AS INTEGER)
               FROM members WHERE server_id = $1 AND player_id = $5 FOR KEY SHARE""",
            *contest.key,
            total.player_id,
            total.sum,
            total.games,
        )
