"""Marking many words at once. A pattern is a row of colours read as a base-3 number.

The colours that one letter earns depend only on where it stands in the guess and where it stands
in the secret. So a small table, filled in by ``mark`` itself, holds every case, and a pattern is
the sum of one entry per distinct letter. That is fast enough to need no guess-by-secret matrix.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from guildle.game.marking import Mark, mark

Patterns = NDArray[np.unsignedinteger]
Indices = NDArray[np.intp]

_SHARE_CACHE_BYTES = 8 << 20


def encode(marks: Sequence[Mark]) -> int:
    pattern = 0
    for colour in reversed(marks):
        pattern = pattern * 3 + colour + 1
    return pattern


@cache
def decode(pattern: int, length: int) -> tuple[Mark, ...]:
    return tuple(Mark(pattern // 3**position % 3 - 1) for position in range(length))


class Marker:
    """Marks a fixed list of words, as guesses or as secrets."""

    def __init__(self, words: Sequence[str], alphabet: str = ascii_lowercase) -> None:
        self._count, self.length = len(words), len(words[0])
        self.solved = encode([Mark.GREEN] * self.length)
        self._table = _letter_table(self.length)
        letters = np.frombuffer("".join(words).encode("utf-32-le"), "<u4").reshape(-1, self.length)
        bits = (1 << np.arange(self.length)).astype(np.uint8)
        #: For each letter, the positions at which each word has it, as bits.
        self.places: dict[str, NDArray[np.uint8]] = {
            letter: (letters == ord(letter)) @ bits for letter in alphabet
        }
        size = max(1, _SHARE_CACHE_BYTES // (len(words) * self._table.itemsize))
        self._share = lru_cache(size)(self._letter_share)

    def as_secrets(self, guess: str, secrets: Indices) -> Patterns:
        """The pattern that one guess earns against each of the chosen words."""
        patterns = np.zeros(len(secrets), self._table.dtype)
        for letter, places in _places(guess):
            patterns += self._table[:, places].take(self.places[letter].take(secrets))
        return patterns

    def as_guesses(self, secrets: Sequence[str]) -> Patterns:
        """One row per secret, holding the pattern that every word earns against it."""
        rows = np.zeros((len(secrets), self._count), self._table.dtype)
        for row, secret in zip(rows, secrets, strict=True):
            for letter, places in _places(secret):
                row += self._share(letter, places)
        return rows

    def _letter_share(self, letter: str, places: int) -> Patterns:
        share: Patterns = self._table[places].take(self.places[letter])
        return share


@lru_cache(4096)
def _places(word: str) -> tuple[tuple[str, int], ...]:
    places: dict[str, int] = {}
    for position, letter in enumerate(word):
        places[letter] = places.get(letter, 0) | 1 << position
    return tuple(places.items())


@cache
def _letter_table(length: int) -> Patterns:
    """Indexed by a letter's positions in the secret, then in the guess."""

    def layouts(filler: str) -> list[str]:
        return [
            "".join("x" if bits >> at & 1 else filler for at in range(length)) for bits in range(2**length)
        ]

    guesses = layouts("?")
    table = [[encode(mark(secret, guess)) for guess in guesses] for secret in layouts(".")]
    return np.array(table, np.min_scalar_type(3**length))
