"""Branch and bound for the fewest expected guesses. docs/solver.md explains the method.

A node is a tuple of candidates, in the position's order, so its first is the likeliest that may be
played: "likeliest" means that word here. Costs are whole numbers: each candidate's weight times the
guesses it takes, plus a penalty if it takes too many.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue, Revealed
from guildle.solver.patterns import Indices, Patterns, decode
from guildle.solver.position import Position

Node = tuple[int, ...]
State = tuple[Node, int, Revealed | None]  # with the turns left, and what hard mode demands
Ranking = list[tuple[int, int]]  # guesses and their bounds, lowest first
Weight = TypeVar("Weight", int, NDArray[np.int64])

LOSS_PENALTY = 20  # in guesses, on top of counting a loss as one guess too many
_SMALL_NODE = 12
_SMALL_BLOCK = 10_000  # comparisons
_COMPARISONS_PER_TRY = 1_000_000  # this many are about as much work as trying a guess
_FEW_ROWS = 110  # up to here, comparing every pair of rows is the quickest way to find groups
_TICKS = 1 << 21  # bytes
_UNLIMITED = 1 << 60


class Effort(NamedTuple):
    choices: int  # guesses tried for the turn at hand
    widths: tuple[int, ...]  # and at each later node, in one pass after another
    work: int  # in guesses tried; once it is spent, plans are finished with one guess a node


NORMAL = Effort(choices=100, widths=(3, 12), work=1500)
HARD = Effort(choices=60, widths=(3, 40), work=2200)  # traps can put the best guess far down


class Value(NamedTuple):
    cost: int  # of a plan that was found
    lost: int  # the weight of the candidates that this plan fails on
    floor: int  # no plan can cost less


class Search:
    """One position's search. Its work is counted, not timed, so its answers repeat.

    A method that takes ``to_beat`` gives up once the cost is sure to reach that. The cost that it then
    returns is no less than ``to_beat``, and is not that of a plan.
    """

    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        self._position = position
        self._lexicon = position.lexicon
        self._candidates = position.candidates
        self._effort = effort or (HARD if position.hard else NORMAL)
        self._patterns = self._lexicon.marker.as_guesses(self._lexicon.spell(self._candidates))
        # Hard mode or the vocabulary may leave few words to rank, so their columns are copied out.
        useful = position.playable.copy() if position.hard else position.in_vocabulary.copy()
        useful[self._candidates] = True
        self._useful = self._patterns if useful.all() else self._patterns.compress(useful, axis=1)
        self._column_of = np.cumsum(useful) - 1
        self._among_themselves: list[list[int]] = self._patterns[:, self._candidates].T.tolist()
        self._weights: list[int] = position.weights.tolist()
        self._in_vocabulary: list[bool] = position.in_vocabulary[self._candidates].tolist()
        self._root = tuple(range(len(self._candidates)))
        self._plans: dict[State, Value] = {}  # the best so far
        self._unbeaten: dict[State, Value] = {}  # the costs that this pass has failed to beat
        self._width = 0
        self._rankings: dict[State, Ranking] = {}
        self._bounds_inside: dict[Node, tuple[int, int]] = {}
        self._columns: dict[int, list[int]] = {}
        self._guesses: dict[Revealed | None, Indices] = {}
        self._work = 0
        # Gains below a thousandth of a guess are not chased. With equal weights this is zero.
        self._slack = sum(self._weights) // 1000

    def best(self, top: int) -> tuple[list[tuple[int, Value]], bool]:
        """The best guesses with their values, and whether the first is proven to be optimal."""
        position, choices = self._position, max(top, self._effort.choices)
        guesses = np.flatnonzero(position.suggestable)
        ranking = self._promising(self._root, position.turns_left, guesses, choices)
        found, floor = self._in_passes(ranking, choices, top)
        withheld = (position.options != position.suggestable).any()  # a rude word might do better
        return found, bool(found) and floor >= found[0][1].cost and not withheld

    def value_of(self, guess: int) -> Value:
        """Of playing this word now, and as well as possible afterwards."""
        [(_, value)], _ = self._in_passes([(guess, 0)], 1, 1)
        return value

    def _in_passes(self, ranking: Ranking, choices: int, top: int) -> tuple[list[tuple[int, Value]], int]:
        """A narrow pass first, so that the work is not all spent on one guess. Wider ones improve on it."""
        state = self._root, self._position.turns_left, self._position.demands
        found: list[tuple[int, Value]] = []
        floor = 0
        for width in self._effort.widths:
            self._width = width
            self._unbeaten.clear()
            found, proved = self._compare(state, ranking, choices, top, _UNLIMITED, found)
            floor = max(floor, proved)
        return found, floor

    def _solve(self, state: State, to_beat: int) -> Value:
        """The best plan for a node. It is searched again only in a wider pass or for a higher ``to_beat``."""
        node, turns, demands = state
        plan = self._plans.get(state)
        if not plan and state not in self._rankings and (plan := self._shortcut(state)):
            self._plans[state] = plan
        if plan and (plan.cost <= plan.floor + self._slack or self._exhausted):
            return plan
        target = min(to_beat, plan.cost) if plan else to_beat
        result = self._unbeaten.get(state)
        if not result or result.cost < target:
            if state not in self._rankings:
                guesses = self._options(node, demands)
                self._rankings[state] = self._promising(node, turns, guesses, max(self._effort.widths))
            found, floor = self._compare(state, self._rankings[state], self._width, 1, target, [])
            result = found[0][1]._replace(floor=floor) if found else Value(max(target, floor), 0, floor)
            self._unbeaten[state] = result
            if found:
                plan = self._plans[state] = result
        if plan and plan.cost <= result.cost:
            return plan._replace(floor=max(plan.floor, result.floor))
        return result

    @property
    def _exhausted(self) -> bool:
        return self._work > self._effort.work

    def _shortcut(self, state: State) -> Value | None:
        """Most small nodes are settled without ranking every guess."""
        node, _, demands = state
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
        value = self._try(state, int(self._candidates[row]), floor + self._slack + 1)
        return value._replace(floor=floor) if value.cost <= floor + self._slack else None

    def _best_bound_inside(self, node: Node) -> tuple[int, int]:
        """The lowest bound that one of the node's own playable words has, and that word's row."""
        if node in self._bounds_inside:
            return self._bounds_inside[node]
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
        return self._bounds_inside.setdefault(node, min(bounds))

    def _can_tell_apart(self, node: Node, demands: Revealed | None) -> bool:
        """Whether some guess gives every word of the node a pattern of its own."""
        patterns, wanted = self._marked(node, self._allowed(demands))
        return bool(np.logical_and.reduce(_firsts(patterns))[wanted].any())

    def _allowed(self, demands: Revealed | None) -> Indices:
        if demands not in self._guesses:
            self._guesses[demands] = np.flatnonzero(self._position.playable & self._lexicon.obeying(demands))
        return self._guesses[demands]

    def _options(self, node: Node, demands: Revealed | None) -> Indices:
        """The allowed words, and also the node's own if none of those is in the vocabulary."""
        if self._in_vocabulary[node[0]]:
            return self._allowed(demands)
        return np.sort(np.concatenate((self._allowed(demands), self._candidates[list(node)])))

    def _compare(
        self,
        state: State,
        ranking: Ranking,
        width: int,
        top: int,
        to_beat: int,
        found: list[tuple[int, Value]],
    ) -> tuple[list[tuple[int, Value]], int]:
        """The ``top`` best guesses, those already found included, and a cost that no guess can go below."""
        floor = _UNLIMITED
        for tried, (guess, bound) in enumerate(ranking):
            if full := len(found) == top:
                to_beat = found[-1][1].cost
            enough = tried == width or (self._exhausted and (full or tried >= top))
            if enough or bound + self._slack * full >= to_beat:
                return found, min(floor, bound)
            earlier = next((value.cost for rival, value in found if rival == guess), to_beat)
            value = self._try(state, guess, earlier)
            floor = min(floor, value.floor)
            if value.cost < earlier:
                found = sorted({**dict(found), guess: value}.items(), key=self._merit)[:top]
        return found, floor

    def _try(self, state: State, guess: int, to_beat: int) -> Value:
        """The value of one guess."""
        node, turns, demands = state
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
        cost += weight
        # The bound is already exact for groups of one or two words, and for a last turn.
        open_groups = [tuple(group) for group in groups.values() if len(group) > 2 and turns > 2]
        # Small groups have a tighter bound, which often rules the guess out before any is searched.
        unsettled = []
        for group in sorted(open_groups, key=len):
            if cost >= to_beat:
                break
            group_weight = self._weigh(group)
            hoped = bound = 2 * group_weight - self._weights[group[0]]
            inside = self._best_bound_inside(group)[0] if len(group) <= _SMALL_NODE else None
            if inside is not None:
                bound = min(inside, 2 * group_weight)
            cost += bound - hoped
            if inside != hoped:  # or else its likeliest word tells the rest apart, and nothing can do better
                unsettled.append((group, bound))
        floor = cost
        for group, bound in reversed(unsettled):
            if cost >= to_beat:
                break
            later = group, turns - 1, self._after(demands, guess, pattern_of[group[0]])
            value = self._solve(later, to_beat - cost + bound)
            cost, lost, floor = (
                cost + value.cost - bound,
                lost + value.lost,
                floor + max(0, value.floor - bound),
            )
        return Value(cost, lost, floor)

    def _promising(self, node: Node, turns: int, guesses: Indices, width: int) -> Ranking:
        """The guesses with the lowest bounds, and one to spare. Guesses that tell nothing are left out."""
        rows, limit = list(node), width + 1
        weights, weight = self._position.weights[rows], self._weigh(node)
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

    def _marked(self, node: Node, guesses: Indices) -> tuple[Patterns, Indices | slice]:
        """A row for each word of the node, and which columns to read. Only a few are worth cutting out."""
        wanted: Indices | slice
        patterns, columns = self._useful[list(node)], self._column_of.take(guesses)
        if 4 * len(columns) < patterns.shape[1]:
            patterns, wanted = patterns.take(columns, axis=1), slice(None)
        else:
            wanted = columns
        self._work += patterns.size * min(len(node), _FEW_ROWS) // _COMPARISONS_PER_TRY
        return patterns, wanted

    def _after(self, demands: Revealed | None, guess: int, pattern: int) -> Revealed | None:
        word = self._lexicon.words[guess]
        return demands and _demands_after(demands, word, pattern)

    def _merit(self, entry: tuple[int, Value]) -> tuple[int, int]:
        guess, value = entry
        return value.cost, self._position.preference[guess]

    def _weigh(self, node: Sequence[int]) -> int:
        return sum(map(self._weights.__getitem__, node))


@lru_cache(4096)
def _demands_after(demands: Revealed, word: str, pattern: int) -> Revealed:
    return demands.after(Clue(word, decode(pattern, len(word))))


def at_best(weight: Weight, likeliest: Weight, turns: int) -> tuple[Weight, Weight]:
    """The cost and lost weight if each group's likeliest word is played and settles the rest of it."""
    if turns == 0:
        return (1 + LOSS_PENALTY) * weight, weight
    missed = weight - likeliest
    lost = missed * (turns == 1)
    return weight + missed + LOSS_PENALTY * lost, lost


def heaviest_of_groups(patterns: Patterns, weights: NDArray[np.int64]) -> NDArray[np.int32]:
    """For each column, the total weight of the first row of each group that it splits the rows into."""
    firsts = _firsts(patterns).view(np.uint8)
    total = np.zeros(patterns.shape[1], np.int32)
    for weight in set(weights.tolist()):
        # There cannot be more groups than patterns, so their type holds the count.
        total += firsts[weights == weight].sum(axis=0, dtype=patterns.dtype) * np.int32(weight)
    return total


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
        for row, places in enumerate(block + np.arange(0, len(unseen), kinds)):
            firsts[row, start : start + step] = unseen.take(places)
            unseen[places] = False
    return firsts


@cache
def _not_before(rows: int) -> NDArray[np.bool_]:
    return ~np.tri(rows, k=-1, dtype=np.bool_)[:, :, None]


def lowest(values: NDArray[np.int64], limit: int) -> Indices:
    """Where the lowest values are, in order."""
    chosen = np.argpartition(values, limit)[:limit] if limit < len(values) else np.arange(len(values))
    return chosen[np.argsort(values[chosen])]
