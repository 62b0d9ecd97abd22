"""A word that one member posts for a channel, and how its players did."""

from dataclasses import dataclass, field
from enum import StrEnum

from guildle.game.calendar import DAY
from guildle.game.game import Outcome
from guildle.game.kinds import Attempt
from guildle.game.languages import ENGLISH

DURATION = DAY


class State(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Challenge:
    id: int
    server_id: int
    setter_id: int | None  # None once they have deleted their data
    race: bool  # the word is random, so the setter may play
    secret: str = field(repr=False)
    created_at: int
    closes_at: int
    state: State = State.OPEN
    language: str = ENGLISH

    def is_open(self, now: int) -> bool:
        return self.state is State.OPEN and now < self.closes_at


@dataclass(frozen=True)
class Entry:
    """One player's finished attempt."""

    name: str
    game: Attempt
    points: int

    @property
    def seconds(self) -> int:
        """From the first guess to the last."""
        return (self.game.ends_at or 0) - self.game.started_at

    @property
    def finished(self) -> bool:
        return self.game.outcome is not Outcome.EXPIRED

    @property
    def standing(self) -> tuple[int, int, int]:
        """Lower is better: winners by points and then time, then those who lost, then the rest."""
        return (0, -self.points, self.seconds) if self.game.won else (1 if self.finished else 2, 0, 0)
