"""A player's division as it stands, and how the last week's divisions ended."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from guildle.features.league import weeks
from guildle.features.league.weeks import WEEK
from guildle.game import league
from guildle.game.errors import Refusal
from guildle.game.league import Row, Seat
from guildle.game.series import Puzzle
from guildle.game.standings import Period
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import look_up
from guildle.storage import members, seats
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope


@dataclass(frozen=True)
class Division:
    """One group of it, where it has several."""

    week: date
    number: int
    lowest: int
    group: int | None
    rows: list[Row]
    player_id: int  # who asked

    @property
    def own(self) -> Row | None:
        return next((row for row in self.rows if row.seat.player_id == self.player_id), None)


@dataclass(frozen=True)
class LeagueTable:
    division: Division
    names: dict[int | None, str]
    ends_at: int
    has_seat: bool


@dataclass(frozen=True)
class NotYetDrawn:
    """A player's new week has begun while others still have the old one to finish."""

    until: int


@dataclass(frozen=True)
class WeekEnd:
    """By name, from the top division down."""

    winners: list[tuple[int, str]]  # each with their division
    risen: list[str]
    fallen: list[str]


async def table(request: Request, number: int | None = None) -> LeagueTable:
    """The asker's own division, or the one of that number. Someone with no seat is shown the bottom one."""
    request.server()
    viewer, db = await look_up(request), request.db
    scope, server = viewer.scope, viewer.server
    if not server.league:
        raise Refusal("An admin has turned the league off in this server.")
    if (week := await weeks.current_week(request.resources, scope)) is None:
        raise Refusal(
            "The league starts by itself once {needed} members have played in a week. "
            "This week so far: {played}.",
            needed=league.PLAYERS_TO_START,
            played=len(await weeks.points_in(db, scope, weeks.this_week(scope))),
        )
    # Some may have played only in other servers.
    await weeks.seat_newcomers(request.resources, scope, week, await seats.without_one(db, server.id, week))
    seat = await seats.get(db, server.id, week, request.player_id)
    division = await _division(
        db, scope, week, request.player_id, number or (seat.division if seat else None)
    )
    names = await members.names(db, server.id, [row.seat.player_id for row in division.rows])
    return LeagueTable(division, names, await weeks.ends_at(db, scope, week), seat is not None)


async def place_after(request: Request, puzzle: Puzzle) -> Division | NotYetDrawn | None:
    """Where a finished daily game leaves its player, here or, from a DM, in their server."""
    viewer, db = await look_up(request), request.db
    scope = request.resources.scope_of(viewer.server, request.now)
    if puzzle.series not in scope.schedule.on(puzzle.day):
        return None
    week, puzzles_week = await weeks.current_week(request.resources, scope), Period.week.span(puzzle.day)[0]
    if week and week < puzzles_week:
        return NotYetDrawn(await weeks.ends_at(db, scope, week))
    if week != puzzles_week or not (seat := await _seat(request, scope, puzzles_week)):
        return None
    division = await _division(db, scope, puzzles_week, request.player_id, seat.division)
    return division if division.own else None


async def week_end(resources: Resources, scope: Scope, week: date) -> WeekEnd | None:
    """None until the next week has been drawn."""
    db, server_id = resources.db, scope.server_id
    if (await weeks.current_week(resources, scope) or week) <= week:
        return None
    absent = await members.absent(db, server_id)
    before = [seat for seat in await seats.of_week(db, server_id, week) if seat.player_id not in absent]
    after = {seat.player_id: seat.division for seat in await seats.of_week(db, server_id, week + WEEK)}
    names = await members.names(db, server_id, after)
    named = [(seat, names[seat.player_id]) for seat in before if seat.player_id in names]
    if not named:
        return None
    # Nobody is relegated from the lowest division, though they may move down when it is split.
    lowest = max(seat.division for seat in before)
    return WeekEnd(
        [(seat.division, name) for seat, name in named if seat.won],
        [name for seat, name in named if after[seat.player_id] < seat.division],
        [name for seat, name in named if after[seat.player_id] > seat.division != lowest],
    )


async def _seat(request: Request, scope: Scope, week: date) -> Seat | None:
    """A newcomer is given one once they have played this week."""
    find = partial(seats.get, request.db, scope.server_id, week, request.player_id)
    if seat := await find():
        return seat
    await weeks.seat_newcomers(request.resources, scope, week, [request.player_id])
    return await find()


async def _division(db: Connection, scope: Scope, week: date, player_id: int, number: int | None) -> Division:
    """The player's own group if they have one in it, and otherwise its first."""
    lowest = await seats.lowest_division(db, scope.server_id, week)
    number = min(number or lowest, lowest)
    seated = await seats.of_division(db, scope.server_id, week, number)
    group = next((seat.group_number for seat in seated if seat.player_id == player_id), 1)
    absent = await members.absent(db, scope.server_id)
    rivals = [seat for seat in seated if seat.group_number == group and seat.player_id not in absent]
    points = await weeks.points_in(db, scope, week, [seat.player_id for seat in rivals])
    several = any(seat.group_number > 1 for seat in seated)
    return Division(
        week, number, lowest, group if several else None, league.table(rivals, points, lowest), player_id
    )
