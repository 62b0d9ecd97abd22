"""What the services hand over to be shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from guildle.game.access import ChannelAccess, Obstacle
from guildle.game.challenge import Challenge, Entry
from guildle.game.clues import Clue
from guildle.game.game import Game
from guildle.game.nyt.shares import Fault
from guildle.game.nyt.verdicts import Finding, Verdict
from guildle.game.people import Player, Server
from guildle.game.record import Record, Result
from guildle.game.standings import BoardQuery, Period, Placed, Source, Tally
from guildle.solver.hints import Hint, HintKind
from guildle.solver.review import Review

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    entries: Sequence[T]
    number: int  # from 0
    count: int  # of pages
    total: int  # of entries on all of them

    @classmethod
    def of(cls, entries: Sequence[T], number: int, size: int) -> "Page[T]":
        count = max(1, -(-len(entries) // size))
        number = min(number, count - 1)  # the list may have shrunk since the button was made
        return cls(entries[number * size :][:size], number, count, len(entries))

    @property
    def label(self) -> str:
        return f" · page {self.number + 1} of {self.count}" if self.count > 1 else ""


@dataclass(frozen=True)
class Board:
    game: Game
    high_contrast: bool
    today: date
    next_puzzle_at: int
    missed: tuple[Game, ...] = ()  # ran out of time while the player was away
    refusal: str | None = None


@dataclass(frozen=True)
class CoopBoard:
    game: Game
    names: dict[int | None, str]


@dataclass(frozen=True)
class CoopMoved:
    """Somebody else played first, so the word has not been played."""

    board: CoopBoard
    word: str


@dataclass(frozen=True)
class ChallengePost:
    challenge: Challenge
    setter: str
    entries: list[Entry]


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
    clues: tuple[Clue, ...] | None  # None if the hint is for the game itself
    scores_nothing: bool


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
    query: BoardQuery
    today: date  # when the board was asked for, which its page buttons keep
    page: Page[Placed]
    asker_id: int
    own: list[Placed]  # of the asker, and of whoever turned the page
    closed_early: bool
    streaks: dict[int, int]  # by player


@dataclass(frozen=True)
class Stats:
    name: str
    source: Source
    record: Record
    high_contrast: bool


@dataclass(frozen=True)
class Friend:
    name: str
    game: Game
    review: Review | None  # None if they keep their words private, or there is nothing to review
    show_words: bool


@dataclass(frozen=True)
class Friends:
    you: Friend
    page: Page[Friend]
    favourite_opener: tuple[str, int] | None
    high_contrast: bool


@dataclass(frozen=True)
class DayResults:
    source: Source
    day: date
    standings: list[Placed]


@dataclass(frozen=True)
class Champions:
    period: Period
    first_day: date
    winners: list[Tally]


@dataclass(frozen=True)
class SeriesRecap:
    results: DayResults
    group_streak: int
    champions: list[Champions]


@dataclass(frozen=True)
class Recap:
    day: date
    today: date
    series: list[SeriesRecap]
    games: dict[int, Game]  # of the leading players, by player


@dataclass(frozen=True)
class Setup:
    server: Server
    default_zone: ZoneInfo
    access: ChannelAccess | None
    changed: bool
    resumed_after: Obstacle | None
    lost_days: list[date]  # puzzles that a change of zone has put out of reach


@dataclass(frozen=True)
class Removal:
    name: str
    day: date | None
    source: Source | None
    undone: bool


@dataclass(frozen=True)
class NytReceipt:
    findings: list[Finding]
    standing: dict[date, Result]  # what now counts for each puzzle


@dataclass(frozen=True)
class RecapReceipt:
    findings: list[Finding]
    waiting: list[str]


@dataclass(frozen=True)
class Linked:
    name: str
    player: str
    results: int
    waiting: list[str]


@dataclass
class Backfill:
    channel_id: int
    resumed: bool
    messages: int = 0
    reached: int | None = None
    verdicts: Counter[Verdict | Fault] = field(default_factory=Counter)
    finished: bool = False
    interrupted: str | None = None
    waiting: list[str] = field(default_factory=list)
