"""Playing every secret of a list, to count the guesses that a strategy needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from guildle.game.clues import Clue
from guildle.game.rules import CLASSIC_TURNS
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy, next_guess


@dataclass(frozen=True)
class Summary:
    opener: str
    distribution: dict[int, int]  # guesses taken: games

    @classmethod
    def of(cls, opener: str, turns: Iterable[int]) -> "Summary":
        return cls(opener, dict(sorted(Counter(turns).items())))

    @property
    def games(self) -> int:
        return sum(self.distribution.values())

    @property
    def total(self) -> int:
        return sum(turns * games for turns, games in self.distribution.items())

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def worst(self) -> int:
        return max(self.distribution)

    @property
    def lost(self) -> int:
        return sum(games for turns, games in self.distribution.items() if turns > CLASSIC_TURNS)


def play_all(position: Position, strategy: Strategy, guess: str, secrets: Sequence[str]) -> Iterator[int]:
    """The guesses taken for each secret. Games that have seen the same colours share their next guess."""
    branches: defaultdict[Clue, list[str]] = defaultdict(list)
    for secret in secrets:
        branches[Clue.of(secret, guess)].append(secret)
    turn, singled_out = len(position.clues) + 1, _singled_out(position, guess)
    for clue, remaining in branches.items():
        if clue.solved:
            yield turn
        elif singled_out.issuperset(remaining):  # most games end so, and need no strategy for it
            yield turn + 1
        else:
            later = position.after(clue)
            yield from play_all(later, strategy, next_guess(later, strategy), remaining)


def _singled_out(position: Position, guess: str) -> set[str]:
    """The candidates that would be the one word left after this guess."""
    patterns = position.lexicon.marker.as_secrets(guess, position.candidates)
    return set(position.lexicon.spell(position.candidates[np.bincount(patterns)[patterns] == 1]))
