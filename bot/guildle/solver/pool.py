"""The words that a review counts, in its scores and its text alike.

No player knows our list of answers, so these are all the familiar words that no stated rule excludes.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from guildle.game.clues import Clue, fits
from guildle.game.familiar import familiar_words
from guildle.game.languages import alphabet_of
from guildle.game.words import Tier, word_list
from guildle.solver.lexicon import Lexicon, lexicon
from guildle.solver.patterns import Indices


@dataclass(frozen=True, eq=False)
class Pool:
    lexicon: Lexicon
    words: Indices  # all equally likely
    barred: frozenset[str]  # by the rule against plurals, if the game has it
    shared: bool  # with other games, so that what is worked out about it is worth keeping


def pool_of(secret: str, guesses: Sequence[str], language: str, *others: str, chosen: bool) -> Pool:
    """An unfamiliar word counts too if it was a secret, or if the player thought of it when it fitted."""
    length = len(secret)
    usual = _usual(length, language, plurals=chosen or secret in inflections(length, language))
    clues = [Clue.of(secret, guess) for guess in guesses]
    tried = {word for turn, word in enumerate(guesses) if turn and fits(word, clues[:turn])}
    counted = {secret, *others, *(tried - usual.barred)}
    words = usual.lexicon
    if unlisted := {word for word in (secret, *others, *guesses) if word not in words.index}:
        words = _widened(length, language, unlisted)
    elif all(words.is_familiar[words.index[word]] for word in counted):
        return usual
    counted.update(usual.lexicon.spell(usual.words))
    return Pool(words, np.sort([words.index[word] for word in counted]), usual.barred, shared=False)


@cache
def inflections(length: int, language: str) -> frozenset[str]:
    """Plurals and the like, which the help says are never the answer."""
    tiers = word_list(length, language).tiers
    return frozenset(word for word, tier in tiers.items() if tier is Tier.INFLECTED)


@cache
def _usual(length: int, language: str, *, plurals: bool) -> Pool:
    words = lexicon(length, language)
    barred = frozenset() if plurals else inflections(length, language)
    counted = words.is_familiar & np.array([word not in barred for word in words.words])
    return Pool(words, np.flatnonzero(counted), barred, shared=True)


def _widened(length: int, language: str, unlisted: Collection[str]) -> Lexicon:
    """A game played elsewhere has a list of its own."""
    words = word_list(length, language).taking_in(unlisted)
    return Lexicon(words, familiar_words(length, language), alphabet_of(language))
