"""Playing by one of the two strategies."""

from collections.abc import Sequence
from enum import StrEnum

from guildle.game.errors import Refusal
from guildle.solver import frequency
from guildle.solver.best import advise
from guildle.solver.boards import advise_boards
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


def next_guess_on(boards: Sequence[Position], strategy: Strategy) -> str:
    """For the unsolved boards of one game. The simple strategy works on the one with the fewest words."""
    nearest = min(boards, key=lambda board: len(board.candidates))
    if len(nearest.candidates) == 1:
        return nearest.lexicon.spell(nearest.candidates)[0]
    if strategy is Strategy.best:
        return advise_boards(boards, 1).guesses[0].word
    return next_guess(nearest, strategy)
