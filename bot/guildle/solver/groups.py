"""The groups that guesses split words into, for a table with a row a word and a column a guess."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from guildle.solver.patterns import Patterns

_SMALL_BLOCK = 10_000  # comparisons
_FEW_ROWS = 110  # up to here, comparing every pair of rows is the quickest way to find groups
_TICKS = 1 << 21  # bytes
_BITS = 64


class Tally:
    """Counts the groups among any of one table's rows, in time that grows with the rows and not their pairs.

    Each column numbers its own patterns, and each cell holds its number as a bit. The groups of some rows
    are then the bits that any of them has set. That takes eight bytes a cell.
    """

    def __init__(self, patterns: Patterns) -> None:
        numbers = _numbered(patterns)
        highest = numbers.max(axis=0)
        self._bits = _as_bits(numbers)
        self._overflows = []  # the few columns with more patterns than bits, and their further bits
        for start in range(_BITS, int(highest.max()) + 1, _BITS):
            columns = np.flatnonzero(highest >= start)
            self._overflows.append((columns, _as_bits(numbers.take(columns, axis=1) - start)))

    def groups(self, rows: Sequence[int]) -> NDArray[np.int32]:
        """For each column, how many groups it splits these rows into."""
        seen = self._bits[rows[0]].copy()
        for row in rows[1:]:
            seen |= self._bits[row]
        counts: NDArray[np.int32] = np.bitwise_count(seen).astype(np.int32)
        for columns, bits in self._overflows:
            counts[columns] += np.bitwise_count(np.bitwise_or.reduce(bits.take(rows, axis=0)))
        return counts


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


def largest_groups(patterns: Patterns) -> NDArray[np.int32]:
    """For each column, the size of the largest group that it splits the rows into."""
    ordered = np.sort(patterns.T, kind="stable").T.copy()
    run = np.ones(patterns.shape[1], np.int32)
    longest = run.copy()
    for same in ordered[1:] == ordered[:-1]:
        run = run * same + 1
        np.maximum(longest, run, out=longest)
    return longest


def comparisons(rows: int, columns: int) -> int:
    """About how much work it is to find the groups of such a table."""
    return rows * columns * min(rows, _FEW_ROWS)


def _numbered(patterns: Patterns) -> Patterns:
    """Each pattern's rank among the different ones in its column, from zero."""
    kinds, columns = int(patterns.max()) + 1, patterns.shape[1]
    places = patterns * np.int32(columns) + np.arange(columns, dtype=np.int32)
    ranks = np.zeros((kinds, columns), patterns.dtype)
    for row in places:
        ranks.ravel()[row.astype(np.intp)] = 1
    for kind in range(1, kinds):  # cumsum is several times slower along this axis
        ranks[kind] += ranks[kind - 1]
    numbers: Patterns = np.array([ranks.take(row) for row in places]) - 1
    return numbers


def _as_bits(numbers: Patterns) -> NDArray[np.uint64]:
    """A number that is too high, or has wrapped round from below zero, gets no bit."""
    return np.left_shift(np.uint64(1), numbers)


def _firsts(patterns: Patterns) -> NDArray[np.bool_]:
    """Whether each pattern is the first of its kind in its column."""
    rows, columns = patterns.shape
    if rows * rows * columns < _SMALL_BLOCK:  # every pair in one call
        return np.asarray(((patterns[:, None] != patterns) | _not_before(rows)).all(axis=1))
    firsts = np.ones(patterns.shape, np.bool_)
    if rows <= _FEW_ROWS:
        for gap in range(1, rows):
            firsts[gap:] &= patterns[gap:] != patterns[:-gap]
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
