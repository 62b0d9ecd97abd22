"""What the service hands over to be rendered."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.solver.hints import Hint, HintKind


class Price(IntEnum):
    FREE = 0
    POINT = 1
    EVERYTHING = 2  # the game's first hint, where hints are off


@dataclass(frozen=True)
class HintMenu:
    game: Game
    price: Price


@dataclass(frozen=True)
class GivenHint:
    hint: Hint
    game: Game | None  # None for clues from elsewhere
    clues: tuple[Clue, ...]
    paid: Price
    page: int = 0
    hard: bool = False


@dataclass(frozen=True)
class HintWarning:
    games: Sequence[Game]  # each would be charged
    kind: HintKind
    clues: tuple[Clue, ...] | None  # None if the hint is for the game itself
    price: Price
    hard: bool = False
