"""Ordinary players who play every answer many times. They share no code with the bot's own models."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from guildle.game.familiar import familiar_words
from guildle.game.languages import ENGLISH
from guildle.game.rules import CLASSIC_LOSS, CLASSIC_TURNS
from guildle.solver.lexicon import lexicon
from guildle.solver.patterns import Indices, Patterns

POPULAR = "crane adieu audio stare raise slate arise house train irate great heart"


class Habits(NamedTuple):
    openers: int  # how many of the popular ones they choose from
    bias: float  # the nth commonest word comes to mind in proportion to n ** -bias
    answers_only: bool  # or else they also try plurals and other familiar words
    blind: int = 0  # guesses after the opener that ignore the clues


ORDINARY = {
    "Popular openers, any answer that fits": Habits(12, 0, answers_only=True),
    "Popular openers, commoner answers first": Habits(12, 0.5, answers_only=True),
    "Popular openers, much commoner words first, plurals too": Habits(12, 1, answers_only=False),
    "Popular openers, a blind guess, commoner answers first": Habits(12, 0.5, answers_only=True, blind=1),
    "Always one opener, commoner answers first": Habits(1, 0.5, answers_only=True),
}


@cache
def popular_openers(language: str) -> list[str]:
    """Outside English: the commonest of the hundred words with the most frequent letters."""
    if language == ENGLISH:
        return POPULAR.split()
    words = familiar_words(5, language)
    letters = Counter(letter for word in words for letter in set(word))
    telling = set(sorted(words, key=lambda word: -sum(letters[letter] for letter in set(word)))[:100])
    return [word for word in words if word in telling][:12]


def mean_guesses(
    habits: Habits, language: str, plays: int, ruled_out: Collection[str] = ()
) -> dict[str, float]:
    """For each answer that they have not ruled out."""
    words = lexicon(5, language)
    familiar = familiar_words(5, language)
    indices = np.array([words.index[word] for word in familiar])
    usable = np.array([word not in ruled_out for word in familiar])
    if habits.answers_only:
        usable &= words.is_answer[indices]
    indices, slowness = indices[usable], (np.flatnonzero(usable) + 1) ** habits.bias
    colours = np.array([words.marker.as_secrets(word, indices) for word in words.spell(indices)])
    openers = [words.marker.as_secrets(word, indices) for word in popular_openers(language)[: habits.openers]]
    random = np.random.default_rng(1)
    total = np.zeros(len(indices))
    for play in range(plays):
        # Taking the first word that fits from this order is a weighted choice on every turn.
        in_mind = np.argsort(random.exponential(size=len(familiar))[usable] * slowness)
        opening = [openers[play % len(openers)], *colours[random.integers(len(indices), size=habits.blind)]]
        total += _guesses(opening, colours, in_mind, words.marker.solved)
    means = dict(zip(words.spell(indices), (total / plays).tolist(), strict=True))
    return {word: means[word] for word in means if words.is_answer[words.index[word]]}


def _guesses(opening: Sequence[Patterns], colours: Patterns, left: Indices, solved: int) -> NDArray[np.int64]:
    """Secrets that have shown the same colours so far get the same next guess: the first of them."""
    guesses, seen = np.full(len(left), CLASSIC_LOSS), np.zeros(len(left), np.int64)
    for turn in range(CLASSIC_TURNS):
        if turn < len(opening):
            row = opening[turn][left]
        else:
            _, first, alike = np.unique(seen, return_index=True, return_inverse=True)
            row = colours[left[first][alike], left]
        guesses[left[row == solved]] = turn + 1
        left, seen = left[row != solved], (seen * (solved + 1) + row)[row != solved]
    return guesses
