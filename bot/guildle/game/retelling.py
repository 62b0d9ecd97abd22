"""A game played elsewhere, retold as its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from guildle.game.clues import Clue
from guildle.game.errors import Reason, Refusal
from guildle.game.game import MAX_TURNS, spelled
from guildle.game.languages import ENGLISH, alphabet_of
from guildle.game.marking import Mark
from guildle.game.words import LENGTHS, fold, language_of_words, word_list

Grid = tuple[tuple[Mark, ...], ...]

_NOT_A_WORD = re.compile(r"(?<![^\W_])\d+(?![^\W_])|[\W_]")  # separators, squares, and rows' numbers


@dataclass(frozen=True)
class Retelling:
    guesses: tuple[str, ...]
    secret: str
    language: str = ENGLISH

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue.of(self.secret, guess) for guess in self.guesses)


def retell(words: str, answer: str | None = None, language: str = ENGLISH) -> Retelling:
    """With no answer, the last guess won."""
    alphabet = alphabet_of(language)
    guesses = split_words(words, alphabet)
    if not guesses:
        raise Refusal(Reason.NO_WORDS)
    secret = spelled(answer, alphabet) if answer and answer.strip() else guesses[-1]
    language = language_of_words((*guesses, secret), language)
    if len(guesses) > MAX_TURNS:
        raise Refusal(Reason.TOO_MANY_GUESSES, guesses=len(guesses))
    for word in (*guesses, secret):
        if len(word) not in LENGTHS:
            raise Refusal(Reason.NOT_A_GUESS, word=word)
        if len(word) != len(guesses[0]):
            raise Refusal(Reason.UNEVEN_WORDS, word=word, first=guesses[0])
        if word not in word_list(len(word), language):
            raise Refusal(Reason.CANNOT_JUDGE_WORD, word=word)
    if secret in guesses[:-1]:
        raise Refusal(Reason.GUESSES_AFTER_WIN, word=secret)
    return Retelling(guesses, secret, language)


def retell_result(words: str, turns: int, grid: Grid) -> Retelling:
    """The words behind a shared result. After a loss, the answer comes last."""
    typed, lost = split_words(words), turns > MAX_TURNS
    if len(typed) != turns:
        raise Refusal(Reason.LOSS_NEEDS_ANSWER) if lost else Refusal(Reason.WORDS_FOR_SCORE, turns=turns)
    game = retell(" ".join(typed[:MAX_TURNS]), typed[-1])
    if lost and game.secret in game.guesses:
        raise Refusal(Reason.LOSS_NEEDS_ANSWER)
    for number, (clue, colours) in enumerate(zip(game.clues, grid, strict=False), 1):
        if clue.marks != colours:
            raise Refusal(Reason.NOT_THE_GRID, row=number, word=clue.word, answer=game.secret)
    return game


def split_words(text: str, alphabet: str = ascii_lowercase) -> tuple[str, ...]:
    return tuple(spelled(word, alphabet) for word in _NOT_A_WORD.sub(" ", fold(text, alphabet)).split())


def pack_grid(grid: Sequence[Sequence[Mark]]) -> int:
    """Short enough for a button's id. The leading 1 keeps greys at the start."""
    return int("1" + "".join(str(colour + 1) for row in grid for colour in row), 3)


def unpack_grid(packed: int, length: int) -> Grid:
    marks: list[Mark] = []
    while packed > 1:
        packed, digit = divmod(packed, 3)
        marks.insert(0, Mark(digit - 1))
    return tuple(tuple(marks[start : start + length]) for start in range(0, len(marks), length))
