"""What the services hand over to be shown."""

from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.people import Player
from guildle.game.standings import Period, Tally
from guildle.solver.hints import Hint, HintKind
from guildle.solver.review import Review


@dataclass(frozen=True)
class Board:
    game: Game
    high_contrast: bool
    today: date
    next_puzzle_at: int
    missed: tuple[Game, ...] = ()  # ran out of time while the player was away
    refusal: str | None = None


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


@dataclass(frozen=True)
class HintView:
    hint: Hint
    game: Game | None  # None for clues from elsewhere
    charged: bool


@dataclass(frozen=True)
class HintWarning:
    game: Game
    kind: HintKind
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class ReviewView:
    game: Game
    review: Review
    solvers_game: list[Clue]
    high_contrast: bool


@dataclass(frozen=True)
class Settings:
    player: Player
    default_zone: ZoneInfo
    changed: bool
    hard_mode_waits: bool


@dataclass(frozen=True)
class Leaderboard:
    period: Period
    today: date  # when the board was asked for, which its page buttons keep
    first_day: date
    shown: list[tuple[int, Tally]]
    own: tuple[int, Tally] | None
    players: int
    page: int
    pages: int
