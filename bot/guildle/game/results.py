"""A player's result in one puzzle, and their record over many."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date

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
    evidence: int = 0  # for a pasted result: a report with more replaces it
    name: str = ""  # the player's, in the server whose standings it was read from

    @property
    def turns_or_loss(self) -> int:
        return self.turns if self.won else self.series.loss

    @property
    def counted_guesses(self) -> int:
        """For an average: a hint counts as a guess, and a result with no points as a loss."""
        return self.series.loss - self.points


@dataclass(frozen=True)
class Record:
    wins_by_turns: tuple[int, ...]
    lost: int
    streak: int
    best_streak: int

    @classmethod
    def of(cls, results: Sequence[Result], series: Series, last_closed: date, excused: Excused) -> "Record":
        """Only a result that scored is a win. A streak survives a puzzle that can still be played."""
        turns = [result.turns for result in results if result.points]
        won = {result.day: bool(result.points) for result in results}
        return cls(
            wins_by_turns=tuple(turns.count(number) for number in range(1, series.loss)),
            lost=len(results) - len(turns),
            streak=streak_on(max([last_closed, *won]), won, excused)[0],
            best_streak=best_streak(won, excused),
        )

    @property
    def played(self) -> int:
        return sum(self.wins_by_turns) + self.lost
