"""Cornering the adversary. Its answers are certain, so a plan is one line of guesses."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from guildle.game.clues import Clue
from guildle.game.rules import dodge
from guildle.solver.best import Advice, Certainty, Prospect
from guildle.solver.bounds import lowest
from guildle.solver.groups import largest_groups
from guildle.solver.position import Position

_FOLLOWED = 12  # lines at each turn: those that leave the fewest words
_FOLLOWED_FROM_START = 40  # that search is kept, and serves every game


class _Line(NamedTuple):
    guesses: tuple[str, ...]
    position: Position  # after them


def advise_cornering(position: Position) -> Advice:
    """One guess, which begins the shortest line that was found."""
    line = corner(position)
    return Advice((_prospect(position, line),), Certainty.SEARCHED, position.turns_left == 1)


def assess_cornering(position: Position, word: str) -> Prospect:
    after = answered(position, word)
    return _prospect(position, (word,) if after.clues[-1].solved else (word, *corner(after)))


@lru_cache(256)
def corner(position: Position) -> tuple[str, ...]:
    """The shortest line that a beam search finds, with the winning word last."""
    lines, width = [_Line((), position)], _FOLLOWED if position.clues else _FOLLOWED_FROM_START
    while len(lines[0].position.candidates) > 1:
        longer = [
            _Line((*line.guesses, word), answered(line.position, word))
            for line in lines
            for word in _tightest(line.position, _FOLLOWED if line.guesses else width)
        ]
        longer.sort(key=lambda line: len(line.position.candidates))
        distinct = {line.position.candidates.tobytes(): line for line in reversed(longer)}
        lines = sorted(distinct.values(), key=longer.index)[:width]
    return (*lines[0].guesses, *position.lexicon.spell(lines[0].position.candidates))


def answered(position: Position, word: str) -> Position:
    return position.after(Clue.of(dodge(position.lexicon.spell(position.candidates), word)[0], word))


def _tightest(position: Position, count: int) -> list[str]:
    """The guesses that leave the adversary the fewest words."""
    lexicon, guesses = position.lexicon, np.flatnonzero(position.suggestable)
    left = largest_groups(lexicon.patterns(position.candidates, guesses)).astype(np.int64)
    return lexicon.spell(guesses[lowest(left * len(lexicon.words) + position.preference[guesses], count)])


def _prospect(position: Position, line: tuple[str, ...]) -> Prospect:
    possible = line[0] in position.lexicon.spell(position.candidates)
    return Prospect(line[0], len(line), float(len(line) > position.turns_left), possible)
