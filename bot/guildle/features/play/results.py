"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date

from guildle.game.errors import Refusal
from guildle.game.game import Game


@dataclass(frozen=True)
class BoardState:
    game: Game
    high_contrast: bool
    today: date
    next_puzzle_at: int
    missed: tuple[Game, ...] = ()  # ran out of time while the player was away
    refusal: Refusal | None = None


@dataclass(frozen=True)
class WhichGame:
    games: tuple[Game, ...]
    missed: tuple[Game, ...]
    word: str = ""  # the guess that waits for the answer


@dataclass(frozen=True)
class GiveUpWarning:
    game: Game


@dataclass(frozen=True)
class Share:
    game: Game
    name: str
    high_contrast: bool
