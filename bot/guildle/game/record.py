"""One player's results, and the streaks in them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from guildle.game.calendar import ONE_DAY
from guildle.game.game import LOSS, MAX_TURNS


@dataclass(frozen=True)
class Result:
    player_id: int
    name: str
    day: date
    game_id: int
    won: bool
    turns: int
    hints: int
    hard: bool
    points: int
    skill: int | None = None
    luck: int | None = None

    @property
    def turns_or_loss(self) -> int:
        return self.turns if self.won else LOSS


@dataclass(frozen=True)
class Record:
    wins_by_turns: tuple[int, ...]
    lost: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, results: Sequence[Result], last_closed: date) -> "Record":
        """A streak is wins on consecutive puzzles. It survives a puzzle that can still be played."""
        turns = [result.turns for result in results if result.won]
        won = {result.day for result in results if result.won}
        latest = max([last_closed, *(result.day for result in results)])
        return cls(
            wins_by_turns=tuple(turns.count(number) for number in range(1, MAX_TURNS + 1)),
            lost=len(results) - len(turns),
            streak=run_ending(latest, won),
            best_streak=max((run_ending(day, won) for day in won if day + ONE_DAY not in won), default=0),
        )

    @property
    def played(self) -> int:
        return sum(self.wins_by_turns) + self.lost


def run_ending(day: date, days: Collection[date]) -> int:
    """How many consecutive days of the collection end on this one."""
    length = 0
    while day - length * ONE_DAY in days:
        length += 1
    return length
