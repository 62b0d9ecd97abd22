"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date

from guildle.game.standings import Source


@dataclass(frozen=True)
class Removal:
    name: str
    day: date | None
    source: Source | None  # None for both
    undone: bool
    other_stays: bool = False  # they have a result in the other series that day
