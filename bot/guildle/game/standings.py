"""Ranking players over a span of days."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TypeVar

from guildle.game.calendar import ONE_DAY

T = TypeVar("T")


class Period(StrEnum):
    today = "today"
    yesterday = "yesterday"

    def span(self, today: date) -> tuple[date, date]:
        """The first and last day that it covers."""
        day = today if self is Period.today else today - ONE_DAY
        return day, day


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


def with_places(ordered: Iterable[T], score: Callable[[T], object]) -> Iterator[tuple[int, T]]:
    """Number the entries so that equal scores share a place: 1, 1, 3."""
    place, previous = 0, object()
    for position, entry in enumerate(ordered, 1):
        if score(entry) != previous:
            place, previous = position, score(entry)
        yield place, entry


def ranked(tallies: Iterable[Tally]) -> list[tuple[int, Tally]]:
    ordered = sorted(tallies, key=lambda tally: (-tally.points, tally.name.casefold(), tally.player_id))
    return list(with_places(ordered, lambda tally: tally.points))
