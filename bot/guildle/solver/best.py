"""The guesses with the fewest expected turns: searched where that is affordable, else estimated."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from guildle.solver import estimate
from guildle.solver.bounds import LOSS_PENALTY
from guildle.solver.position import Position
from guildle.solver.search import Search, Value
from guildle.solver.traps import Traps

SEARCH_LIMIT = 400  # candidates
CHOICES = 5  # shown by a hint; a review looks at the same ones, so that the two agree
_FINALISTS = 8  # estimated guesses that are checked for hard mode's traps


class Certainty(Enum):
    PROVEN = "proven"  # nothing is better than the first guess
    SEARCHED = "searched"  # the figures are reached by a real plan; a better one may exist
    ESTIMATED = "estimated"


@dataclass(frozen=True)
class Prospect:
    word: str
    turns: float  # expected from here, this guess included; a loss counts as one turn too many
    risk: float  # the chance of running out of turns
    possible: bool  # it may be the secret

    @property
    def cost(self) -> float:
        """What the solver minimises. Rounded, so that guesses which tie do so on every machine."""
        return round(self.turns + LOSS_PENALTY * self.risk, 9)


@dataclass(frozen=True)
class Advice:
    guesses: tuple[Prospect, ...]
    certainty: Certainty
    last_turn: bool


def advise(position: Position, top: int) -> Advice:
    if _too_big(position):
        return Advice(_best_estimated(position, top), Certainty.ESTIMATED, position.turns_left == 1)
    search = Search(position)
    found, proven = search.best(top)
    guesses = tuple(_searched(position, guess, value) for guess, value in found)
    return Advice(guesses, Certainty.PROVEN if proven else Certainty.SEARCHED, position.turns_left == 1)


def assess(position: Position, word: str) -> Prospect:
    """The prospect of any accepted word, judged as ``advise`` judges its own."""
    guess = position.lexicon.index[word]
    if _too_big(position):
        traps = Traps(position)
        return _checked(_estimated(position, guess, traps), traps)
    return _searched(position, guess, Search(position).value_of(guess))


def remembered_advice(position: Position, top: int) -> Advice:
    """As ``advise``, but kept: a server's players share openers, and so positions."""
    return _remembered(replace(position), top)


@lru_cache(4096)
def _remembered(key: Position, top: int) -> Advice:
    return advise(replace(key), top)  # on a copy, so that the key keeps none of the arrays


def _too_big(position: Position) -> bool:
    return len(position.candidates) > SEARCH_LIMIT


def _best_estimated(position: Position, top: int) -> tuple[Prospect, ...]:
    def merit(prospect: Prospect) -> tuple[float, int]:
        # An estimate means nothing past three decimals, so the better-known word takes such a tie.
        return round(prospect.cost, 3), position.preference[position.lexicon.index[prospect.word]]

    traps = Traps(position)
    prospects = [_estimated(position, guess, traps) for guess in estimate.shortlist(position, top).tolist()]
    # A loss that is known outweighs a gain that is only estimated, so guesses with a trap come last.
    safe: list[Prospect] = []
    trapped: list[Prospect] = []
    for prospect in sorted(prospects, key=merit)[: max(top, _FINALISTS)]:
        checked = _checked(prospect, traps)
        (trapped if checked.risk else safe).append(checked)
        if len(safe) == top:
            break
    return tuple(safe + sorted(trapped, key=merit))[:top]


def _checked(prospect: Prospect, traps: Traps) -> Prospect:
    """A guess that seems safe is searched for the traps that counting misses."""
    return prospect if prospect.risk else replace(prospect, risk=traps.searched_risk(prospect.word))


def _estimated(position: Position, guess: int, traps: Traps) -> Prospect:
    word = position.lexicon.words[guess]
    turns, risk = estimate.outlook(position, guess)
    return Prospect(word, turns, risk + traps.counted_risk(word), guess in position.candidates)


def _searched(position: Position, guess: int, value: Value) -> Prospect:
    weight = int(position.weights.sum())
    turns = (value.cost - LOSS_PENALTY * value.lost) / weight
    return Prospect(position.lexicon.words[guess], turns, value.lost / weight, guess in position.candidates)
