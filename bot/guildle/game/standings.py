"""Ranking players over a span of days."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from itertools import groupby
from math import ceil
from typing import NamedTuple, TypeVar

from guildle.game.calendar import ONE_DAY
from guildle.game.results import Result
from guildle.game.series import FIRST_DAY

T = TypeVar("T")

_HIGHEST_MINIMUM = 10  # games


class Period(StrEnum):
    today = "today"
    yesterday = "yesterday"
    week = "week"
    month = "month"
    all = "all"

    @property
    def one_day(self) -> bool:
        return self in (Period.today, Period.yesterday)

    def span(self, today: date) -> tuple[date, date]:
        """The first and last day that it covers so far. Weeks start on Monday."""
        return {
            Period.today: (today, today),
            Period.yesterday: (today - ONE_DAY, today - ONE_DAY),
            Period.week: (today - today.weekday() * ONE_DAY, today),
            Period.month: (today.replace(day=1), today),
            Period.all: (FIRST_DAY, date.max),  # some players are a day ahead of whoever asks
        }[self]

    @property
    def is_contest(self) -> bool:
        """Whether it ends, and has a champion."""
        return self in CONTESTS

    def last_day(self, day: date) -> date:
        """Of the week or month that holds that day."""
        within_the_next = self.span(day)[0] + (7 if self is Period.week else 31) * ONE_DAY
        return self.span(within_the_next)[0] - ONE_DAY

    def ended_between(self, after: date, through: date) -> Iterator[tuple[date, date]]:
        """The whole weeks or months whose last day lies in this range, latest first."""
        last = self.span(through + ONE_DAY)[0] - ONE_DAY
        while last > after:
            first = self.span(last)[0]
            yield first, last
            last = first - ONE_DAY


CONTESTS = Period.week, Period.month


class RankBy(StrEnum):
    points = "points"
    average = "average"
    skill = "skill"


class Total(NamedTuple):
    """One player's points, guesses or skill over a span, added up."""

    player_id: int
    name: str
    sum: int
    games: int  # that the sum is of

    @property
    def mean(self) -> float:
        return self.sum / self.games

    def by_name(self) -> tuple[str, int]:
        return self.name.casefold(), self.player_id

    def demerit(self, rank_by: RankBy) -> float:
        """Lower is better. Figures that are shown alike share a place."""
        if rank_by is RankBy.points:
            return -self.sum
        return round(self.mean, 2) if rank_by is RankBy.average else -round(self.mean, 1)


def with_places(ordered: Iterable[T], score: Callable[[T], object]) -> list[tuple[int, T]]:
    """Number the entries so that equal scores share a place: 1, 1, 3."""
    placed: list[tuple[int, T]] = []
    for _score, tied in groupby(ordered, score):
        place = len(placed) + 1
        placed += [(place, entry) for entry in tied]
    return placed


def minimum_games(totals: Iterable[Total], rank_by: RankBy) -> int:
    """An average needs half as many games as the keenest player has, so that one lucky day wins nothing."""
    if rank_by is RankBy.points:
        return 1
    keenest = max((total.games for total in totals), default=0)
    return max(1, min(_HIGHEST_MINIMUM, ceil(keenest / 2)))


def ranked(totals: Sequence[Total], rank_by: RankBy = RankBy.points) -> list[tuple[int, Total]]:
    """Those who have played the minimum of games, each with their place."""
    minimum = minimum_games(totals, rank_by)
    enough = (total for total in totals if total.games >= minimum)
    ordered = sorted(enough, key=lambda total: (total.demerit(rank_by), total.by_name()))
    return with_places(ordered, lambda total: total.demerit(rank_by))


def ranked_day(results: Iterable[Result]) -> list[tuple[int, Result]]:
    """One puzzle's results, in the order that ``ranked`` would give their players."""
    by_player = {result.player_id: result for result in results}
    totals = [Total(each.player_id, each.name, each.points, 1) for each in by_player.values()]
    return [(place, by_player[total.player_id]) for place, total in ranked(totals)]
