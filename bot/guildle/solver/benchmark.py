"""Playing every secret of a list, to count the guesses that a strategy needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from guildle.game.clues import Clue
from guildle.game.rules import CLASSIC_TURNS, Variant, is_solved
from guildle.solver.adversary import answered, corner
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy, next_guess, next_guess_on


@dataclass(frozen=True)
class Summary:
    opener: str
    distribution: dict[int, int]  # guesses taken: games
    lost: int

    @classmethod
    def of(
        cls, opener: str, turns: Iterable[int], limits: Iterable[int] = repeat(CLASSIC_TURNS)
    ) -> "Summary":
        played = list(zip(turns, limits, strict=False))
        taken = Counter(guesses for guesses, _limit in played)
        return cls(opener, dict(sorted(taken.items())), sum(guesses > limit for guesses, limit in played))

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


def play_boards(start: Position, strategy: Strategy, guess: str, secrets: Sequence[str]) -> int:
    """The guesses taken until every board of one game is solved."""
    boards = dict.fromkeys(secrets, replace(start, turn_limit=Variant(len(secrets)).turn_limit))
    turns = 1
    while boards := {
        word: board.after(Clue.of(word, guess)) for word, board in boards.items() if word != guess
    }:
        guess, turns = next_guess_on(list(boards.values()), strategy), turns + 1
    return turns


def play_adversary(start: Position, strategy: Strategy, opener: str | None) -> tuple[str, ...]:
    """The guesses that corner it."""
    position = answered(start, opener) if opener else start
    if strategy is Strategy.best and not is_solved(position.clues):
        return (*filter(None, [opener]), *corner(position))
    while not is_solved(position.clues):
        position = answered(position, next_guess(position, strategy))
    return tuple(clue.word for clue in position.clues)


def _singled_out(position: Position, guess: str) -> set[str]:
    """The candidates that would be the one word left after this guess."""
    patterns = position.lexicon.marker.as_secrets(guess, position.candidates)
    return set(position.lexicon.spell(position.candidates[np.bincount(patterns)[patterns] == 1]))
