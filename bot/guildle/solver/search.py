"""Branch and bound for the fewest expected guesses. docs/solver.md explains the method.

A node is a tuple of candidates, in the position's order, so its first is the likeliest that may be
played: "likeliest" means that word here. Costs are whole numbers: each candidate's weight times the
guesses it takes, plus a penalty if it takes too many.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue, Revealed
from guildle.solver.patterns import Indices, Patterns, decode
from guildle.solver.position import Position

Node = tuple[int, ...]
Weight = TypeVar("Weight", int, NDArray[np.int64])

LOSS_PENALTY = 20  # in guesses, on top of counting a loss as one guess too many
_SMALL_NODE = 12
_UNLIMITED = 1 << 60


class Effort(NamedTuple):
    width: int  # guesses tried at each node
    work: int  # guesses tried in all; after that, one at each node


NORMAL = Effort(width=9, work=1500)
HARD = Effort(width=60, work=16000)  # hard mode has traps, so the best guess can rank far down


class Value(NamedTuple):
    cost: int  # of a plan that was found
    lost: int  # the weight of the candidates that this plan fails on
    floor: int  # no plan can cost less


class Search:
    """One position's search. Its work is counted, not timed, so its answers repeat."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._lexicon = position.lexicon
        self._candidates = position.candidates
        self._patterns = self._lexicon.marker.as_guesses(self._lexicon.spell(self._candidates))
        self._among_themselves: list[list[int]] = self._patterns[:, self._candidates].T.tolist()
        self._weights: list[int] = position.weights.tolist()
        self._in_vocabulary: list[bool] = position.in_vocabulary[self._candidates].tolist()
        self._root = tuple(range(len(self._candidates)))
        self._memo: dict[tuple[Node, int, Revealed | None], Value] = {}
        self._columns: dict[int, list[int]] = {}
        self._masks: dict[Revealed | None, NDArray[np.bool_]] = {}
        self._effort = HARD if position.hard else NORMAL
        self._work = 0
        # Gains below a thousandth of a guess are not chased. With equal weights this is zero.
        self._slack = sum(self._weights) // 1000

    def best(self, top: int) -> tuple[list[tuple[int, Value]], bool]:
        """The best guesses with their values, and whether the first is proven to be optimal."""
        position = self._position
        guesses = np.flatnonzero(position.suggestable)
        found, floor = self._compare(self._root, position.turns_left, position.demands, guesses, top)
        withheld = (position.options != position.suggestable).any()  # a rude word might do better
        return found, bool(found) and floor >= found[0][1].cost and not withheld

    def value_of(self, guess: int) -> Value:
        """Of playing this word now, and as well as possible afterwards."""
        return self._try(self._root, self._position.turns_left, self._position.demands, guess, _UNLIMITED)

    def _solve(self, node: Node, turns: int, demands: Revealed | None) -> Value:
        key = node, turns, demands
        if key not in self._memo:
            self._memo[key] = self._shortcut(node, turns, demands) or self._full_search(node, turns, demands)
        return self._memo[key]

    def _full_search(self, node: Node, turns: int, demands: Revealed | None) -> Value:
        allowed = self._position.with_last_resorts(self._allowed(demands), self._candidates[list(node)])
        [(_, value)], floor = self._compare(node, turns, demands, np.flatnonzero(allowed), 1)
        return value._replace(floor=floor)

    def _shortcut(self, node: Node, turns: int, demands: Revealed | None) -> Value | None:
        """Most small nodes are settled without ranking every guess."""
        if len(node) > _SMALL_NODE:
            return None
        inside, row = self._best_bound_inside(node)
        outside = 2 * self._weigh(node)  # any other word needs a second guess at least
        if inside > outside + self._slack:
            if self._can_tell_apart(node, demands):
                return Value(outside, 0, outside)
            # So one word, at best the least likely, needs a third.
            outside += min(self._weights[row] for row in node[1:])
        floor = min(inside, outside)
        if inside > floor + self._slack:
            return None
        value = self._try(node, turns, demands, int(self._candidates[row]), _UNLIMITED)
        return value._replace(floor=floor) if value.cost <= floor + self._slack else None

    def _best_bound_inside(self, node: Node) -> tuple[int, int]:
        """The lowest bound that one of the node's own playable words has, and that word's row."""
        least_likely_first = itemgetter(*reversed(node))
        weights, weight = least_likely_first(self._weights), self._weigh(node)
        bounds = []
        for row in node:
            if self._in_vocabulary[row] != self._in_vocabulary[node[0]]:
                break
            likeliest = dict(zip(least_likely_first(self._among_themselves[row]), weights, strict=True))
            bounds.append((3 * weight - sum(likeliest.values()) - self._weights[row], row))
            if len(likeliest) == len(node):  # it tells the rest apart, so no less likely word can beat it
                break
        return min(bounds)

    def _can_tell_apart(self, node: Node, demands: Revealed | None) -> bool:
        """Whether some guess gives every word of the node a pattern of its own."""
        patterns, able = self._patterns[list(node)], self._allowed(demands).copy()
        for row in range(1, len(node)):
            able &= (patterns[:row] != patterns[row]).all(axis=0)
        return bool(able.any())

    def _allowed(self, demands: Revealed | None) -> NDArray[np.bool_]:
        if demands not in self._masks:
            self._masks[demands] = self._position.playable & self._lexicon.obeying(demands)
        return self._masks[demands]

    def _compare(
        self, node: Node, turns: int, demands: Revealed | None, guesses: Indices, top: int
    ) -> tuple[list[tuple[int, Value]], int]:
        """The ``top`` best of the guesses, and a cost that none of them can go below."""
        width = max(top, self._effort.width)
        found: list[tuple[int, Value]] = []
        floor = to_beat = _UNLIMITED
        for tried, (guess, bound) in enumerate(self._promising(node, turns, guesses, width + 1)):
            exhausted = len(found) == top and self._work > self._effort.work
            if tried == width or bound + self._slack >= to_beat or exhausted:
                return found, min(floor, bound)
            value = self._try(node, turns, demands, guess, to_beat)
            floor = min(floor, value.floor)
            if value.cost < to_beat:
                found = sorted([*found, (guess, value)], key=self._merit)[:top]
                to_beat = found[-1][1].cost if len(found) == top else _UNLIMITED
        return found, floor

    def _try(self, node: Node, turns: int, demands: Revealed | None, guess: int, to_beat: int) -> Value:
        """The value of one guess. It stops early, with a cost too low, once that reaches ``to_beat``."""
        self._work += 1
        if guess not in self._columns:
            self._columns[guess] = self._patterns[:, guess].tolist()
        pattern_of = self._columns[guess]
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for row in node:
            groups[pattern_of[row]].append(row)
        weight = self._weigh(node)
        unsolved = weight - self._weigh(groups.pop(self._lexicon.marker.solved, ()))
        cost, lost = at_best(unsolved, self._weigh([group[0] for group in groups.values()]), turns - 1)
        cost = floor = weight + cost
        # The bound is already exact for groups of one or two words, and for a last turn.
        open_groups = [group for group in groups.values() if len(group) > 2 and turns > 2]
        for group in sorted(open_groups, key=len, reverse=True):
            if cost >= to_beat:
                break
            hoped, _ = at_best(self._weigh(group), self._weights[group[0]], turns - 1)
            value = self._solve(tuple(group), turns - 1, self._after(demands, guess, pattern_of[group[0]]))
            cost, lost, floor = cost + value.cost - hoped, lost + value.lost, floor + value.floor - hoped
        return Value(cost, lost, floor)

    def _promising(self, node: Node, turns: int, guesses: Indices, limit: int) -> Iterator[tuple[int, int]]:
        """The guesses with the lowest bounds, and those bounds. Guesses that tell nothing are left out."""
        rows = list(node)
        weights, weight = self._position.weights[rows], self._weigh(node)
        own = np.zeros(len(self._lexicon.words), np.int32)  # the weight that a guess finds at once
        own[self._candidates[rows]] = weights
        own = own.take(guesses)
        # The weight that it can find by the next guess: the likeliest word of each group.
        in_two = heaviest_of_groups(self._patterns[rows], weights, guesses) if turns > 1 else own
        enough = max(weights[0] + 1, np.partition(in_two, -limit)[-limit] if limit < len(in_two) else 0)
        near = np.flatnonzero((in_two >= enough) | (own > 0))
        found, guesses = own[near].astype(np.int64), guesses[near]
        bounds = weight + at_best(weight - found, in_two[near] - found, turns - 1)[0]
        chosen = lowest(bounds * len(self._lexicon.words) + self._position.preference[guesses], limit)
        return zip(guesses[chosen].tolist(), bounds[chosen].tolist(), strict=True)

    def _after(self, demands: Revealed | None, guess: int, pattern: int) -> Revealed | None:
        word = self._lexicon.words[guess]
        return demands and demands.after(Clue(word, decode(pattern, len(word))))

    def _merit(self, entry: tuple[int, Value]) -> tuple[int, int]:
        guess, value = entry
        return value.cost, self._position.preference[guess]

    def _weigh(self, node: Sequence[int]) -> int:
        return sum(map(self._weights.__getitem__, node))


def at_best(weight: Weight, likeliest: Weight, turns: int) -> tuple[Weight, Weight]:
    """The cost and lost weight if each group's likeliest word is played and settles the rest of it."""
    if turns == 0:
        return (1 + LOSS_PENALTY) * weight, weight
    missed = weight - likeliest
    lost = missed * (turns == 1)
    return weight + missed + LOSS_PENALTY * lost, lost


def heaviest_of_groups(patterns: Patterns, weights: NDArray[np.int64], guesses: Indices) -> NDArray[np.int32]:
    """For each guess, the total weight of the first row of each group that it splits the rows into."""
    few = 4 * len(guesses) < patterns.shape[1]
    if few:
        patterns = patterns.take(guesses, axis=1)
    total = np.zeros(patterns.shape[1], np.int32)
    for weight in set(weights.tolist()):
        firsts = np.zeros_like(patterns[0])  # there cannot be more groups than patterns
        for row in np.flatnonzero(weights == weight).tolist():
            firsts += (patterns[:row] != patterns[row]).all(axis=0).view(np.uint8)
        total += firsts * np.int32(weight)
    return total if few else total.take(guesses)


def lowest(values: NDArray[np.int64], limit: int) -> Indices:
    """Where the lowest values are, in order."""
    chosen = np.argpartition(values, limit)[:limit] if limit < len(values) else np.arange(len(values))
    return chosen[np.argsort(values[chosen])]
