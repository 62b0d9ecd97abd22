"""Streaks as of a recap's day. Only as many days are read as each streak is long."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from guildle.game.calendar import ONE_DAY
from guildle.game.series import FIRST_DAY
from guildle.game.streaks import streak_on
from guildle.storage import players, results
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope

_WINDOWS = 4, 32, 256, 100_000  # days to read; a streak that fills one window is read again with the next


async def of_group(db: Connection, scope: Scope, day: date) -> int:
    """Consecutive puzzles on which somebody won."""
    excused = scope.schedule.excuses(scope.series)
    for window in _windows(scope, day):
        won = dict.fromkeys(await results.days_played(db, window, won=True), True)
        length, broken_on = streak_on(day, {window.first - ONE_DAY: False} | won, excused)
        if broken_on >= window.first:
            break
    return length


async def of_players(db: Connection, scope: Scope, day: date) -> dict[int, int]:
    lengths: dict[int, int] = {}
    unbroken = None
    for window in _windows(scope, day):
        outcomes, unbroken = await results.outcomes_by_player(db, window, unbroken), []
        for player in (await players.get_many(db, outcomes)).values():
            won = {window.first - ONE_DAY: False} | outcomes[player.id]
            lengths[player.id], broken_on = streak_on(
                day, won, scope.schedule.excuses(scope.series, player.timezone)
            )
            unbroken += [player.id] * (broken_on < window.first)
        if not unbroken:
            break
    return lengths


def _windows(scope: Scope, day: date) -> Iterator[Scope]:
    """Ever longer spans that end on the day."""
    excused = scope.schedule.excuses(scope.series)
    for size in _WINDOWS:
        back = (day - ago * ONE_DAY for ago in range((day - FIRST_DAY).days))
        counted = list(islice((each for each in back if not excused(each)), size))
        yield scope.between(counted[-1] if len(counted) == size else FIRST_DAY, day)
