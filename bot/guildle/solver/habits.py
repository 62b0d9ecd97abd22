"""What a player keeps getting wrong, over many games. docs/solver.md gives the thresholds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import comb
from statistics import fmean
from typing import NamedTuple

from guildle.game.rules import CLASSIC_LOSS
from guildle.solver.coach import Coaching, Note
from guildle.solver.lessons import RULES_OF_THUMB, Lesson, LessonKind

FEWEST_GAMES = 10
_MOST_HABITS, _MOST_OPENERS = 2, 3
_FEWEST_TIMES, _LEAST_SHARE = 3, 0.1  # of the games, for a slip to be a habit
_LEAST_COST = 1  # in guesses, over all the games
_BY_CHANCE = 0.1  # a trend is claimed only if chance would give it more rarely than this
_FAVOURITE = 5  # games with one opener


class Slip(NamedTuple):
    game: int  # its place among those that were looked at, the oldest first
    turn: int  # from 0
    note: Note
    lesson: Lesson


class Trend(Enum):
    FADING = auto()
    GROWING = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Habit:
    kind: LessonKind
    slips: Sequence[Slip]
    looked_at: int  # games

    @property
    def games(self) -> set[int]:
        return {slip.game for slip in self.slips}

    @property
    def cost(self) -> float:
        return sum(slip.lesson.cost for slip in self.slips)

    @property
    def example(self) -> Slip:
        """The dearest that its review mentions. One with a choice of words left is better to practise."""
        return max(
            self.slips, key=lambda slip: (bool(slip.note.lesson), slip.note.before > 2, slip.lesson.cost)
        )

    @property
    def half(self) -> int:
        return self.looked_at // 2

    @property
    def earlier_and_lately(self) -> tuple[int, int]:
        """In how many games of each half it showed."""
        latest = self.looked_at - self.half
        return sum(game < self.half for game in self.games), sum(game >= latest for game in self.games)

    @property
    def trend(self) -> Trend:
        earlier, lately = self.earlier_and_lately
        both = earlier + lately
        # Fisher's exact test: of all the ways to spread those games, the share that are this lopsided.
        ways = (comb(self.half, n) * comb(self.half, both - n) for n in range(min(earlier, lately) + 1))
        if sum(ways) / comb(2 * self.half, both) >= _BY_CHANCE:
            return Trend.UNCLEAR
        return Trend.FADING if lately < earlier else Trend.GROWING


class Opener(NamedTuple):
    word: str
    games: int
    skill: int
    guesses: float  # on average, where a game that was not won counts as seven


def habits_in(games: Sequence[Coaching]) -> list[Habit]:
    """The dearest first. Merely not finding the solver's word is no habit."""
    slips: defaultdict[LessonKind, list[Slip]] = defaultdict(list)
    for game, coaching in enumerate(games):
        for turn, note in enumerate(coaching.notes):
            if note.slip and note.slip.kind in RULES_OF_THUMB:
                slips[note.slip.kind].append(Slip(game, turn, note, note.slip))
    often = max(_FEWEST_TIMES, _LEAST_SHARE * len(games))
    found = (Habit(kind, each, len(games)) for kind, each in slips.items())
    supported = [habit for habit in found if len(habit.games) >= often and habit.cost >= _LEAST_COST]
    return sorted(supported, key=lambda habit: -habit.cost)[:_MOST_HABITS]


def openers_in(games: Sequence[Coaching]) -> list[Opener]:
    """The player's favourites, the most used first."""
    opened: defaultdict[str, list[Coaching]] = defaultdict(list)
    for game in games:
        opened[game.notes[0].turn.clue.word].append(game)
    found = [
        Opener(word, len(each), opening_skill(each), fmean(map(_guesses_taken, each)))
        for word, each in opened.items()
        if len(each) >= _FAVOURITE
    ]
    return sorted(found, key=lambda opener: -opener.games)[:_MOST_OPENERS]


def opening_skill(games: Sequence[Coaching]) -> int:
    return round(fmean(game.notes[0].turn.skill for game in games))


def _guesses_taken(game: Coaching) -> int:
    return len(game.notes) if game.notes[-1].turn.clue.solved else CLASSIC_LOSS
