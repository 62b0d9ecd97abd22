"""What a node must cost at least, and which guesses could come nearest to that. Nothing here searches.

A node is a tuple of rows of the position's candidates, in their order, so its first is the likeliest
that may be played: "likeliest" means that word here. Costs are whole numbers: each candidate's weight
times the guesses it takes, plus a penalty if it takes too many.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Revealed
from guildle.solver.groups import comparisons, heaviest_of_groups, tells_apart
from guildle.solver.patterns import Indices, Patterns
from guildle.solver.position import Position

Node = tuple[int, ...]
Ranking = list[tuple[int, int]]  # guesses and their bounds, lowest first
Columns = Indices | slice  # of the table of patterns; a slice is all of them, and saves copying
Weight = TypeVar("Weight", int, NDArray[np.int64])

LOSS_PENALTY = 20  # in guesses, on top of counting a loss as one guess too many
_COMPARISONS_PER_TRY = 1_000_000  # this many are about as much work as trying a guess


class Bounds:
    """For the nodes of one position."""

    def __init__(self, position: Position) -> None:
        self.work = 0  # spent on comparing patterns, in guesses tried
        self.weights: list[int] = position.weights.tolist()
        self._position = position
        self._lexicon = position.lexicon
        self._candidates = position.candidates
        self.even = max(self.weights) == 1  # every candidate is as likely as any other
        self.weigh: Callable[[Sequence[int]], int] = len if self.even else self._add_weights
        useful = position.playable.copy()
        useful[self._candidates] = True
        self._words = useful.nonzero()[0]  # of the table's columns
        self._patterns = self._lexicon.patterns(self._candidates, self._words)
        self._own_columns = self._words.searchsorted(self._candidates)
        self._among_themselves: list[list[int]] = self._patterns.take(self._own_columns, axis=1).T.tolist()
        self._in_vocabulary: list[bool] = position.in_vocabulary[self._candidates].tolist()
        self._bounds_inside: dict[Node, tuple[int, int]] = {}
        self._earned = dict(zip(self._candidates.tolist(), self._among_themselves, strict=True))
        self._obeying: dict[Revealed | None, Columns] = {}

    def split(self, node: Node, guess: int) -> dict[int, list[int]]:
        """The node's rows, by the pattern that the guess earns."""
        pattern_of = self._earned_by(guess)
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for row in node:
            groups[pattern_of[row]].append(row)
        return groups

    def best_inside(self, node: Node) -> tuple[int, int]:
        """The lowest bound that one of the node's own playable words has, and that word's row."""
        if node in self._bounds_inside:
            return self._bounds_inside[node]
        least_likely_first = itemgetter(*reversed(node))
        weights, weight = least_likely_first(self.weights), self.weigh(node)
        bounds = []
        for row in node:
            if self._in_vocabulary[row] != self._in_vocabulary[node[0]]:
                break
            patterns = least_likely_first(self._among_themselves[row])
            # The weight of each group's likeliest word. With even weights the groups need only be counted.
            in_two = (
                len(set(patterns)) if self.even else sum(dict(zip(patterns, weights, strict=True)).values())
            )
            bounds.append((3 * weight - in_two - self.weights[row], row))
            if in_two == weight:  # it tells the rest apart, so no less likely word can beat it
                break
        return self._bounds_inside.setdefault(node, min(bounds))

    def can_tell_apart(self, node: Node, demands: Revealed | None) -> bool:
        """Whether some guess gives every word of the node a pattern of its own."""
        patterns, wanted = self._marked(node, self._allowed(demands))
        return bool(tells_apart(patterns)[wanted].any())

    def columns(self, words: NDArray[np.bool_]) -> Columns:
        """Where these words are in the table."""
        chosen = words.take(self._words)
        return slice(None) if chosen.all() else chosen.nonzero()[0]

    def options(self, node: Node, demands: Revealed | None) -> Columns:
        """The allowed words, and also the node's own if none of those is in the vocabulary."""
        if self._in_vocabulary[node[0]]:
            return self._allowed(demands)
        allowed = np.arange(len(self._words))[self._allowed(demands)]
        return np.sort(np.concatenate((allowed, self._own_columns[list(node)])))

    def promising(self, node: Node, turns: int, columns: Columns, width: int) -> Ranking:
        """The guesses with the lowest bounds, and one to spare. Guesses that tell nothing are left out."""
        rows, limit = np.array(node), width + 1
        weights, weight = self._position.weights[rows], self.weigh(node)
        patterns, wanted = self._marked(node, columns)
        own = np.zeros(len(self._words), np.int32)  # the weight that a guess finds at once
        own[self._own_columns[rows]] = weights
        own = own[columns]
        # The weight that it can find by the next guess: the likeliest word of each group.
        in_two = heaviest_of_groups(patterns, weights)[wanted] if turns > 1 else own
        enough = max(weights[0] + 1, np.partition(in_two, -limit)[-limit] if limit < len(in_two) else 0)
        near = ((in_two >= int(enough)) | (own > 0)).nonzero()[0]
        found, guesses = own[near].astype(np.int64), self._words[columns][near]
        bounds = weight + at_best(weight - found, in_two[near] - found, turns - 1)[0]
        chosen = lowest(bounds * len(self._lexicon.words) + self._position.preference[guesses], limit)
        return list(zip(guesses[chosen].tolist(), bounds[chosen].tolist(), strict=True))

    def _add_weights(self, node: Sequence[int]) -> int:
        return sum(map(self.weights.__getitem__, node))

    def _earned_by(self, guess: int) -> list[int]:
        """The guess's pattern against each candidate."""
        if guess not in self._earned:
            if self._position.playable[guess]:
                patterns = self._patterns[:, self._words.searchsorted(guess)]
            else:  # a player's own guess, which we would never advise
                patterns = self._lexicon.marker.as_secrets(self._lexicon.words[guess], self._candidates)
            self._earned[guess] = patterns.tolist()
        return self._earned[guess]

    def _allowed(self, demands: Revealed | None) -> Columns:
        if demands not in self._obeying:
            self._obeying[demands] = self.columns(self._position.playable & self._lexicon.obeying(demands))
        return self._obeying[demands]

    def _marked(self, node: Node, columns: Columns) -> tuple[Patterns, Columns]:
        """A row for each word of the node, and which columns to read. Only a few are worth cutting out."""
        patterns = self._patterns.take(node, axis=0)
        if not isinstance(columns, slice) and 4 * len(columns) < patterns.shape[1]:
            patterns, columns = patterns.take(columns, axis=1), slice(None)
        self.work += comparisons(patterns) // _COMPARISONS_PER_TRY
        return patterns, columns


def at_best(weight: Weight, likeliest: Weight, turns: int) -> tuple[Weight, Weight]:
    """The cost and lost weight if each group's likeliest word is played and settles the rest of it."""
    if turns == 0:
        return (1 + LOSS_PENALTY) * weight, weight
    missed = weight - likeliest
    lost = missed * (turns == 1)
    return weight + missed + LOSS_PENALTY * lost, lost


def lowest(values: NDArray[np.int64], limit: int) -> Indices:
    """Where the lowest values are, in order."""
    chosen = values.argpartition(limit)[:limit] if limit < len(values) else np.arange(len(values))
    return chosen[values[chosen].argsort()]
