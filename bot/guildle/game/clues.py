"""Marked guesses, and what they tell a player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from string import ascii_lowercase
from typing import NamedTuple

from guildle.game.marking import Mark, mark


class Clue(NamedTuple):
    """A word and the colours it got."""

    word: str
    marks: tuple[Mark, ...]

    @classmethod
    def of(cls, secret: str, guess: str) -> "Clue":
        return cls(guess, mark(secret, guess))

    @property
    def solved(self) -> bool:
        return all(colour is Mark.GREEN for colour in self.marks)

    def letters(self, *colours: Mark) -> list[str]:
        """The letters that got one of these colours, repeats included."""
        return [letter for letter, colour in zip(self.word, self.marks, strict=True) if colour in colours]

    def capped_letters(self) -> dict[str, int]:
        """Letters that went grey although another copy was coloured, with how many the secret has."""
        coloured = self.letters(Mark.GREEN, Mark.YELLOW)
        return {letter: coloured.count(letter) for letter in self.letters(Mark.GREY) if letter in coloured}


@dataclass(frozen=True)
class Revealed:
    """What the colours show to be in the word. Hard mode demands exactly this of each guess."""

    greens: frozenset[tuple[int, str]] = frozenset()  # (position, letter)
    letters: str = ""  # sorted, each as often as it is known to occur

    @classmethod
    def by(cls, clues: Sequence[Clue]) -> "Revealed":
        return reduce(cls.after, clues, cls())

    def after(self, clue: Clue) -> "Revealed":
        greens = {(at, clue.word[at]) for at, colour in enumerate(clue.marks) if colour is Mark.GREEN}
        newly_shown = _without(clue.letters(Mark.GREEN, Mark.YELLOW), self.letters)
        return Revealed(self.greens | greens, "".join(sorted([*self.letters, *newly_shown])))


@dataclass(frozen=True)
class LetterStatus:
    """The alphabet as a player's clues have sorted it."""

    placed: tuple[str | None, ...]
    found: list[str]
    ruled_out: dict[str, list[int]]  # for each found letter, the open places (from 1) where it is not
    out: list[str]
    untried: list[str]

    @classmethod
    def of(cls, clues: Sequence[Clue], length: int, alphabet: str = ascii_lowercase) -> "LetterStatus":
        revealed = Revealed.by(clues)
        greens = dict(revealed.greens)
        tried = {letter for clue in clues for letter in clue.word}
        found = _without(revealed.letters, greens.values())
        misses = {(letter, at) for clue in clues for at, letter in enumerate(clue.word) if at not in greens}
        return cls(
            placed=tuple(greens.get(position) for position in range(length)),
            found=found,
            ruled_out={
                letter: [at + 1 for at in range(length) if (letter, at) in misses] for letter in found
            },
            out=sorted(tried - set(revealed.letters)),
            untried=sorted(set(alphabet) - tried),
        )


def _without(letters: Iterable[str], taken: Iterable[str]) -> list[str]:
    """One copy goes for each that is taken."""
    left = list(letters)
    for letter in taken:
        if letter in left:
            left.remove(letter)
    return left


def fits(word: str, clues: Sequence[Clue]) -> bool:
    return all(Clue.of(word, clue.word) == clue for clue in clues)
