"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.solver.hints import Hint, HintKind


@dataclass(frozen=True)
class GivenHint:
    hint: Hint
    game: Game | None  # None for clues from elsewhere
    charged: bool


@dataclass(frozen=True)
class HintWarning:
    game: Game
    kind: HintKind
    clues: tuple[Clue, ...] | None  # None if the hint is for the game itself
    scores_nothing: bool
