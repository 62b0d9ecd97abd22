"""Judging guesses one step ahead, for positions with too many candidates to search."""

from collections import Counter
from dataclasses import replace

import numpy as np

from guildle.game.clues import Clue
from guildle.solver.bounds import lowest
from guildle.solver.groups import heaviest_of_groups
from guildle.solver.patterns import Indices, decode
from guildle.solver.position import Position
from guildle.solver.search import Effort, Search

_SAMPLE = 300
_SHORTLIST = 200

_TRAPS = 3  # groups searched for each guess
_LARGEST_TRAP = 16  # words
_GLANCE = Effort(choices=60, widths=(3, 20), work=200)

# A group takes about (2 - the chance of its likeliest word) guesses while one guess can tell its words
# apart. Beyond that size, each further nat of entropy adds a share of a guess. Both figures are
# least-squares fits to searched groups of our own answers, by word length.
_EASY_SIZE = {4: 1.2, 5: 1.6, 6: 10.6, 7: 11.2}
_GUESSES_PER_NAT = {4: 0.26, 5: 0.15, 6: 0.19, 7: 0.10}


def shortlist(position: Position, top: int) -> Indices:
    """The guesses that split an evenly spread sample of the candidates into the most groups."""
    if position.turns_left == 1:  # only the secret itself will do
        return position.candidates[position.suggestable[position.candidates]][:top]
    lexicon, cumulative = position.lexicon, np.cumsum(position.weights)
    marks = (np.arange(_SAMPLE) + 0.5) * cumulative[-1] / _SAMPLE
    sample = position.candidates[np.unique(np.searchsorted(cumulative, marks))]
    guesses = np.flatnonzero(position.suggestable)
    patterns = lexicon.marker.as_guesses(lexicon.spell(sample))
    groups = heaviest_of_groups(patterns.take(guesses, axis=1), np.ones(len(sample), np.int64))
    return guesses[lowest(position.preference[guesses] - groups * len(lexicon.words), max(top, _SHORTLIST))]


def outlook(position: Position, guess: int) -> tuple[float, float]:
    """The expected turns, and the risk of running out of them, which is known only near the end."""
    marker, weights = position.lexicon.marker, position.weights
    patterns = marker.as_secrets(position.lexicon.words[guess], position.candidates)
    met = np.bincount(patterns) > 0
    seen, group_of = np.flatnonzero(met), (np.cumsum(met) - 1).take(patterns)
    firsts = np.full(len(seen), len(patterns))
    np.minimum.at(firsts, group_of, np.arange(len(patterns)))
    totals = np.bincount(group_of, weights)
    chances = np.where(seen == marker.solved, 0, totals / totals.sum())  # of each group being left to solve
    if position.turns_left == 1:
        return 1 + float(chances.sum()), float(chances.sum())
    missed_again = 1 - weights[firsts] / totals
    if position.turns_left == 2:
        return 1 + float((1 + missed_again) @ chances), float(missed_again @ chances)
    entropy = np.log(totals) - np.bincount(group_of, weights * np.log(weights)) / totals
    excess = np.maximum(0, entropy - np.log(_EASY_SIZE[marker.length]))
    return 1 + float((1 + missed_again + _GUESSES_PER_NAT[marker.length] * excess) @ chances), 0.0


def trap_risk(position: Position, guess: int) -> float:
    """The chance that hard mode will leave too few turns to try a group's look-alikes one by one.

    Entropy cannot see that, so the small groups with the most look-alikes are searched. It stops at
    the first trap, so the true risk may be higher.
    """
    turns = position.turns_left - 1
    if not position.hard or turns < 2:  # the outlook knows the risk of the last two turns
        return 0.0
    word = position.lexicon.words[guess]
    for pattern in _suspects(position, word, turns):
        later = replace(position.after(Clue(word, decode(pattern, len(word)))), polite=False)
        [(_, plan)], _ = Search(later, _GLANCE).best(1)
        if plan.lost:
            chance = (
                position.weights[np.isin(position.candidates, later.candidates)].sum()
                / position.weights.sum()
            )
            return float(chance * plan.lost / later.weights.sum())
    return 0.0


def _suspects(position: Position, word: str, turns: int) -> list[int]:
    """The patterns whose groups hold the largest families of likely words that differ in one place only."""
    patterns = position.lexicon.marker.as_secrets(word, position.candidates)
    sizes = np.bincount(patterns)[patterns]
    small = (sizes > turns) & (sizes <= _LARGEST_TRAP) & (position.weights == position.weights.max())
    members = zip(patterns[small].tolist(), position.lexicon.spell(position.candidates[small]), strict=True)
    families = Counter(
        (pattern, member[:place], member[place + 1 :])
        for pattern, member in members
        for place in range(len(word))
    )
    largest_first = (pattern for (pattern, _, _), size in families.most_common() if size >= turns)
    return list(dict.fromkeys(largest_first))[:_TRAPS]
