"""How one game goes: its boards, its turns, how a guess is answered, and what a win scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache

from guildle.game.clues import Clue, fits
from guildle.game.errors import Refusal
from guildle.game.languages import ENGLISH, Alphabet, alphabet_of
from guildle.game.marking import Mark, mark
from guildle.game.words import WordList, fold, word_list

CLASSIC_TURNS = 6
CLASSIC_LOSS = CLASSIC_TURNS + 1  # the guesses that a loss counts as
ADVERSARY_TURNS = 10
MOST_BOARDS = 8

Board = tuple[Clue, ...]


@dataclass(frozen=True)
class Variant:
    """A way to play, before any word is drawn."""

    boards: int = 1
    adversary: bool = False

    def __post_init__(self) -> None:
        if self.adversary and self.boards > 1:
            raise Refusal("The adversary plays on one board. Choose either boards or adversary.")

    @property
    def turn_limit(self) -> int:
        return ADVERSARY_TURNS if self.adversary else CLASSIC_TURNS - 1 + self.boards


CLASSIC = Variant()


@dataclass(frozen=True)
class Rules:
    """Each guess is played on every board that is unsolved.

    The adversary has no secret. It holds any word that fits the colours so far, and changes it with
    each guess. So its past games read the same whatever becomes of the word lists.
    """

    secret: str = field(repr=False)  # a word for each board, with spaces between
    language: str = ENGLISH
    adversary: bool = False

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(self.secret.split())

    @property
    def variant(self) -> Variant:
        return Variant(len(self.answers), self.adversary)

    @property
    def turn_limit(self) -> int:
        return self.variant.turn_limit

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_of(self.language)

    @property
    def words(self) -> WordList:
        return word_list(self.length, self.language)

    def has_room_for(self, typed: str) -> bool:
        return len(fold(typed, self.alphabet)) == self.length

    def boards(self, guesses: Sequence[str]) -> tuple[Board, ...]:
        """Each board's rows, up to the one that solved it."""
        return tuple(
            tuple(
                Clue.of(answer, guess) for turn, guess in enumerate(guesses) if answer not in guesses[:turn]
            )
            for answer in self.answers
        )

    def answering(self, guesses: Sequence[str]) -> "Rules":
        """The rules once the last of these guesses has been answered."""
        if not self.adversary:
            return self
        return replace(self, secret=dodge(self.still_possible(guesses[:-1]), guesses[-1])[0])

    def still_possible(self, guesses: Sequence[str]) -> tuple[str, ...]:
        """The answers that fit the first board after these guesses."""
        return _fitting(self.words, self.boards(guesses)[0]) or self.answers


def dodge(words: Iterable[str], guess: str) -> list[str]:
    """The words that the adversary keeps: the largest group, then that with fewer greens, then yellows."""
    groups: defaultdict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for word in words:
        groups[mark(word, guess)].append(word)
    return groups[
        min(groups, key=lambda row: (-len(groups[row]), row.count(Mark.GREEN), row.count(Mark.YELLOW), row))
    ]


def is_solved(board: Board) -> bool:
    return any(clue.solved for clue in board)


@lru_cache(256)
def _fitting(words: WordList, clues: Board) -> tuple[str, ...]:
    if not clues:
        return words.answers
    return tuple(word for word in _fitting(words, clues[:-1]) if fits(word, clues[-1:]))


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
