"""The groups that guesses split words into, for a table with a row a word and a column a guess."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from guildle.solver.patterns import Patterns

_SMALL_BLOCK = 10_000  # comparisons
_FEW_ROWS = 110  # up to here, comparing every pair of rows is the quickest way to find groups
_TICKS = 1 << 21  # bytes


def heaviest_of_groups(patterns: Patterns, weights: NDArray[np.int64]) -> NDArray[np.int32]:
    """For each column, the total weight of the first row of each group that it splits the rows into."""
    firsts = _firsts(patterns).view(np.uint8)
    kinds = set(weights.tolist())
    total = np.zeros(patterns.shape[1], np.int32)
    for weight in kinds:
        rows = firsts if len(kinds) == 1 else firsts[weights == weight]
        # There cannot be more groups than patterns, so their type holds the count.
        total += rows.sum(axis=0, dtype=patterns.dtype) * np.int32(weight)
    return total


def tells_apart(patterns: Patterns) -> NDArray[np.bool_]:
    """For each column, whether every row is a group of its own."""
    return np.asarray(np.logical_and.reduce(_firsts(patterns)))


def comparisons(patterns: Patterns) -> int:
    """About how much work it is to find this table's groups."""
    return patterns.size * min(len(patterns), _FEW_ROWS)


def _firsts(patterns: Patterns) -> NDArray[np.bool_]:
    """Whether each pattern is the first of its kind in its column."""
    rows, columns = patterns.shape
    if rows * rows * columns < _SMALL_BLOCK:  # every pair in one call
        return np.asarray(((patterns[:, None] != patterns) | _not_before(rows)).all(axis=1))
    firsts = np.ones(patterns.shape, np.bool_)
    if rows <= _FEW_ROWS:
        for row in range(1, rows):
            np.logical_and.reduce(patterns[:row] != patterns[row], out=firsts[row])
        return firsts
    # Too many pairs: tick each pattern off instead, in lists that are short enough to stay in the cache.
    kinds = int(patterns.max()) + 1
    step = _TICKS // kinds
    for start in range(0, columns, step):
        block = patterns[:, start : start + step]
        unseen = np.ones(block.shape[1] * kinds, np.bool_)
        lists = np.arange(0, len(unseen), kinds)
        for row in range(rows):
            places = lists + block[row]
            firsts[row, start : start + step] = unseen.take(places)
            unseen[places] = False
    return firsts


@cache
def _not_before(rows: int) -> NDArray[np.bool_]:
    return ~np.tri(rows, k=-1, dtype=np.bool_)[:, :, None]
