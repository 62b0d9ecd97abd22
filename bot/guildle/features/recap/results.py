"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date

from guildle.game.game import Game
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


@dataclass(frozen=True)
class Recap:
    day: date
    today: date
    series: list[SeriesRecap]
    games: dict[int, Game]  # of the leading players, by player
