"""What a node must cost at least, and which guesses could come nearest to that. Nothing here searches.

A node is a tuple of rows of the position's candidates, in their order, so its first is the likeliest
that may be played: "likeliest" means that word here. Costs are whole numbers: each candidate's weight
times the guesses it takes, plus a penalty if it takes too many.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeGuard, TypeVar

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Revealed
from guildle.solver.groups import Tally, comparisons, heaviest_of_groups
from guildle.solver.patterns import Indices
from guildle.solver.position import Position

Node = tuple[int, ...]
Ranking = list[tuple[int, int]]  # guesses and their bounds, lowest first
Columns = Indices | slice  # of the table of patterns; a slice is all of them, and saves copying
Weight = TypeVar("Weight", int, NDArray[np.int64])

LOSS_PENALTY = 20  # in guesses, on top of counting a loss as one guess too many
_COMPARISONS_PER_TRY = 1_000_000  # this many are about as much work as trying a guess
_WORTH_A_TALLY = 80  # words in a node: ranking one so large begins a long search
_LARGEST_TALLY = 1 << 21  # cells


class Split(NamedTuple):
    """What a guess leaves of a node."""

    unsolved: int  # the weight of all its groups
    likeliest: int  # and of the likeliest word of each
    # Those of three words or more, with their patterns, smallest first. For the rest ``at_best`` is exact.
    open_groups: list[tuple[int, Node]]


class Bounds:
    """For the nodes of one position. It keeps only facts about them, so searches may share it."""

    def __init__(self, position: Position) -> None:
        self.weights: list[int] = position.weights.tolist()
        self._position = position
        self._lexicon = position.lexicon
        self._candidates = position.candidates
        self._even = max(self.weights) == 1  # every candidate is as likely as any other
        self.weigh: Callable[[Sequence[int]], int] = len if self._even else self._add_weights
        useful = position.playable.copy()
        useful[self._candidates] = True
        self._words = useful.nonzero()[0]  # of the table's columns
        self._patterns = self._lexicon.patterns(self._candidates, self._words)
        self._own_columns = self._words.searchsorted(self._candidates)
        self._among_themselves: list[list[int]] = self._patterns.take(self._own_columns, axis=1).T.tolist()
        self._in_vocabulary: list[bool] = position.in_vocabulary[self._candidates].tolist()
        self._bounds_inside: dict[Node, tuple[int, int]] = {}
        self._earned: dict[int, list[int]] = dict(
            zip(self._candidates.tolist(), self._among_themselves, strict=True)
        )
        self._obeying: dict[Revealed | None, Columns] = {}
        self._tally: Tally | None = None

    def split(self, node: Node, guess: int) -> Split:
        pattern_of = self._earned_by(guess)
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for row in node:
            groups[pattern_of[row]].append(row)
        unsolved = self.weigh(node) - self.weigh(groups.pop(self._lexicon.marker.solved, ()))
        likeliest = len(groups) if self._even else self.weigh([group[0] for group in groups.values()])
        open_groups = [(pattern, tuple(group)) for pattern, group in groups.items() if len(group) > 2]
        open_groups.sort(key=lambda entry: len(entry[1]))
        return Split(unsolved, likeliest, open_groups)

    def best_inside(self, node: Node) -> tuple[int, int]:
        """The lowest bound that one of the node's own playable words has, and that word's row."""
        if known := self._bounds_inside.get(node):
            return known
        least_likely_first, weight = itemgetter(*node[::-1]), self.weigh(node)
        most, best = 0, node[0]
        for row in node:
            if self._in_vocabulary[row] != self._in_vocabulary[node[0]]:
                break
            patterns = least_likely_first(self._among_themselves[row])
            if self._even:
                in_two = len(set(patterns))
            else:
                in_two = sum(dict(zip(patterns, least_likely_first(self.weights), strict=True)).values())
            if in_two + self.weights[row] > most:
                most, best = in_two + self.weights[row], row
            if in_two == weight:  # it tells the rest apart, so no less likely word can beat it
                break
        return self._bounds_inside.setdefault(node, (3 * weight - most, best))

    def can_tell_apart(self, node: Node, columns: Columns) -> bool:
        """Whether one of these guesses gives every word of the node a pattern of its own."""
        return bool(self._in_two(node, columns).max(initial=0) == self.weigh(node))

    def work(self, node: Node, columns: Columns) -> int:
        """What it counts as to look at all these guesses for the node, in guesses tried."""
        width = len(columns if self._few(columns) else self._words)
        return comparisons(len(node), width) // _COMPARISONS_PER_TRY

    def columns(self, words: NDArray[np.bool_]) -> Columns:
        """Where these words are in the table."""
        chosen = words.take(self._words)
        return slice(None) if chosen.all() else chosen.nonzero()[0]

    def allowed(self, demands: Revealed | None) -> Columns:
        if demands not in self._obeying:
            self._obeying[demands] = self.columns(self._position.playable & self._lexicon.obeying(demands))
        return self._obeying[demands]

    def options(self, node: Node, demands: Revealed | None) -> Columns:
        """The allowed words, and also the node's own if none of those is in the vocabulary."""
        if self._in_vocabulary[node[0]]:
            return self.allowed(demands)
        allowed = np.arange(len(self._words))[self.allowed(demands)]
        return np.sort(np.concatenate((allowed, self._own_columns[list(node)])))

    def promising(self, node: Node, turns: int, columns: Columns, width: int) -> Ranking:
        """The guesses with the lowest bounds, and one to spare. Guesses that tell nothing are left out."""
        rows, limit, weight = np.array(node), width + 1, self.weigh(node)
        own = np.zeros(len(self._words), np.int32)  # the weight that a guess finds at once
        own[self._own_columns[rows]] = self._position.weights[rows]
        own = own[columns]
        in_two = self._in_two(node, columns) if turns > 1 else own
        enough = int(np.partition(in_two, -limit)[-limit]) if limit < len(in_two) else 0
        near = ((in_two >= max(enough, self.weights[node[0]] + 1)) | (own > 0)).nonzero()[0]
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

    def _in_two(self, node: Node, columns: Columns) -> NDArray[np.int32]:
        """The weight that each guess can find by the next one: the likeliest word of each group."""
        if (
            not self._tally
            and len(node) >= _WORTH_A_TALLY
            and self._even
            and self._patterns.size <= _LARGEST_TALLY
        ):
            self._tally = Tally(self._patterns)
        if self._tally and not self._few(columns):
            return self._tally.groups(node)[columns]
        patterns, weights = self._patterns.take(node, axis=0), self._position.weights.take(node)
        if self._few(columns):
            return heaviest_of_groups(patterns.take(columns, axis=1), weights)
        return heaviest_of_groups(patterns, weights)[columns]

    def _few(self, columns: Columns) -> TypeGuard[Indices]:
        """Only a few columns are worth cutting out of the table."""
        return not isinstance(columns, slice) and 4 * len(columns) < len(self._words)


@lru_cache(1)
def bounds_of(position: Position) -> Bounds:
    """A review searches a position for its best guess, and straight afterwards for the one played."""
    return Bounds(position)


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
