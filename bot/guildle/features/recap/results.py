"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from guildle.game.game import Game
from guildle.game.record import Result
from guildle.game.standings import Period, Placed, Source, Tally


@dataclass(frozen=True)
class DayResults:
    source: Source
    day: date
    standings: list[Placed]


@dataclass(frozen=True)
class Champions:
    period: Period
    first_day: date
    winners: list[Tally]


@dataclass(frozen=True)
class SeriesRecap:
    results: DayResults
    group_streak: int
    champions: list[Champions]


class Streaks(NamedTuple):
    days: int
    names: list[str]


class BestGuess(NamedTuple):
    name: str
    turn: int
    before: int  # words left
    after: int


@dataclass(frozen=True)
class Story:
    """What there is to talk about in Guildle's own puzzle."""

    word: str | None  # only once the puzzle is over
    over_at: int
    usual_average: float | None
    best_guess: BestGuess | None
    luckiest: Result | None
    reached: Streaks | None
    lost: Streaks | None


@dataclass(frozen=True)
class Recap:
    day: date
    today: date
    language: str
    series: list[SeriesRecap]
    games: dict[int, Game]  # of the leading players, by player
    story: Story | None
