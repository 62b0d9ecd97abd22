"""Playing by one of the two strategies."""

from enum import StrEnum

from guildle.game.errors import Refusal
from guildle.solver import frequency
from guildle.solver.best import advise
from guildle.solver.position import Position


class Strategy(StrEnum):
    frequency = "frequency"
    best = "best"


def next_guess(position: Position, strategy: Strategy) -> str:
    if not len(position.candidates):
        raise Refusal("Every word I know that fits these colours has been rejected.")
    if strategy is Strategy.best:
        return advise(position, 1).guesses[0].word
    return frequency.rank(position)[0].word
