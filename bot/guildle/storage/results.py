"""Which daily results count in a server, and what they add up to. Nothing here reads a word."""

from dataclasses import dataclass
from datetime import date

from guildle.game.calendar import DAY, Calendar
from guildle.game.standings import Tally
from guildle.storage.database import Connection
from guildle.storage.values import day_number, to_day


@dataclass(frozen=True)
class Scope:
    """The results of one server over a span of days, as they stand now."""

    server_id: int
    calendar: Calendar
    first: date
    last: date
    now: int


async def tallies(db: Connection, scope: Scope) -> list[Tally]:
    # An abandoned game is a loss from its deadline on, whether or not its player has been back.
    rows = await db.run(
        f"""SELECT members.player_id, name, SUM(points) AS points, COUNT(*) AS games,
                   COUNT(*) FILTER (WHERE outcome = 'won') AS wins,
                   SUM(CASE WHEN outcome = 'won' THEN turns ELSE 0 END) AS winning_turns,
                   SUM(hints) AS hints, COUNT(*) FILTER (WHERE hard) AS hard_games
            FROM members JOIN games ON games.player_id = members.player_id
            WHERE server_id = $1 AND day BETWEEN $2 AND $3
              AND (turns > 0 OR outcome IS NOT NULL)
              AND COALESCE(finished_at, deadline) <= $4
              AND COALESCE(finished_at, deadline) <= {_closing_time(scope)}
            GROUP BY members.player_id, name""",
        scope.server_id,
        day_number(scope.first),
        day_number(scope.last),
        scope.now,
    )
    return [Tally(**{key: row[key] for key in list(row.keys())}) for row in rows]


def _closing_time(scope: Scope) -> str:
    """SQL for the instant at which the server closed a row's day: one case per change of clock."""
    days = range(day_number(scope.first), day_number(scope.last) + 1)
    lag = {day: scope.calendar.closes(to_day(day)) - day * DAY for day in days}
    cases = [f"WHEN day <= {day} THEN {lag[day]}" for day in days if lag[day] != lag.get(day + 1)]
    return f"CAST(day AS BIGINT) * {DAY} + CASE {' '.join(cases)} END"
