"""Hard mode's traps, which entropy cannot see: more look-alikes than there are turns to try them in.

A family is the likely words that differ in one place only, such as BILL, FILL and HILL.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue
from guildle.game.marking import Mark
from guildle.solver.patterns import Indices, decode
from guildle.solver.position import Position
from guildle.solver.search import Effort, Search

_SUSPECTS = 3  # groups searched for each guess
_LARGEST_SUSPECT = 16  # words
_GLANCE = Effort(choices=60, widths=(3, 20), work=200)


class Traps:
    """The chances of losing to a trap after a guess in one position. Both of its estimates run low."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._turns = position.turns_left - 1  # after the guess
        # The outlook already knows the risk of the last two turns.
        families = _families(position, self._turns) if position.hard and self._turns >= 2 else []
        self._members = np.array([word for family in families for word in family], np.intp)
        self._family_of = np.repeat(np.arange(len(families)), [len(family) for family in families])

    def counted_risk(self, word: str) -> float:
        """A quick rule of thumb, from how many of each family the guess leaves together."""
        if not len(self._members):
            return 0.0
        patterns, sizes = self._left_together(word)
        lost = np.maximum(0, sizes - self._turns - _room(len(word))[patterns]).sum()
        weights = self._position.weights
        return min(1.0, float(lost * weights.max() / weights.sum()))

    def searched_risk(self, word: str) -> float:
        """From searching the small groups with the most look-alikes, as far as the first trap."""
        position = self._position
        for pattern in self._suspects(word):
            later = replace(position.after(Clue(word, decode(pattern, len(word)))), polite=False)
            [(_, plan)], _ = Search(later, _GLANCE).best(1)
            if plan.lost:
                weight = position.weights[np.isin(position.candidates, later.candidates)].sum()
                return float(weight / position.weights.sum() * plan.lost / later.weights.sum())
        return 0.0

    def _suspects(self, word: str) -> list[int]:
        if not len(self._members):
            return []
        patterns, sizes = self._left_together(word)
        marker = self._position.lexicon.marker
        group_sizes = np.bincount(marker.as_secrets(word, self._position.candidates))[patterns]
        suspect = (sizes >= self._turns) & (group_sizes > self._turns) & (group_sizes <= _LARGEST_SUSPECT)
        largest_first = patterns[suspect][np.argsort(-sizes[suspect], kind="stable")]
        return list(dict.fromkeys(largest_first.tolist()))[:_SUSPECTS]

    def _left_together(self, word: str) -> tuple[Indices, Indices]:
        """The pattern and the size of each part that the guess splits a family into."""
        kinds = 3 ** len(word)
        patterns = self._position.lexicon.marker.as_secrets(word, self._members)
        parts, sizes = np.unique(self._family_of * kinds + patterns, return_counts=True)
        return parts % kinds, sizes


def _families(position: Position, smallest: int) -> list[list[int]]:
    likely = position.candidates[position.weights == position.weights.max()]
    families: defaultdict[str, list[int]] = defaultdict(list)
    for index, word in zip(likely.tolist(), position.lexicon.spell(likely), strict=True):
        for place in range(len(word)):
            families[f"{word[:place]}_{word[place + 1 :]}"].append(index)
    return [family for family in families.values() if len(family) >= smallest]


@cache
def _room(length: int) -> NDArray[np.int64]:
    """For each pattern, about how many more look-alikes can be told apart than one a turn.

    None when all but one place is green, and otherwise one for each place that is free for a new letter.
    """
    rows = (decode(pattern, length) for pattern in range(3**length))
    return np.array([0 if row.count(Mark.GREEN) >= length - 1 else row.count(Mark.GREY) for row in rows])
