"""Streaks: wins on consecutive puzzles, of those that a player was offered."""

from collections.abc import Callable, Mapping
from datetime import date

from guildle.game.calendar import ONE_DAY

#: Whether a day breaks no streak, as when the server played another series on it.
Excused = Callable[[date], bool]


def streak_on(day: date, won: Mapping[date, bool], excused: Excused) -> tuple[int, date]:
    """The streak as of that day, and the day that broke the one before. ``won`` has each day played."""
    length, earliest = 0, min(won, default=day)
    while won.get(day) or (day >= earliest and excused(day)):
        length += won.get(day, False)
        day -= ONE_DAY
    return length, day


def best_streak(won: Mapping[date, bool], excused: Excused) -> int:
    best, broken_on = 0, date.max
    for day in sorted(won, reverse=True):
        if day < broken_on:
            length, broken_on = streak_on(day, won, excused)
            best = max(best, length)
    return best
