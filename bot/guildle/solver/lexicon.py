"""A word list in the form that the solver works on: words are indices into arrays."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue, Revealed
from guildle.game.errors import ClueRefusal, Refusal
from guildle.game.familiar import familiar_words
from guildle.game.languages import ENGLISH, alphabet_of
from guildle.game.words import Tier, WordList, word_list
from guildle.solver.patterns import Indices, Marker, Patterns, encode

# How likely a word is to be the secret of a puzzle whose answers we do not know.
_WEIGHTS = {
    Tier.ANSWER: 1000,
    Tier.COMMON: 250,
    Tier.RARE: 10,
    Tier.OBSCENE: 250,
    Tier.INFLECTED: 3,
    Tier.SLUR: 3,
}
# A friend picks any word that they know, plurals too, and seldom one that they had to look up.
_CHOSEN_FAMILIAR, _CHOSEN_OBSCURE = 1000, 10


class Lexicon:
    """Every accepted word but the doubtful ones, in alphabetical order."""

    def __init__(
        self, words: WordList, familiar: Sequence[str] = (), alphabet: str = ascii_lowercase
    ) -> None:
        """``familiar`` is commonest first. Every answer is familiar too, and nothing rude is."""
        self.words = sorted(word for word, tier in words.tiers.items() if tier is not Tier.DOUBTFUL)
        self.index = {word: index for index, word in enumerate(self.words)}
        self.alphabet = alphabet
        self.marker = Marker(self.words, alphabet)
        self.is_answer = np.array([words.tiers[word] is Tier.ANSWER for word in self.words])
        self.weights = np.array([_WEIGHTS[words.tiers[word]] for word in self.words], np.int64)
        #: Each word's rank when guesses tie: likelier secrets first, then alphabetically.
        self.preference = np.argsort(np.argsort(-self.weights, kind="stable"))
        self.is_polite = np.array([not words.is_rude(word) for word in self.words])
        place_of = {word: place for place, word in enumerate(familiar)}
        places = np.array([place_of.get(word, len(familiar)) for word in self.words])
        named = places < len(familiar)
        #: The rank for ties when advice is in familiar words: the commonest first.
        self.familiar_preference = np.argsort(np.lexsort((self.preference, places)))
        self.is_familiar: NDArray[np.bool_] = self.is_answer | named & self.is_polite
        unfamiliar = np.where(self.is_polite, _CHOSEN_OBSCURE, self.weights)
        self.chosen_weights = np.where(self.is_familiar, _CHOSEN_FAMILIAR, unfamiliar)
        self._familiar = np.flatnonzero(self.is_familiar)
        self._left_by = lru_cache(256)(self._narrow_pool)  # each turn of a game starts from the one before

    def spell(self, indices: Indices) -> list[str]:
        return [self.words[index] for index in indices.tolist()]

    def pool(self, *, any_word: bool) -> Indices:
        """What the secret may be before any clue."""
        return np.arange(len(self.words)) if any_word else np.flatnonzero(self.is_answer)

    def patterns(self, secrets: Indices, guesses: Indices) -> Patterns:
        """A row for each secret and a column for each guess. The guesses are in alphabetical order."""
        if np.array_equal(guesses, self._familiar):
            return self._familiar_marker.as_guesses(self.spell(secrets))
        table = self.marker.as_guesses(self.spell(secrets))
        return table if len(guesses) == len(self.words) else table.take(guesses, axis=1)

    def narrow(self, candidates: Indices, clues: Sequence[Clue]) -> Indices:
        """The candidates against which each clue's word earns the clue's colours."""
        for clue in clues:
            candidates = candidates[self.marker.as_secrets(clue.word, candidates) == encode(clue.marks)]
        return candidates

    def fitting(self, clues: Sequence[Clue], *, any_word: bool) -> Indices:
        """The words still possible. Refuses, naming the row, if there are none."""
        candidates = self._left_by(tuple(clues), any_word)
        if len(candidates):
            return candidates
        if not any_word:  # the game's word has left the answers since it was drawn
            return self.fitting(clues, any_word=True)
        raise self._contradiction(clues)

    def obeying(self, demands: Revealed | None) -> NDArray[np.bool_]:
        """Which words hard mode allows."""
        allowed = np.ones(len(self.words), np.bool_)
        if demands:
            for position, letter in demands.greens:
                allowed &= self.marker.places[letter] & 1 << position != 0
            for letter in set(demands.letters):
                allowed &= np.bitwise_count(self.marker.places[letter]) >= demands.letters.count(letter)
        return allowed

    @cached_property
    def _familiar_marker(self) -> Marker:
        """Most advice is in familiar words, and marking only those is quicker than cutting them out."""
        return Marker(self.spell(self._familiar), self.alphabet)

    def _narrow_pool(self, clues: tuple[Clue, ...], any_word: bool) -> Indices:
        if clues:
            left = self.narrow(self._left_by(clues[:-1], any_word), clues[-1:])
        else:
            left = self.pool(any_word=any_word)
        left.flags.writeable = False  # it is shared
        return left

    def _contradiction(self, clues: Sequence[Clue]) -> Refusal:
        def impossible(*rows: Clue) -> bool:
            return not len(self.narrow(self.pool(any_word=True), rows))

        last = next(index for index in range(len(clues)) if impossible(*clues[: index + 1]))
        row, word = last + 1, clues[last].word
        if impossible(clues[last]):
            return ClueRefusal(
                "No word I know gives the colours in row {row} ({word}). Check that row.",
                row=row,
                word=word.upper(),
            )
        for rival, clue in enumerate(clues[:last], 1):
            if impossible(clue, clues[last]):
                return ClueRefusal(
                    "Row {row} ({word}) contradicts row {rival} ({rivals_word}): no word I know fits them "
                    "together.",
                    row=row,
                    word=word.upper(),
                    rival=rival,
                    rivals_word=clue.word.upper(),
                )
        return ClueRefusal(
            "Row {row} ({word}) contradicts the rows above it: no word I know fits them together.",
            row=row,
            word=word.upper(),
        )


def lexicon(length: int, language: str = ENGLISH) -> Lexicon:
    """Our own words, made ready when first needed."""
    return _lexicon(length, language)


@cache
def _lexicon(length: int, language: str) -> Lexicon:
    return Lexicon(word_list(length, language), familiar_words(length, language), alphabet_of(language))
