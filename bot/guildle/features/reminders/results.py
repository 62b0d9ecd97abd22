"""What the service hands over to be rendered."""

from datetime import date
from typing import NamedTuple

from guildle.game.kinds import Daily


class Reminder(NamedTuple):
    day: date
    unfinished: Daily | None
    language: str
