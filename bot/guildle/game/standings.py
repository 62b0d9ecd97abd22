"""Ranking players over a span of days."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, TypeVar

from guildle.game.calendar import ONE_DAY
from guildle.game.game import LOSS

T = TypeVar("T")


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


@dataclass(frozen=True)
class BoardQuery:
    period: Period = Period.today
    source: Source = Source.guildle
    hard_only: bool = False


@dataclass(frozen=True)
class Tally:
    """One player's results over a span, added up."""

    player_id: int
    name: str
    points: int
    games: int
    wins: int
    winning_turns: int
    hints: int
    hard_games: int

    @property
    def average(self) -> float:
        """Guesses a game."""
        return (self.winning_turns + LOSS * (self.games - self.wins)) / self.games


class Placed(NamedTuple):
    place: int
    tally: Tally


def with_places(ordered: Iterable[T], score: Callable[[T], object]) -> Iterator[tuple[int, T]]:
    """Number the entries so that equal scores share a place: 1, 1, 3."""
    place, previous = 0, object()
    for position, entry in enumerate(ordered, 1):
        if score(entry) != previous:
            place, previous = position, score(entry)
        yield place, entry


def ranked(tallies: Iterable[Tally]) -> list[Placed]:
    ordered = sorted(tallies, key=lambda tally: (-tally.points, tally.name.casefold(), tally.player_id))
    return [Placed(*entry) for entry in with_places(ordered, lambda tally: tally.points)]
