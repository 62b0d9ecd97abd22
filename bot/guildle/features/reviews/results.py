"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.look import Look
from guildle.solver.review import Review


@dataclass(frozen=True)
class GameReview:
    game: Game
    review: Review
    solvers_game: list[Clue]
    look: Look
