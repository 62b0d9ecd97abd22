"""Judging guesses one step ahead, for positions with too many candidates to search."""

import numpy as np
from numpy.typing import NDArray

from guildle.solver.bounds import lowest
from guildle.solver.groups import heaviest_of_groups
from guildle.solver.patterns import Indices
from guildle.solver.position import Position

_SAMPLE = 300
_SHORTLIST = 200
_MARKINGS = 3_000_000  # the most that judging a shortlist may take, so a huge position has a shorter one

# A group takes about (2 - the chance of its likeliest word) guesses while one guess can tell its words
# apart. Beyond that size, each further nat of entropy adds a share of a guess. Both figures are
# least-squares fits to searched groups of our own answers, by word length.
_EASY_SIZE = {4: 1.2, 5: 1.6, 6: 10.6, 7: 11.2}
_GUESSES_PER_NAT = {4: 0.26, 5: 0.15, 6: 0.19, 7: 0.10}


def spread(position: Position, size: int) -> tuple[Indices, NDArray[np.int64]]:
    """At most so many of the candidates, evenly spread by their likelihood, and the weight of each."""
    if len(position.candidates) <= size:
        return position.candidates, position.weights
    cumulative = np.cumsum(position.weights)
    marks = (np.arange(size) + 0.5) * cumulative[-1] / size
    places, weights = np.unique(np.searchsorted(cumulative, marks), return_counts=True)
    return position.candidates[places], weights


def shortlist(position: Position, top: int) -> Indices:
    """The guesses that split an evenly spread sample of the candidates into the most groups."""
    if position.turns_left == 1:  # only the secret itself will do
        return position.candidates[position.suggestable[position.candidates]][:top]
    lexicon, (sample, _) = position.lexicon, spread(position, _SAMPLE)
    guesses = np.flatnonzero(position.suggestable)
    groups = heaviest_of_groups(lexicon.patterns(sample, guesses), np.ones(len(sample), np.int64))
    length = max(top, min(_SHORTLIST, _MARKINGS // len(position.candidates)))
    return guesses[lowest(position.preference[guesses] - groups * len(lexicon.words), length)]


def outlook(position: Position, guess: int) -> tuple[float, float]:
    """The expected turns, and the risk of running out of them, which is known only near the end."""
    marker, weights = position.lexicon.marker, position.weights.astype(np.float64)
    patterns = marker.as_secrets(position.lexicon.words[guess], position.candidates).astype(np.intp)
    totals = np.bincount(patterns, weights)
    seen = np.flatnonzero(totals)
    firsts = np.full(len(totals), len(patterns))
    np.minimum.at(firsts, patterns, np.arange(len(patterns)))
    totals, firsts = totals[seen], firsts[seen]
    chances = np.where(seen == marker.solved, 0, totals / totals.sum())  # of each group being left to solve
    if position.turns_left == 1:
        return 1 + float(chances.sum()), float(chances.sum())
    missed_again = 1 - weights[firsts] / totals
    if position.turns_left == 2:
        return 1 + float((1 + missed_again) @ chances), float(missed_again @ chances)
    entropy = np.log(totals) - np.bincount(patterns, weights * np.log(weights))[seen] / totals
    excess = np.maximum(0, entropy - np.log(_EASY_SIZE[marker.length]))
    return 1 + float((1 + missed_again + _GUESSES_PER_NAT[marker.length] * excess) @ chances), 0.0
