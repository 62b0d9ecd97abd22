"""What the league costs in a server of 3,000 who all play every day, beside that week's leaderboard.

python -m benchmarks.league
"""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median

from benchmarks.bench import Bench, run_chosen
from benchmarks.fairness import UTC, seconds
from benchmarks.history import DAYS, NOON, server_of
from guildle.client.lifecycle import open_resources
from guildle.features.league import service
from guildle.features.league.render import league_card
from guildle.features.play.boards import OwnBoard, completed
from guildle.features.play.render import board_card
from guildle.features.play.service import open_daily
from guildle.features.standings.render import leaderboard_card
from guildle.features.standings.service import BoardQuery, leaderboard
from guildle.game.standings import Period
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.storage import seats
from guildle.storage.rows import day_number

MEMBERS, WEEKS, ROUNDS = 3000, 6, 15
MONDAY = NOON - timedelta(days=10)  # of the last whole week that was played
NEWCOMERS = range(MEMBERS - 2 * ROUNDS + 1, MEMBERS + 1)


def asking(resources: Resources, player: int, now: datetime) -> Request:
    resources = replace(resources, clock=lambda: now)
    return Request(resources, 1, resources.now(), player, f"user{player}", server_of(1))


async def show_leaderboard(request: Request) -> None:
    """Without its picture, which a worker draws."""
    leaderboard_card(await leaderboard(request, BoardQuery(Period.week)))


async def show_league(request: Request) -> None:
    league_card(await service.table(request))


async def show_bare_board(request: Request) -> None:
    board_card(await open_daily(request))


async def show_board(request: Request) -> None:
    board = await open_daily(request)
    assert isinstance(board, OwnBoard)
    board = await completed(request, board)
    assert board.league
    board_card(board)


async def league(bench: Bench) -> None:
    database = await bench.database(MEMBERS * DAYS, one_server=True)
    with closing(sqlite3.connect(database)) as db, db:
        late = NEWCOMERS[0], day_number(MONDAY.date())
        db.execute("DELETE FROM results WHERE player_id >= ? AND day < ?", late)
    async with open_resources(str(database), UTC) as resources:
        mondays = [MONDAY - timedelta(weeks=back) for back in range(WEEKS, -1, -1)]
        start, *turns = [await seconds(show_league(asking(resources, 1, monday))) for monday in mondays]
        print(
            f"Once: {start * 1000:.0f} ms to start the league, {median(turns) * 1000:.0f} ms to turn a week"
        )
        await _compare(resources, MONDAY, NEWCOMERS[:ROUNDS])
        await _compare(resources, MONDAY + timedelta(days=6), NEWCOMERS[ROUNDS:])


async def _compare(resources: Resources, now: datetime, newcomers: range) -> None:
    """The cases take turns, so that a busy machine slows them alike."""
    seated = [seat.player_id for seat in await seats.of_week(resources.db, server_of(1), MONDAY.date())]
    drawn = [player for player in seated if player not in NEWCOMERS]
    top, bottom = drawn[:ROUNDS], drawn[-ROUNDS:]
    cases: dict[str, tuple[Callable[[Request], Awaitable[None]], list[int]]] = {
        "The week's leaderboard": (show_leaderboard, top),
        "The league, top division": (show_league, top),
        "The league, bottom division": (show_league, bottom),
        "The league, seating a newcomer": (show_league, list(newcomers)),
        "A finished board without its league line": (show_bare_board, bottom),
        "A finished board with it": (show_board, bottom),
    }
    rounds = [
        [await seconds(show(asking(resources, players[n], now))) for show, players in cases.values()]
        for n in range(ROUNDS)
    ]
    times = [median(each) for each in zip(*rounds, strict=True)]
    print(f"On a {now:%A}, the median of {ROUNDS}:")
    for name, time in zip(cases, times, strict=True):
        print(f"  {name}: {time * 1000:.1f} ms; ratio {time / times[0]:.2f}")


if __name__ == "__main__":
    run_chosen(league)
