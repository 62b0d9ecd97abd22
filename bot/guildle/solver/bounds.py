"""What a node must cost at least, and which guesses could come nearest to that. Nothing here searches.

A node is a tuple of rows of the position's candidates, in their order, so its first is the likeliest
that may be played: "likeliest" means that word here. Costs are whole numbers: each candidate's weight
times the guesses it takes, plus a penalty if it takes too many.
"""

from collections import defaultdict
from collections.abc import Sequence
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
        self._patterns = self._lexicon.marker.as_guesses(self._lexicon.spell(self._candidates))
        # Hard mode or the vocabulary may leave few words to rank, so their columns are copied out.
        useful = position.playable.copy() if position.hard else position.in_vocabulary.copy()
        useful[self._candidates] = True
        self._useful = self._patterns if useful.all() else self._patterns.compress(useful, axis=1)
        self._column_of = np.cumsum(useful) - 1
        self._among_themselves: list[list[int]] = self._patterns[:, self._candidates].T.tolist()
        self._in_vocabulary: list[bool] = position.in_vocabulary[self._candidates].tolist()
        self._bounds_inside: dict[Node, tuple[int, int]] = {}
        self._columns: dict[int, list[int]] = {}
        self._guesses: dict[Revealed | None, Indices] = {}

    def weigh(self, node: Sequence[int]) -> int:
        return sum(map(self.weights.__getitem__, node))

    def split(self, node: Node, guess: int) -> dict[int, list[int]]:
        """The node's rows, by the pattern that the guess earns."""
        if guess not in self._columns:
            self._columns[guess] = self._patterns[:, guess].tolist()
        pattern_of = self._columns[guess]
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
            likeliest = dict(zip(least_likely_first(self._among_themselves[row]), weights, strict=True))
            bounds.append((3 * weight - sum(likeliest.values()) - self.weights[row], row))
            if len(likeliest) == len(node):  # it tells the rest apart, so no less likely word can beat it
                break
        return self._bounds_inside.setdefault(node, min(bounds))

    def can_tell_apart(self, node: Node, demands: Revealed | None) -> bool:
        """Whether some guess gives every word of the node a pattern of its own."""
        patterns, wanted = self._marked(node, self._allowed(demands))
        return bool(tells_apart(patterns)[wanted].any())

    def options(self, node: Node, demands: Revealed | None) -> Indices:
        """The allowed words, and also the node's own if none of those is in the vocabulary."""
        if self._in_vocabulary[node[0]]:
            return self._allowed(demands)
        return np.sort(np.concatenate((self._allowed(demands), self._candidates[list(node)])))

    def promising(self, node: Node, turns: int, guesses: Indices, width: int) -> Ranking:
        """The guesses with the lowest bounds, and one to spare. Guesses that tell nothing are left out."""
        rows, limit = list(node), width + 1
        weights, weight = self._position.weights[rows], self.weigh(node)
        patterns, wanted = self._marked(node, guesses)
        own = np.zeros(len(self._lexicon.words), np.int32)  # the weight that a guess finds at once
        own[self._candidates[rows]] = weights
        own = own.take(guesses)
        # The weight that it can find by the next guess: the likeliest word of each group.
        in_two = heaviest_of_groups(patterns, weights)[wanted] if turns > 1 else own
        enough = max(weights[0] + 1, np.partition(in_two, -limit)[-limit] if limit < len(in_two) else 0)
        near = np.flatnonzero((in_two >= enough) | (own > 0))
        found, guesses = own[near].astype(np.int64), guesses[near]
        bounds = weight + at_best(weight - found, in_two[near] - found, turns - 1)[0]
        chosen = lowest(bounds * len(self._lexicon.words) + self._position.preference[guesses], limit)
        return list(zip(guesses[chosen].tolist(), bounds[chosen].tolist(), strict=True))

    def _allowed(self, demands: Revealed | None) -> Indices:
        if demands not in self._guesses:
            self._guesses[demands] = np.flatnonzero(self._position.playable & self._lexicon.obeying(demands))
        return self._guesses[demands]

    def _marked(self, node: Node, guesses: Indices) -> tuple[Patterns, Indices | slice]:
        """A row for each word of the node, and which columns to read. Only a few are worth cutting out."""
        wanted: Indices | slice
        patterns, columns = self._useful[list(node)], self._column_of.take(guesses)
        if 4 * len(columns) < patterns.shape[1]:
            patterns, wanted = patterns.take(columns, axis=1), slice(None)
        else:
            wanted = columns
        self.work += comparisons(patterns) // _COMPARISONS_PER_TRY
        return patterns, wanted


def at_best(weight: Weight, likeliest: Weight, turns: int) -> tuple[Weight, Weight]:
    """The cost and lost weight if each group's likeliest word is played and settles the rest of it."""
    if turns == 0:
        return (1 + LOSS_PENALTY) * weight, weight
    missed = weight - likeliest
    lost = missed * (turns == 1)
    return weight + missed + LOSS_PENALTY * lost, lost


def lowest(values: NDArray[np.int64], limit: int) -> Indices:
    """Where the lowest values are, in order."""
    chosen = np.argpartition(values, limit)[:limit] if limit < len(values) else np.arange(len(values))
    return chosen[np.argsort(values[chosen])]
