"""Which daily results count in a server, and what they add up to. Nothing here reads a word."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from guildle.game.calendar import DAY, Calendar
from guildle.game.game import LOSS, MAX_TURNS
from guildle.game.languages import ENGLISH, language_named
from guildle.game.people import Server
from guildle.game.record import Result
from guildle.game.standings import Source, Tally
from guildle.storage.engine.database import Connection, Row
from guildle.storage.nyt import LINKED_LINES
from guildle.storage.values import day_number, id_list, to_day

EVERY_DAY = 0
_DATED_TABLES = "puzzles", "nyt_shares", "nyt_lines"


@dataclass(frozen=True)
class Scope:
    """Results over a span of days, as they stand now: a server's, or with no server, anyone's own."""

    server: Server | None
    calendar: Calendar
    first: date
    last: date
    now: int
    source: Source = Source.guildle
    hard_only: bool = False
    language: str = ENGLISH  # of our own series

    def of(self, source: Source) -> "Scope":
        return replace(self, source=source)

    def between(self, first: date, last: date) -> "Scope":
        return replace(self, first=max(first, self.first), last=last)


async def first_day(db: Connection) -> date | None:
    """Of anything, in either series."""
    rows = await db.run(" UNION ALL ".join(f"SELECT MIN(day) FROM {table}" for table in _DATED_TABLES))
    return min((to_day(row[0]) for row in rows if row[0] is not None), default=None)


async def last_played_at(db: Connection) -> int:
    """When the latest guess or pasted result was sent. An id starts with its milliseconds since 2015."""
    rows = await db.run(
        """SELECT (MAX(interaction_id) >> 22) / 1000 + 1420070400 FROM guesses
           UNION ALL SELECT MAX(posted_at) FROM nyt_shares UNION ALL SELECT MAX(posted_at) FROM nyt_recaps"""
    )
    return max(row[0] or 0 for row in rows)


async def tallies(db: Connection, scope: Scope, player_ids: Collection[int] | None = None) -> list[Tally]:
    whose = "" if player_ids is None else f"WHERE player_id IN ({id_list(player_ids)})"
    rows = await _query(
        db,
        scope,
        f"""SELECT player_id, name, SUM(points), COUNT(*), SUM(won), SUM(won * turns), SUM(hints), SUM(hard),
                  COUNT(fair_skill), COALESCE(SUM(fair_skill), 0)
           FROM (SELECT *, CASE WHEN hints = 0 THEN skill END AS fair_skill FROM counted {whose}) AS judged
           GROUP BY player_id, name""",
    )
    return [Tally(*row) for row in rows]


async def listing(db: Connection, scope: Scope, player_ids: Collection[int] | None = None) -> list[Result]:
    """By day, then best first."""
    whose = "" if player_ids is None else f"WHERE player_id IN ({id_list(player_ids)})"
    rows = await _query(
        db, scope, f"SELECT * FROM counted {whose} ORDER BY day, points DESC, won DESC, player_id"
    )
    return [result_in(row) for row in rows]


async def table(db: Connection, scope: Scope) -> Sequence[Row]:
    """As ``listing``, but unread, so that a great many can be handled away from the event loop."""
    return await _query(db, scope, "SELECT * FROM counted ORDER BY day, points DESC, won DESC, player_id")


async def played_days(db: Connection, scope: Scope) -> set[date]:
    return {to_day(row[0]) for row in await _query(db, scope, "SELECT DISTINCT day FROM counted")}


async def winning_days(db: Connection, scope: Scope) -> set[date]:
    return {
        to_day(row[0]) for row in await _query(db, scope, "SELECT DISTINCT day FROM counted WHERE won = 1")
    }


async def wins_by_player(
    db: Connection, scope: Scope, player_ids: Collection[int] | None
) -> dict[int, set[date]]:
    whose = "" if player_ids is None else f"AND player_id IN ({id_list(player_ids)})"
    wins: dict[int, set[date]] = {}
    for player_id, day in await _query(
        db, scope, f"SELECT player_id, day FROM counted WHERE won = 1 {whose}"
    ):
        wins.setdefault(player_id, set()).add(to_day(day))
    return wins


async def _query(db: Connection, scope: Scope, select: str) -> Sequence[Row]:
    """Run a query on ``counted``: one row for each result in the scope."""
    sql = f"WITH counted AS ({_counted(scope)}) {select}"
    return await db.run(sql, day_number(scope.first), day_number(scope.last))


def _counted(scope: Scope) -> str:
    series, conditions = (_dailies if scope.source is Source.guildle else _nyt_results)(scope)
    tables, name, points = f"({series}) AS played", "''", "points"
    if scope.hard_only:
        conditions.append("hard = 1")
    if server := scope.server:
        # CROSS JOIN makes SQLite start from the members, whatever it guesses about the tables' sizes.
        tables, name = f"members CROSS JOIN {tables}", "name"
        points = "points" if server.hints else "strict_points"
        conditions += [
            f"members.server_id = {server.id:d} AND played.player_id = members.player_id",
            f"""NOT EXISTS (SELECT 1 FROM removals
                WHERE removals.server_id = members.server_id AND removals.player_id = members.player_id
                  AND removals.source = '{scope.source}' AND removals.day IN ({EVERY_DAY}, played.day))""",
        ]
    return f"""SELECT played.player_id, {name} AS name, day, game_id, won, turns, hints, hard, skill, luck,
                      {points} AS points
               FROM {tables} WHERE {" AND ".join(conditions)}"""


def _dailies(scope: Scope) -> tuple[str, list[str]]:
    """Our own games, and the conditions on which one counts."""
    series = """SELECT player_id, day, id AS game_id, turns, hints, points, strict_points, ends_at,
                        skill, luck, own_clock, language,
                        CASE WHEN outcome = 'won' THEN 1 ELSE 0 END AS won,
                        CASE WHEN hard THEN 1 ELSE 0 END AS hard
                 FROM games WHERE day BETWEEN $1 AND $2"""
    conditions = [f"language = '{language_named(scope.language).code}'", f"ends_at <= {scope.now:d}"]
    if scope.server:
        begun = f"day <= {day_number(scope.calendar.latest_day(scope.now)):d}"
        in_time = f"ends_at <= {_closing_time(scope.calendar, scope.first, scope.last)}"
        conditions += ["visited", f"(own_clock OR ({begun} AND {in_time}))"]
    return series, conditions


def _nyt_results(scope: Scope) -> tuple[str, list[str]]:
    """One result a player and puzzle: the official app's score if there is one, with a share's hard mode."""
    members = here = "TRUE"
    if scope.server:
        members = f"player_id IN (SELECT player_id FROM members WHERE server_id = {scope.server.id:d})"
        here = f"nyt_lines.server_id = {scope.server.id:d}"
    reports = f"""SELECT player_id, day, turns AS mentioned, CAST(NULL AS INTEGER) AS named,
                         CAST(NULL AS INTEGER) AS own, 0 AS hard
                  FROM nyt_lines WHERE player_id IS NOT NULL AND {members}
                      AND {here} AND day BETWEEN $1 AND $2
                  UNION ALL SELECT nyt_links.player_id, day, NULL, turns, NULL, 0
                  FROM {LINKED_LINES} WHERE {here} AND day BETWEEN $1 AND $2
                  UNION ALL SELECT player_id, day, NULL, NULL, turns, CASE WHEN hard THEN 1 ELSE 0 END
                  FROM nyt_shares WHERE {members} AND day BETWEEN $1 AND $2"""
    score = "COALESCE(MIN(mentioned), MIN(named), MIN(own))"
    series = f"""SELECT player_id, day, 0 AS game_id, 0 AS hints, MAX(hard) AS hard,
                        CAST(NULL AS INTEGER) AS skill, CAST(NULL AS INTEGER) AS luck,
                        {LOSS} - {score} AS points, {LOSS} - {score} AS strict_points,
                        CASE WHEN {score} < {LOSS} THEN {score} ELSE {MAX_TURNS} END AS turns,
                        CASE WHEN {score} < {LOSS} THEN 1 ELSE 0 END AS won
                 FROM ({reports}) AS reports GROUP BY player_id, day"""
    return series, ["TRUE"]


@lru_cache(256)
def _closing_time(calendar: Calendar, first: date, last: date) -> str:
    """SQL for the instant at which the server closed a row's day: one case per change of clock."""
    days = range(day_number(min(first, last)), day_number(last) + 1)
    lag = {day: calendar.closes(to_day(day)) - day * DAY for day in days}
    cases = [f"WHEN day <= {day} THEN {lag[day]}" for day in days if lag[day] != lag.get(day + 1)]
    return f"CAST(day AS BIGINT) * {DAY} + CASE {' '.join(cases)} END"


def result_in(row: Row) -> Result:
    return Result(
        player_id=row["player_id"],
        name=row["name"],
        day=to_day(row["day"]),
        game_id=row["game_id"],
        won=bool(row["won"]),
        turns=row["turns"],
        hints=row["hints"],
        hard=bool(row["hard"]),
        points=row["points"],
        skill=row["skill"],
        luck=row["luck"],
    )
