"""Every series' results, which of them count in a server, and what they add up to."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from guildle.game.calendar import Calendar, seconds_into
from guildle.game.game import Game
from guildle.game.results import EVERY_SERVER, Result
from guildle.game.schedule import Schedule
from guildle.game.series import ALL, FIRST_DAY, GUILDLE, NYT, PASTED, Puzzle, Series, series_named
from guildle.game.standings import RankBy, Total
from guildle.people.server import Server
from guildle.storage.engine.database import Connection, Keyed, Transaction
from guildle.storage.members import EVERY_DAY
from guildle.storage.rows import Table, day_number, first, id_list, to_day

_RESULTS = Table("results", Result, "player_id series day server_id", skip="name", fixed="skill luck")

# The two reasons for a result not to count in a server. Standings and a player's board both ask these.
_REMOVED = f"""EXISTS (SELECT 1 FROM removals
    WHERE removals.server_id = {{server}} AND removals.player_id = {{player}}
      AND removals.source IN ({{source}}, '{ALL.source}') AND removals.day IN ({EVERY_DAY}, {{day}}))"""
_IN_TIME = "({seconds} IS NULL OR {seconds} <= {closing})"
_WHY_UNCOUNTED = Keyed(
    f"""SELECT CASE WHEN {_REMOVED.format(server="$1", player="$2", source="$3", day="$4")} THEN 'removed'
                    WHEN NOT {_IN_TIME.format(seconds="CAST($5 AS INTEGER)", closing="$6")} THEN 'late' END"""
)
# Of several reports of one pasted puzzle, the strongest stands: one that a server vouches for, then the best.
_STRENGTH = f"({{0}}.server_id <> {EVERY_SERVER}, {{0}}.points, {{0}}.server_id)"
_REPORTED = Keyed(
    "SELECT * FROM results WHERE player_id = $1 AND series = $2 AND day = $3 ORDER BY server_id"
)


class Uncounted(StrEnum):
    REMOVED = "removed"
    LATE = "late"


class DayFigures(NamedTuple):
    players: int
    points: int  # of all of them
    best: int


@dataclass(frozen=True)
class Scope:
    """A series over a span of days, as it stands now: in a server, or with none, for anyone at all."""

    server: Server | None
    calendar: Calendar
    schedule: Schedule
    series: Series
    now: int
    first: date = FIRST_DAY
    last: date = date.max
    hard_only: bool = False

    @property
    def server_id(self) -> int:
        assert self.server, "only a server has members"
        return self.server.id

    @property
    def by_places(self) -> bool:
        """Outside a server there is nobody to beat."""
        return self.series.by_places and self.server is not None

    @property
    def counted(self) -> list[Series]:
        """The series whose results it takes in."""
        wanted = (
            [*self.schedule.between(self.first, self.last), *PASTED.values()]
            if self.series == ALL
            else [self.series]
        )
        return [each for each in wanted if not (self.server and each.code in self.server.games_off)]

    def of(self, series: Series) -> "Scope":
        return replace(self, series=series)

    def between(self, first: date, last: date) -> "Scope":
        return replace(self, first=first, last=last)

    def on(self, day: date) -> "Scope":
        return self.between(day, day)


async def save(tx: Transaction, result: Result) -> None:
    await _RESULTS.save(tx, result)


async def forget_vouched(tx: Transaction, server_id: int, player_ids: Collection[int] | None = None) -> None:
    """Delete the results that count in this server alone: everyone's, or some players'."""
    whose = f"server_id <> {EVERY_SERVER}" if player_ids is None else f"player_id IN ({id_list(player_ids)})"
    await tx.run(f"DELETE FROM results WHERE server_id = $1 AND {whose}", server_id)


async def reported(db: Connection, player_id: int, puzzle: Puzzle) -> list[Result]:
    """All that is stored of a player's puzzle, whether it counts or not: their own result comes first."""
    rows = await db.run(_REPORTED, player_id, puzzle.series.code, day_number(puzzle.day))
    return list(map(_RESULTS.read, rows))


async def latest(db: Connection, player_id: int, series: Series) -> Result | None:
    """A player's own report comes before what a server vouches for."""
    condition = "player_id = $1 AND series = $2 ORDER BY day DESC, server_id LIMIT 1"
    return first(await _RESULTS.select(db, condition, player_id, series.code))


async def link(tx: Transaction, result: Result, game: Game | None) -> None:
    """Give a pasted result the game behind it, or take it away."""
    await tx.run(
        """UPDATE results SET game_id = $5, skill = $6, luck = $7
           WHERE player_id = $1 AND series = $2 AND day = $3 AND server_id = $4""",
        *(result.player_id, result.series.code, day_number(result.day), result.server_id),
        *((game.id, game.skill, game.luck) if game else (None, None, None)),
    )


async def last_played_at(db: Connection) -> int:
    """When the latest guess was made, or the latest result pasted."""
    [(instant,)] = await db.run(
        """SELECT MAX(instant) FROM (SELECT MAX(touched_at) AS instant FROM games
           UNION ALL SELECT MAX(finished_at) FROM games
           UNION ALL SELECT MAX(ends_at) FROM results WHERE game_id IS NULL) AS latest"""
    )
    return int(instant or 0)


async def why_uncounted(
    db: Connection, result: Result, server_id: int | None, closes: int
) -> Uncounted | None:
    """``closes`` is when its day closes in that server."""
    day, closing = day_number(result.day), seconds_into(result.day, closes)
    [(why,)] = await db.run(
        _WHY_UNCOUNTED, server_id, result.player_id, result.series.source, day, result.seconds_in, closing
    )
    return Uncounted(why) if why else None


async def listing(db: Connection, scope: Scope, player_ids: Collection[int] | None = None) -> list[Result]:
    """By day, then best first."""
    points, query = _points(scope), _join(scope, "*" if scope.by_places else "results.*, name", player_ids)
    rows = await db.run(f"{query} ORDER BY day, {points} DESC, won DESC, roster.player_id")
    return [_RESULTS.read(row, name=row["name"], points=row[points]) for row in rows]


async def totals(
    db: Connection, scope: Scope, rank_by: RankBy = RankBy.points, *, only: Collection[int] | None = None
) -> list[Total]:
    """Each player's sum of the figure that they are ranked by."""
    figure = {
        RankBy.points: _points(scope),
        RankBy.average: "CASE WHEN won THEN turns END"
        if scope.by_places
        else f"{scope.series.scale.loss:d} - {_points(scope)}",
        RankBy.skill: "skill",
    }[rank_by]
    columns = f"roster.player_id, name, COALESCE(SUM({figure}), 0), COUNT({figure})"
    return [
        Total(*row) for row in await db.run(f"{_join(scope, columns, only)} GROUP BY roster.player_id, name")
    ]


async def days_played(db: Connection, scope: Scope, *, won: bool = False) -> set[date]:
    """The days on which anybody played, or won."""
    scored = f"AND {_points(scope)} > 0" if won else ""
    return {to_day(day) for (day,) in await db.run(f"{_join(scope, 'day')} {scored} GROUP BY day")}


async def series_played(db: Connection, scope: Scope, only: Collection[int] | None = None) -> Counter[Series]:
    """How many results each game has in the scope's days, whatever its own series."""
    rows = await db.run(
        f"{_counting(scope.of(ALL), 'series, COUNT(*)', only)} GROUP BY series ORDER BY series"
    )
    return Counter({series_named(code): count for code, count in rows})


async def by_day(db: Connection, scope: Scope) -> dict[date, DayFigures]:
    points = _points(scope)
    query = f"{_join(scope, f'day, COUNT(*), SUM({points}), MAX({points})')} GROUP BY day"
    return {to_day(day): DayFigures(*figures) for day, *figures in await db.run(query)}


async def last_played(
    db: Connection, scope: Scope, player_ids: Collection[int]
) -> dict[int, tuple[date, bool]]:
    """The latest day on which each played, and whether they have ever scored."""
    query = _join(scope, f"roster.player_id, MAX(day), MAX({_points(scope)})", player_ids)
    rows = await db.run(f"{query} GROUP BY roster.player_id")
    return {player_id: (to_day(day), bool(points)) for player_id, day, points in rows}


async def outcomes_by_player(
    db: Connection, scope: Scope, player_ids: Collection[int] | None
) -> dict[int, dict[date, bool]]:
    """The days on which each played, and whether they scored."""
    outcomes: dict[int, dict[date, bool]] = {}
    for player_id, day, points in await db.run(
        _join(scope, f"roster.player_id, day, {_points(scope)}", player_ids)
    ):
        outcomes.setdefault(player_id, {})[to_day(day)] = bool(points)
    return outcomes


def _points(scope: Scope) -> str:
    return "place_points" if scope.by_places else _own_points(scope)


def _own_points(scope: Scope) -> str:
    return "strict_points" if scope.server and not scope.server.hints else "points"


def _join(scope: Scope, columns: str, player_ids: Collection[int] | None = None) -> str:
    """A query of the scope's results, to which more conditions can be added."""
    if not scope.by_places:
        return _counting(scope, columns, player_ids)
    # A rank from the bottom is a point for taking part, and one for each player beaten.
    places = f"""results.*, name, COUNT(*) OVER (PARTITION BY series, day) AS players,
                 RANK() OVER (PARTITION BY series, day ORDER BY {_own_points(scope)}) AS place_points"""
    return f"""SELECT {columns} FROM ({_counting(scope, places)}) AS roster
               WHERE players >= {2 if scope.series == ALL else 1} AND {_among(player_ids)}"""


def _counting(scope: Scope, columns: str, player_ids: Collection[int] | None = None) -> str:
    """The results that count, each beside its player's row of the roster."""
    # CROSS JOIN makes SQLite start from the roster, whatever it guesses about the tables' sizes. It then
    # meets the results player by player, and can add them up without sorting them.
    return f"""WITH roster AS ({_roster(scope, player_ids)})
               SELECT {columns} FROM roster CROSS JOIN results WHERE {" AND ".join(_conditions(scope))}"""


def _among(player_ids: Collection[int] | None) -> str:
    return "TRUE" if player_ids is None else f"player_id IN ({id_list(player_ids)})"


def _codes(series: Iterable[Series]) -> str:
    return ", ".join(f"'{each.code}'" for each in series) or "NULL"


def _roster(scope: Scope, player_ids: Collection[int] | None) -> str:
    """The players whose results count, and until when. Only the few who are ``moderated`` have removals."""
    chosen = _among(player_ids)
    if scope.server is None:
        everyone = "SELECT id AS player_id FROM players"
        return f"SELECT *, '' AS name, {scope.now:d} AS until FROM ({everyone}) AS everyone WHERE {chosen}"
    here = f"server_id = {scope.server.id:d}"
    moderated = f"SELECT DISTINCT player_id, TRUE AS moderated FROM removals WHERE {here}"
    return f"""SELECT player_id, name, COALESCE(left_at, {scope.now:d}) AS until, visited, moderated
               FROM members LEFT JOIN ({moderated}) AS removed USING (player_id)
               WHERE {here} AND {chosen}"""


def _conditions(scope: Scope) -> Iterator[str]:
    yield f"results.player_id = roster.player_id AND series IN ({_codes(scope.counted)})"
    yield f"day BETWEEN {day_number(scope.first):d} AND {day_number(scope.last):d}"
    yield "ends_at <= until"
    if scope.hard_only:
        yield "hard"
    if server := scope.server:
        is_pasted = (
            f"series IN ({_codes(PASTED.values())})" if scope.series == ALL else str(scope.series.pasted)
        )
        # Someone who is known here only by pasted results has not brought their own games along.
        yield f"(visited OR {is_pasted})"
        source = f"CASE WHEN {is_pasted} THEN series ELSE '{GUILDLE}' END"
        removed = _REMOVED.format(
            server=server.id, player="results.player_id", source=source, day="results.day"
        )
        yield f"(moderated IS NULL OR NOT {removed})"
        yield _IN_TIME.format(
            seconds="seconds_in", closing=_closing(scope.calendar, scope.calendar.latest_day(scope.now))
        )
        # While a server has personal words, a shared word that was played elsewhere could have been told.
        shared = [each for each in scope.counted if not (each.pasted or each.personal)]
        for since, until in scope.schedule.personal_spells() if shared else ():
            yield f"NOT (series IN ({_codes(shared)}) AND ends_at > {since:d} AND ends_at < {until:d})"
    if NYT in scope.counted:  # what a server vouches for counts there alone, in place of the player's word
        seen = f"IN ({EVERY_SERVER}, {server.id:d})" if server else "IS NOT NULL"
        yield f"""server_id {seen} AND NOT EXISTS (SELECT 1 FROM results AS other
            WHERE other.player_id = results.player_id AND other.series = results.series
              AND other.day = results.day AND other.server_id {seen}
              AND {_STRENGTH.format("other")} > {_STRENGTH.format("results")})"""


@lru_cache(256)
def _closing(calendar: Calendar, latest: date) -> str:
    """SQL for how far into a row's day the server closed it, or NULL if that day has not begun there."""
    days = map(to_day, range(day_number(latest), day_number(FIRST_DAY) - 1, -1))
    spells = groupby(
        days, lambda day: seconds_into(day, calendar.closes(day))
    )  # one for each change of clock
    cases = (f"WHEN day >= {day_number(min(spell))} THEN {seconds}" for seconds, spell in spells)
    return f"CASE WHEN day > {day_number(latest)} THEN NULL {' '.join(cases)} END"
