"""What the service hands over to be rendered."""

from dataclasses import dataclass

from guildle.game.game import Game


@dataclass(frozen=True)
class CoopBoard:
    game: Game
    names: dict[int | None, str]


@dataclass(frozen=True)
class CoopMoved:
    """Somebody else played first, so the word has not been played."""

    board: CoopBoard
    word: str
