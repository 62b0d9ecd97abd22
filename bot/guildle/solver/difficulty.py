"""How hard each answer is for an ordinary player, so that different words can make a fair contest."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from guildle.game.rules import CLASSIC_LOSS
from guildle.game.words import DAILY_LENGTH
from guildle.solver.lexicon import lexicon
from guildle.solver.patterns import Patterns

_PLAYS = 400  # of every word
_SHARE_DEALT = 0.4


@cache
def middling_words(language: str) -> dict[str, float]:
    """The answers of middling difficulty, each with how many guesses more than their average it takes.

    The first call takes about a second.
    """
    words = lexicon(DAILY_LENGTH, language)
    answers = words.pool(any_word=False)
    spelt = words.spell(answers)
    patterns = np.array([words.marker.as_secrets(guess, answers) for guess in spelt])
    random = np.random.default_rng(0)
    guesses = np.mean([_play_every_word(patterns, random) for _ in range(_PLAYS)], axis=0)
    margin = round(len(answers) * (1 - _SHARE_DEALT) / 2)
    middle = np.argsort(guesses, kind="stable")[margin : len(answers) - margin]
    return {spelt[at]: float(guesses[at] - guesses[middle].mean()) for at in middle}


def _play_every_word(patterns: Patterns, random: np.random.Generator) -> NDArray[np.int64]:
    """The guesses that each secret takes someone who always plays a random word that fits the clues."""
    guesses = np.full(len(patterns), CLASSIC_LOSS)
    unsolved = random.permutation(len(patterns))
    clues = np.zeros(len(patterns), np.int64)  # equal for secrets that have shown the same colours so far
    for turn in range(1, CLASSIC_LOSS):
        _, leaders, groups = np.unique(clues, return_index=True, return_inverse=True)
        played = unsolved[leaders][groups]
        missed = played != unsolved
        guesses[unsolved[~missed]] = turn
        clues = (groups * 3**DAILY_LENGTH + patterns[played, unsolved])[missed]
        unsolved = unsolved[missed]
    return guesses
