"""Branch and bound for the fewest expected guesses. docs/solver.md explains the method.

``_solve`` finds a node's best plan by having ``_compare`` go through its most promising guesses.
``_try`` values one guess, by solving each group that it leaves. bounds.py defines nodes and costs.
"""

from functools import lru_cache
from typing import NamedTuple

from guildle.game.clues import Clue, Revealed
from guildle.solver.bounds import Columns, Node, Ranking, at_best, bounds_of
from guildle.solver.estimate import outlook
from guildle.solver.patterns import decode
from guildle.solver.position import Position

State = tuple[Node, int, Revealed | None]  # with the turns left, and what hard mode demands

_SMALL_NODE = 12
_LARGE_ROOT = 200  # from here the work may run out after a few guesses
_FAVOURITES = 5
_UNLIMITED = 1 << 60


class Effort(NamedTuple):
    choices: int  # guesses tried for the turn at hand
    widths: tuple[int, ...]  # and at each later node, in one pass after another
    work: int  # in guesses tried; once it is spent, plans are finished with one guess a node
    finalists: int = 20  # of the choices, when there are too many candidates to try them all


NORMAL = Effort(choices=100, widths=(3, 12), work=1500)
HARD = Effort(choices=60, widths=(3, 40), work=2200, finalists=60)  # traps put the best guess far down


class Value(NamedTuple):
    cost: int  # of a plan that was found
    lost: int  # the weight of the candidates that this plan fails on
    floor: int  # no plan can cost less


Found = list[tuple[int, Value]]  # guesses and their values, best first


class Search:
    """One position's search. Its work is counted, not timed, so its answers repeat.

    A method that takes ``to_beat`` gives up once the cost is sure to reach that. The cost that it then
    returns is no less than ``to_beat``, and is not that of a plan.
    """

    def __init__(self, position: Position, effort: Effort | None = None) -> None:
        self._position = position
        self._effort = effort or (HARD if position.hard else NORMAL)
        self._bounds = bounds_of(position)
        everything = tuple(range(len(position.candidates)))
        self._root: State = everything, position.turns_left, position.demands
        self._plans: dict[State, Value] = {}  # the best so far
        self._unbeaten: dict[State, Value] = {}  # the costs that this pass has failed to beat
        self._rankings: dict[State, Ranking] = {}
        self._floors: dict[State, dict[int, int]] = {}  # by guess, so that one ruled out is not tried again
        self._width = self._effort.widths[0]  # of this pass
        self._work = 0
        # Gains below a thousandth of a guess are not chased. With equal weights this is zero.
        self._slack = self._bounds.weigh(everything) // 1000

    def best(self, top: int) -> tuple[Found, bool]:
        """The best guesses with their values, and whether the first is proven to be optimal."""
        position, choices = self._position, max(top, self._effort.choices)
        ranking = self._rank(self._root, self._bounds.columns(position.suggestable), choices)
        if len(position.candidates) >= _LARGE_ROOT:
            found, floor = self._by_estimate(ranking, top)
        else:
            found, floor = self._in_passes(ranking, choices, top, [])
        withheld = (position.options != position.suggestable).any()  # a rude word might do better
        return found, bool(found) and floor >= found[0][1].cost and not withheld

    def value_of(self, guess: int) -> Value:
        """Of playing this word now, and as well as possible afterwards."""
        [(_, value)], _ = self._in_passes([(guess, 0)], 1, 1, [])
        return value

    def _rank(self, state: State, guesses: Columns, width: int) -> Ranking:
        node, turns, _ = state
        self._work += self._bounds.work(node, guesses)
        return self._bounds.promising(node, turns, guesses, width)

    def _by_estimate(self, ranking: Ranking, top: int) -> tuple[Found, int]:
        """Bounds are blind to a few large groups, so estimates pick the finalists and the first to try."""
        places = max(top, self._effort.finalists)
        hopefuls = sorted(ranking[: 2 * places], key=self._estimate)[:places]
        found, _ = self._compare(self._root, hopefuls, _FAVOURITES, top, _UNLIMITED, [])
        finalists = [entry for entry in ranking if entry in hopefuls]  # lowest bound first again
        found, floor = self._in_passes(finalists, places, top, found)
        untried = [bound for guess, bound in ranking if (guess, bound) not in finalists]
        return found, min([floor, *untried])

    def _in_passes(self, ranking: Ranking, choices: int, top: int, found: Found) -> tuple[Found, int]:
        """A narrow pass first, so that the work is not all spent on one guess. Wider ones improve on it."""
        floor = 0
        for width in self._effort.widths:
            self._width = width
            self._unbeaten.clear()
            found, proved = self._compare(self._root, ranking, choices, top, _UNLIMITED, found)
            floor = max(floor, proved)
        return found, floor

    def _solve(self, state: State, to_beat: int) -> Value:
        """The best plan for a node. It is searched again only in a wider pass or for a higher ``to_beat``."""
        node, _, demands = state
        plan = self._plans.get(state)
        if not plan and state not in self._rankings and (plan := self._shortcut(state)):
            self._plans[state] = plan
        if plan and (plan.cost <= plan.floor + self._slack or self._exhausted):
            return plan
        target = min(to_beat, plan.cost) if plan else to_beat
        result = self._unbeaten.get(state)
        if not result or result.cost < target:
            if state not in self._rankings:
                options = self._bounds.options(node, demands)
                self._rankings[state] = self._rank(state, options, max(self._effort.widths))
            found, floor = self._compare(state, self._rankings[state], self._width, 1, target, [])
            result = found[0][1]._replace(floor=floor) if found else Value(max(target, floor), 0, floor)
            self._unbeaten[state] = result
            if found:
                plan = self._plans[state] = result
        if plan and plan.cost <= result.cost:
            return plan._replace(floor=max(plan.floor, result.floor))
        return result

    def _compare(
        self,
        state: State,
        ranking: Ranking,
        width: int,
        top: int,
        to_beat: int,
        found: Found,
    ) -> tuple[Found, int]:
        """The ``top`` best guesses, those already found included, and a cost that no guess can go below."""
        floor, floors = _UNLIMITED, self._floors.setdefault(state, {})
        for tried, (guess, bound) in enumerate(ranking):
            if full := len(found) == top:
                to_beat = found[-1][1].cost
            enough = tried == width or (self._exhausted and (full or tried >= top))
            if enough or bound + self._slack * full >= to_beat:
                return found, min(floor, bound)
            earlier = next((value.cost for rival, value in found if rival == guess), to_beat)
            if floors.get(guess, 0) < earlier:
                value = self._try(state, guess, earlier)
                floors[guess] = value.floor
                if value.cost < earlier:
                    found = sorted({**dict(found), guess: value}.items(), key=self._merit)[:top]
            floor = min(floor, floors[guess])
        return found, floor

    def _try(self, state: State, guess: int, to_beat: int) -> Value:
        """The value of one guess. It starts as a bound, which each group's real cost then raises."""
        node, turns, demands = state
        self._work += 1
        unsolved, likeliest, groups = self._bounds.split(node, guess)
        cost, lost = at_best(unsolved, likeliest, turns - 1)
        cost += self._bounds.weigh(node)
        if turns <= 2:  # for a last turn the bound is exact
            return Value(cost, lost, cost)
        cost, unsettled = self._tighten(groups, cost, to_beat)
        floor, word = cost, self._position.lexicon.words[guess]
        for pattern, group, bound in reversed(unsettled):
            if cost >= to_beat:
                break
            later = group, turns - 1, demands and _demands_after(demands, word, pattern)
            value = self._solve(later, to_beat - cost + bound)
            cost += value.cost - bound
            lost += value.lost
            floor += max(0, value.floor - bound)
        return Value(cost, lost, floor)

    def _tighten(
        self, groups: list[tuple[int, Node]], cost: int, to_beat: int
    ) -> tuple[int, list[tuple[int, Node, int]]]:
        """Small groups have a tighter bound, which often rules a guess out before any is searched.

        Returns the raised cost, and the pattern, words and bound of each group to search, smallest first.
        """
        unsettled = []
        for pattern, group in groups:
            if cost >= to_beat:
                break
            two_each = 2 * self._bounds.weigh(group)
            hoped = bound = two_each - self._bounds.weights[group[0]]
            if len(group) <= _SMALL_NODE:
                inside, _ = self._bounds.best_inside(group)
                if inside == hoped:  # its likeliest word tells the rest apart, and nothing can do better
                    continue
                bound = min(inside, two_each)
            cost += bound - hoped
            unsettled.append((pattern, group, bound))
        return cost, unsettled

    def _shortcut(self, state: State) -> Value | None:
        """Most small nodes are settled without ranking every guess."""
        node, _, demands = state
        if len(node) > _SMALL_NODE:
            return None
        inside, row = self._bounds.best_inside(node)
        outside = 2 * self._bounds.weigh(node)  # any other word needs a second guess at least
        if inside > outside + self._slack:
            guesses = self._bounds.allowed(demands)
            self._work += self._bounds.work(node, guesses)
            if self._bounds.can_tell_apart(node, guesses):
                return Value(outside, 0, outside)
            # So one word, at best the least likely, needs a third.
            outside += min(self._bounds.weights[row] for row in node[1:])
        floor = min(inside, outside)
        if inside > floor + self._slack:
            return None
        value = self._try(state, int(self._position.candidates[row]), floor + self._slack + 1)
        return value._replace(floor=floor) if value.cost <= floor + self._slack else None

    @property
    def _exhausted(self) -> bool:
        return self._work > self._effort.work

    def _estimate(self, entry: tuple[int, int]) -> float:
        turns, _ = outlook(self._position, entry[0])
        return round(turns, 9)  # so that guesses which tie do so on every machine

    def _merit(self, entry: tuple[int, Value]) -> tuple[int, int]:
        guess, value = entry
        return value.cost, self._position.preference[guess]


@lru_cache(4096)
def _demands_after(demands: Revealed, word: str, pattern: int) -> Revealed:
    return demands.after(Clue(word, decode(pattern, len(word))))
