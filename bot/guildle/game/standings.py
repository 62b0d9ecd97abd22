"""Ranking players over a span of days."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, TypeVar

from guildle.game.calendar import ONE_DAY
from guildle.game.game import LOSS

T = TypeVar("T")

_HIGHEST_MINIMUM = 10  # games


class Source(StrEnum):
    """A series of daily puzzles."""

    guildle = "guildle"
    nyt = "nyt"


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
        if self is Period.yesterday:
            return today - ONE_DAY, today - ONE_DAY
        starts = {
            Period.today: today,
            Period.week: today - timedelta(days=today.weekday()),
            Period.month: today.replace(day=1),
            Period.all: date.min,
        }
        return starts[self], today

    def ended_between(self, after: date, through: date) -> Iterator[tuple[date, date]]:
        """The whole weeks or months whose last day lies in this range, latest first."""
        last = self.span(through + ONE_DAY)[0] - ONE_DAY
        while last > after:
            first = self.span(last)[0]
            yield first, last
            last = first - ONE_DAY


class RankBy(StrEnum):
    points = "points"
    average = "average"
    skill = "skill"


@dataclass(frozen=True)
class BoardQuery:
    period: Period = Period.today
    source: Source = Source.guildle
    hard_only: bool = False
    rank_by: RankBy = RankBy.points
    language: str | None = field(default=None, compare=False)  # None for the server's own


class Tally(NamedTuple):
    """One player's results over a span, added up. A tuple, since a large server's board makes thousands."""

    player_id: int
    name: str
    points: int
    games: int
    wins: int
    winning_turns: int
    hints: int
    hard_games: int
    rated_games: int = 0  # those with a skill, played without hints
    total_skill: int = 0

    @property
    def average(self) -> float:
        """Guesses a game."""
        return (self.winning_turns + LOSS * (self.games - self.wins)) / self.games

    @property
    def skill(self) -> float:
        return self.total_skill / max(1, self.rated_games)

    def games_for(self, rank_by: RankBy) -> int:
        return self.rated_games if rank_by is RankBy.skill else self.games

    def demerit(self, rank_by: RankBy) -> float:
        """Lower is better. Figures that are shown alike share a place."""
        if rank_by is RankBy.points:
            return -self.points
        return round(self.average, 2) if rank_by is RankBy.average else -round(self.skill, 1)


class Placed(NamedTuple):
    place: int
    tally: Tally


def with_places(ordered: Iterable[T], score: Callable[[T], object]) -> Iterator[tuple[int, T]]:
    """Number the entries so that equal scores share a place: 1, 1, 3."""
    place, previous = 0, object()
    for position, entry in enumerate(ordered, 1):
        if (current := score(entry)) != previous:
            place, previous = position, current
        yield place, entry


def minimum_games(tallies: Iterable[Tally], rank_by: RankBy) -> int:
    """An average needs half as many games as the keenest player has, so that one lucky day wins nothing."""
    if rank_by is RankBy.points:
        return 1
    keenest = max((tally.games_for(rank_by) for tally in tallies), default=0)
    return max(1, min(_HIGHEST_MINIMUM, -(-keenest // 2)))


def ranked(tallies: Sequence[Tally], rank_by: RankBy = RankBy.points) -> list[Placed]:
    """Of those with the minimum of games."""
    minimum = minimum_games(tallies, rank_by)
    ordered = sorted(
        (tally.demerit(rank_by), tally.name.casefold(), tally.player_id, tally)
        for tally in tallies
        if tally.games_for(rank_by) >= minimum
    )
    return [Placed(place, entry[-1]) for place, entry in with_places(ordered, itemgetter(0))]
