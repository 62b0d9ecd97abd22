"""A player's result in one puzzle, and their record over many."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from statistics import fmean

from guildle.game.rules import CLASSIC_LOSS
from guildle.game.series import Series
from guildle.game.streaks import Excused, best_streak, streak_on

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
    started_at: int | None = None
    hints: int = 0
    hard: bool = False
    skill: int | None = None
    luck: int | None = None
    game_id: int | None = None
    server_id: int = EVERY_SERVER  # or the one server that vouches for it, where it replaces the player's own
    grid: int | None = None  # of a pasted Wordle, packed
    evidence: int = 0  # for a pasted result: a report with more replaces it
    name: str = ""  # the player's, in the server whose standings it was read from

    @property
    def turns_or_loss(self) -> int:
        return self.turns if self.won else self.series.scale.loss

    @property
    def is_win(self) -> bool:
        """For statistics and streaks, in which a result that scored nothing is a loss."""
        return self.won and self.points > 0


def average_of(results: Sequence[Result]) -> float | None:
    """In one series' own terms. A hint counts as a guess, and a result with no points as a loss.

    Where a game has no limit, a loss has no figure and is left out.
    """
    figures = [
        result.turns if result.series.by_places else result.series.scale.loss - result.points
        for result in results
        if result.won or not result.series.by_places
    ]
    return fmean(figures) if figures else None


@dataclass(frozen=True)
class Record:
    wins: Counter[int]  # by the figure that they took
    lost: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, results: Sequence[Result], last_closed: date, excused: Excused) -> "Record":
        """A streak survives a puzzle that can still be played."""
        wins = Counter(result.turns for result in results if result.is_win)
        won = {result.day: result.is_win for result in results}
        return cls(
            wins,
            lost=len(results) - wins.total(),
            streak=streak_on(max([last_closed, *won]), won, excused)[0],
            best_streak=best_streak(won, excused),
        )

    @property
    def played(self) -> int:
        return self.wins.total() + self.lost

    @property
    def wins_by_turns(self) -> tuple[int, ...]:
        """For a game of six guesses."""
        return tuple(self.wins[turns] for turns in range(1, CLASSIC_LOSS))
