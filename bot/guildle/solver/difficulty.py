"""How hard each answer is for ordinary players, so that different words can make a fair contest."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from guildle.game.rules import CLASSIC_LOSS
from guildle.game.words import DAILY_LENGTH
from guildle.solver.lexicon import lexicon
from guildle.solver.patterns import Indices, Patterns

_PLAYS = 300  # of every word, by each model player
_SHARE_DEALT = 0.6
_SLACK = 0.4  # guesses; evening out rules out half of the words, so it waits until it is needed
_NOT_AGAIN_WITHIN = 100  # games

#: How many times likelier a guess can be for someone who works out which words they may be dealt.
INSIDERS_EDGE = 2 / _SHARE_DEALT


def fair_words(language: str, before: Sequence[str], taken: set[str]) -> list[str]:
    """What a player may be dealt after these words, latest first, when others have ``taken`` theirs.

    Once their words have leant to the hard side only easier ones will do, and the other way round.
    """
    hardness = middling_words(language)
    fresh = evening_out = hardness.keys() - before[:_NOT_AGAIN_WITHIN]
    lean = np.sum([hardness[word] for word in before if word in hardness], axis=0)
    if np.linalg.norm(lean) > _SLACK:
        against = np.array(list(hardness.values())) @ lean <= 0
        evening_out = fresh & {word for word, evens in zip(hardness, against, strict=True) if evens}
    return sorted(evening_out - taken or fresh - taken or evening_out or fresh)


@cache
def middling_words(language: str) -> dict[str, NDArray[np.float64]]:
    """The answers of middling difficulty, each with the guesses above average for each model player.

    The first call takes a second or two.
    """
    words = lexicon(DAILY_LENGTH, language)
    known = np.flatnonzero(words.is_familiar)
    known = known[np.argsort(words.familiar_preference[known])]
    patterns = np.array([words.marker.as_secrets(guess, known) for guess in words.spell(known)])
    answers = np.flatnonzero(words.is_answer[known])
    spelt, guesses = words.spell(known[answers]), _model_players(patterns, answers)
    oddness = np.linalg.norm(guesses - np.median(guesses, axis=0), axis=1)
    middle = np.argsort(oddness, kind="stable")[: round(len(answers) * _SHARE_DEALT)]
    extra = guesses - guesses[middle].mean(axis=0)
    return {spelt[at]: extra[at] for at in middle}


def _model_players(patterns: Patterns, answers: Indices) -> NDArray[np.float64]:
    """Mean guesses, with a row for each answer and a column for each player. Words come commonest first.

    A word that is middling for one player may be hard for another: a rare one, or one that looks plural.
    """
    random, every_word = np.random.default_rng(0), np.arange(len(patterns))
    colourings = np.array([np.count_nonzero(np.bincount(patterns[at, answers])) for at in answers])
    good_openers = answers[np.argsort(-colourings, kind="stable")[: len(answers) // 10]]

    def play(openers: Indices, vocabulary: Indices, *, common_first: bool) -> NDArray[np.int64]:
        comes_to_mind = random.exponential(every_word + 1 if common_first else 1, len(patterns))
        comes_to_mind[random.choice(openers)] = 0
        return _play_every_word(patterns, vocabulary[np.argsort(comes_to_mind[vocabulary])])[answers]

    total = np.zeros((len(answers), 4))
    for _ in range(_PLAYS):
        total[:, 0] += play(answers, answers, common_first=False)
        total[:, 1] += play(good_openers, answers, common_first=False)
        total[:, 2] += play(good_openers, answers, common_first=True)
        total[:, 3] += play(good_openers, every_word, common_first=True)
    return total / _PLAYS


def _play_every_word(patterns: Patterns, order: Indices) -> NDArray[np.int64]:
    """The guesses that each secret takes someone who always plays the first word in this order that fits."""
    guesses = np.full(len(patterns), CLASSIC_LOSS)
    unsolved = order
    clues = np.zeros(len(order), np.int64)  # equal for secrets that have shown the same colours so far
    for turn in range(1, CLASSIC_LOSS):
        _, leaders, groups = np.unique(clues, return_index=True, return_inverse=True)
        played = unsolved[leaders][groups]
        missed = played != unsolved
        guesses[unsolved[~missed]] = turn
        clues = (groups * 3**DAILY_LENGTH + patterns[played, unsolved])[missed]
        unsolved = unsolved[missed]
    return guesses
