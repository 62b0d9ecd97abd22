"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date

from guildle.game.page import Page
from guildle.game.record import Record, Result
from guildle.game.standings import BoardQuery, Placed, Source


@dataclass(frozen=True)
class Leaderboard:
    query: BoardQuery
    asked_on: date  # the day that its period is counted from, which its page buttons keep
    today: date
    page: Page[Placed]
    asker_id: int
    own: list[Placed]  # of the asker, and of whoever turned the page
    closed_early: bool
    streaks: dict[int, int]  # by player
    minimum: int  # of games, to be ranked
    too_few: int  # players below it


@dataclass(frozen=True)
class Stats:
    name: str
    source: Source
    language: str  # of the words
    record: Record
    high_contrast: bool
    rated: list[Result]  # oldest first; none if the player keeps their words private
