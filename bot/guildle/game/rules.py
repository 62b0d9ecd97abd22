"""How one game goes: its boards, its turns, how a guess is answered, and what a win scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from guildle.game.clues import Clue
from guildle.game.languages import ENGLISH, alphabet_of
from guildle.game.words import WordList, word_list

CLASSIC_TURNS = 6
CLASSIC_LOSS = CLASSIC_TURNS + 1  # the guesses that a loss counts as

Board = tuple[Clue, ...]


@dataclass(frozen=True)
class Rules:
    """The classic game: one secret word, and six turns to find it.

    A variant overrides ``turn_limit`` and ``answers``, and the rest follows from those.
    """

    secret: str = field(repr=False)
    language: str = ENGLISH

    @property
    def turn_limit(self) -> int:
        return CLASSIC_TURNS

    def answers(self, guesses: Sequence[str]) -> tuple[str, ...]:
        """The word behind each board, once these guesses have been played."""
        return (self.secret,)

    @property
    def length(self) -> int:
        return len(self.answers(())[0])

    @property
    def alphabet(self) -> str:
        return alphabet_of(self.language)

    @property
    def words(self) -> WordList:
        return word_list(self.length, self.language)

    def boards(self, guesses: Sequence[str]) -> tuple[Board, ...]:
        """Each board's rows, up to the one that solved it."""
        return tuple(
            tuple(
                Clue.of(answer, guess) for turn, guess in enumerate(guesses) if answer not in guesses[:turn]
            )
            for answer in self.answers(guesses)
        )

    def solved_by(self, guesses: Sequence[str]) -> bool:
        return all(answer in guesses for answer in self.answers(guesses))


def points_for_win(turns: int, turn_limit: int = CLASSIC_TURNS, hints: int = 0) -> int:
    """One for winning and one for each turn to spare, less the hints, but never less than one."""
    return max(1, 1 + turn_limit - turns - hints)


class Price(IntEnum):
    """Of a hint. The numbers are in buttons' ids."""

    FREE = 0
    MARK = 3  # no point is left for it to take, but the result still shows it
    POINT = 1
    EVERYTHING = 2  # the game's first hint, where hints are off

    @property
    def weight(self) -> int:
        return list(Price).index(self)
