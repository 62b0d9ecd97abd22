"""A word that one member posts for a channel."""

from dataclasses import dataclass
from enum import StrEnum

from guildle.game.calendar import DAY
from guildle.game.kinds import challenge_title
from guildle.game.phrase import Phrase
from guildle.game.rules import Rules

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
    rules: Rules
    created_at: int
    closes_at: int
    state: State = State.OPEN

    @property
    def title(self) -> Phrase:
        return challenge_title(self.id, race=self.race)

    @property
    def forgotten(self) -> bool:
        """Whether its word has been deleted, along with the data of the player who chose it."""
        return self.setter_id is None and not self.race

    def is_open(self, now: int) -> bool:
        return self.state is State.OPEN and now < self.closes_at
