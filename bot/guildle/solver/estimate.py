"""Judging guesses one step ahead, for positions with too many candidates to search."""

import numpy as np

from guildle.solver.patterns import Indices
from guildle.solver.position import Position
from guildle.solver.search import heaviest_of_groups, lowest

_SAMPLE = 300
_SHORTLIST = 200

# A group takes about (2 - the chance of its likeliest word) guesses while one guess can tell its words
# apart. Beyond that size, each further nat of entropy adds a share of a guess. Both figures are
# least-squares fits to searched groups of our own answers, by word length.
_EASY_SIZE = {4: 1.2, 5: 1.6, 6: 10.6, 7: 11.2}
_GUESSES_PER_NAT = {4: 0.26, 5: 0.15, 6: 0.19, 7: 0.10}


def shortlist(position: Position, top: int) -> Indices:
    """The guesses that split an evenly spread sample of the candidates into the most groups."""
    lexicon, cumulative = position.lexicon, np.cumsum(position.weights)
    marks = (np.arange(_SAMPLE) + 0.5) * cumulative[-1] / _SAMPLE
    sample = position.candidates[np.unique(np.searchsorted(cumulative, marks))]
    guesses = np.flatnonzero(position.suggestable)
    patterns = lexicon.marker.as_guesses(lexicon.spell(sample))
    groups = heaviest_of_groups(patterns, np.ones(len(sample), np.int64), guesses)
    return guesses[lowest(lexicon.preference[guesses] - groups * len(lexicon.words), max(top, _SHORTLIST))]


def expected_turns(position: Position, guess: int) -> float:
    marker, weights = position.lexicon.marker, position.weights
    patterns = marker.as_secrets(position.lexicon.words[guess], position.candidates)
    seen, firsts, group_of = np.unique(patterns, return_index=True, return_inverse=True)
    totals = np.bincount(group_of, weights)
    entropy = np.log(totals) - np.bincount(group_of, weights * np.log(weights)) / totals
    excess = np.maximum(0, entropy - np.log(_EASY_SIZE[marker.length]))
    further = 2 - weights[firsts] / totals + _GUESSES_PER_NAT[marker.length] * excess
    further[seen == 3**marker.length - 1] = 0
    # Rounded so that guesses which tie do so on every machine.
    return round(1 + float(further @ totals / totals.sum()), 9)
