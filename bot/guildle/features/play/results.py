"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.kinds import Coop, Daily
from guildle.game.look import Look


class Uncounted(Enum):
    """Why a daily result will not be on the boards where it is played."""

    LATE = auto()
    REMOVED = auto()


@dataclass(frozen=True)
class BoardState:
    game: Game
    look: Look
    today: date
    next_puzzle_at: int
    hints_allowed: bool = True  # where the result counts
    in_server: bool = True
    uncounted: Uncounted | None = None
    offer_zone: bool = False
    likely_zone: ZoneInfo | None = None  # going by the language of their Discord
    missed: tuple[Game, ...] = ()  # ran out of time while the player was away
    still_open: Daily | None = None  # an earlier puzzle that this board must not hide
    reminders_bounced: bool = False
    refusal: Refusal | None = None
    typed: str = ""  # the word that was refused


class Choice(NamedTuple):
    game: Game
    setter: str | None  # whoever set or started it, if it is a channel's game


@dataclass(frozen=True)
class WhichGame:
    choices: tuple[Choice, ...]
    missed: tuple[Game, ...]
    word: str = ""  # the guess that waits for the answer

    @property
    def games(self) -> list[Game]:
        return [choice.game for choice in self.choices]


@dataclass(frozen=True)
class OpenGames:
    choices: tuple[Choice, ...]
    elsewhere: tuple[Coop, ...]  # boards in other channels
    unplayed: date | None  # today's puzzle, if it is yet to be started


@dataclass(frozen=True)
class GiveUpWarning:
    game: Game


@dataclass(frozen=True)
class Share:
    game: Game
    name: str
    high_contrast: bool
