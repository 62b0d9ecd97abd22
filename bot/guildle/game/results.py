"""A player's result in one puzzle, and the streaks in a run of them."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date

from guildle.game.calendar import ONE_DAY
from guildle.game.series import Series

EVERY_SERVER = 0


@dataclass(frozen=True)
class Result:
    """The one form in which anything reaches the standings, whichever series it is from."""

    player_id: int
    series: Series
    day: date
    _: KW_ONLY
    won: bool
    turns: int
    points: int
    strict_points: int  # what it scores in a server that has turned hints off
    ends_at: int  # it counts from then on, so a game under way is stored as a loss at its deadline
    #: How long after its day began (in UTC) it ended, which a server holds against its own closing time.
    #: It is None if the player's own clock is what counts.
    seconds_in: int | None = None
    hints: int = 0
    hard: bool = False
    skill: int | None = None
    luck: int | None = None
    game_id: int | None = None
    server_id: int = EVERY_SERVER  # or the one server that vouches for it, where it replaces the player's own
    evidence: int = 0  # for a pasted result: a report with more replaces it
    name: str = ""  # the player's, in the server whose standings it was read from

    @property
    def turns_or_loss(self) -> int:
        return self.turns if self.won else self.series.loss


@dataclass(frozen=True)
class Record:
    wins_by_turns: tuple[int, ...]
    lost: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, results: Sequence[Result], series: Series, last_closed: date) -> "Record":
        """A streak is wins on consecutive puzzles. It survives a puzzle that can still be played."""
        turns = [result.turns for result in results if result.won]
        won = {result.day for result in results if result.won}
        latest = max([last_closed, *(result.day for result in results)])
        return cls(
            wins_by_turns=tuple(turns.count(number) for number in range(1, series.loss)),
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
