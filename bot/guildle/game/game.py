"""One game under way, and the moves that change it. ``kinds`` has the occasions on which one is played."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from guildle.game import hard_mode
from guildle.game.clues import Revealed
from guildle.game.errors import Refusal, quoted
from guildle.game.phrase import Phrase
from guildle.game.results import Result
from guildle.game.rules import CLASSIC, Board, Rules, points_for_win
from guildle.game.series import Puzzle
from guildle.game.words import spelled


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave_up"
    EXPIRED = "expired"


Kind = TypeVar("Kind", bound="Game")


@dataclass(frozen=True)
class Game(ABC):
    """A game's state. Each move returns the next state, or raises ``Refusal``."""

    kind: ClassVar[str]  # as it is stored and exported
    scored: ClassVar[bool] = False
    shared: ClassVar[bool] = False  # one public board, rather than one player's own
    elsewhere: ClassVar[bool] = False  # it was not played here, so it has no board
    when_expired: ClassVar[Phrase] = Phrase("Time ran out.")
    #: What a player is warned of before they give up. With no warning, they are not asked.
    cost_of_giving_up: ClassVar[Phrase | None] = None

    id: int  # of the interaction that opened it
    player_id: int
    rules: Rules
    started_at: int
    touched_at: int
    _: KW_ONLY
    deadline: int | None = None
    hard: bool = False
    guesses: tuple[str, ...] = field(default=(), repr=False)
    hints: int = 0
    hinted_turn: int = 0  # how many guesses had been made at the last paid hint
    outcome: Outcome | None = None
    finished_at: int | None = None
    #: Its review gives these once it is over. A game with no guesses is rated, and has neither.
    rated: bool = False
    skill: int | None = None
    luck: int | None = None
    #: For a game that a channel's post shows: the post's server, and the id that the post is about.
    server_id: int | None = None
    post_subject: int | None = None
    #: For a shared board: its channel, who played each row (None once deleted), and who gave it up.
    channel_id: int | None = None
    authors: tuple[int | None, ...] = ()
    given_up_by: int | None = None

    @property
    @abstractmethod
    def title(self) -> Phrase: ...

    @property
    def puzzle(self) -> Puzzle | None:
        """The day of a series that it is played for."""
        return None

    @property
    def compared_on(self) -> Puzzle | None:
        """The puzzle whose other players it is set beside."""
        return self.puzzle

    @property
    def result(self) -> Result | None:
        """What it adds to the standings."""
        return self.result_at(self.ends_at) if self.ends_at else None

    def result_at(self, ends_at: int) -> Result | None:
        """What it would add if it ended at that instant."""
        return None

    @property
    def chosen(self) -> bool:
        """Whether a friend chose the secret, so that it may be any accepted word rather than an answer."""
        return False

    @property
    def all_own_guesses(self) -> bool:
        """Whether its player chose every row, so that it shows their habits."""
        return not self.shared

    @property
    def turns(self) -> int:
        return len(self.guesses)

    @property
    def answers(self) -> tuple[str, ...]:
        return self.rules.answers

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        return self.rules.boards(self.guesses)

    @property
    def clues(self) -> Board:
        """The rows of its first board, which in the classic game is the only one."""
        return self.boards[0]

    @property
    def is_classic(self) -> bool:
        return self.rules.variant == CLASSIC

    @property
    def hidden_words(self) -> tuple[str, ...]:
        """Its answers. The adversary has none until it is down to one."""
        undecided = self.rules.adversary and len(self.rules.still_possible(self.guesses)) > 1
        return () if undecided else self.answers

    @property
    def boards_solved(self) -> int:
        return len(set(self.answers) & set(self.guesses))

    @property
    def live(self) -> bool:
        return self.outcome is None

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def started(self) -> bool:
        """Looking at a board does not start its game."""
        return bool(self.guesses) or self.outcome is Outcome.GAVE_UP

    @property
    def lapsed(self) -> bool:
        """Opened but never started: no loss, and its word stays secret."""
        return not self.live and not self.started

    @property
    def ends_at(self) -> int | None:
        """When it counts as a result. An abandoned game is a loss from its deadline on."""
        return (self.finished_at or self.deadline) if self.started else None

    @property
    def points(self) -> int:
        return points_for_win(self.turns, self.rules.turn_limit, self.hints) if self.won else 0

    @property
    def strict_points(self) -> int:
        """What it scores in a server that has turned hints off."""
        return 0 if self.hints else self.points

    @property
    def hint_costs(self) -> bool:
        """Hints cost once a turn, and nothing before the first guess."""
        return self.live and self.turns > self.hinted_turn

    @property
    def can_lose_a_point(self) -> bool:
        """Whether one more hint would lower the best score that is still possible."""
        return points_for_win(self.turns + 1, self.rules.turn_limit, self.hints) > 1

    def is_finished_by(self, now: int) -> bool:
        """Whether it has been played and is over, so that its player knows the word."""
        return self.started and not self.as_of(now).live

    def is_open_to(self, player_id: int, channel_id: int) -> bool:
        return player_id == self.player_id

    def check_turn(self, player_id: int, now: int) -> None:
        """Refuse unless this player may guess now."""
        if not self.live:
            raise Refusal("This game is over.")

    def as_of(self, now: int) -> Self:
        """The game as it stands now: lost if its deadline has passed."""
        if self.live and self.deadline is not None and now >= self.deadline:
            return self._finish(Outcome.EXPIRED, self.deadline)
        return self

    def play(self, text: str, player_id: int, now: int) -> Self:
        self.check_turn(player_id, now)
        guesses = (*self.guesses, self._accepted(text))
        game = replace(
            self,
            rules=self.rules.answering(guesses),
            guesses=guesses,
            started_at=self.started_at if self.guesses else now,
            touched_at=now,
        )
        if game.boards_solved == len(game.answers):
            return game._finish(Outcome.WON, now)
        return game._finish(Outcome.LOST, now) if game.turns == game.rules.turn_limit else game

    def give_up(self, player_id: int, now: int, *, is_admin: bool = False) -> Self:
        if not self.live:
            raise Refusal("This game is already over.")
        return self._finish(Outcome.GAVE_UP, now)

    def take_hint(self, turn: int) -> Self:
        """Count a hint that was asked for after ``turn`` guesses, unless that turn is paid for."""
        return replace(self, hints=self.hints + 1, hinted_turn=turn) if turn > self.hinted_turn else self

    def with_hard_mode(self, wanted: bool) -> Self:
        """It turns on only before the first guess, and off at any time. Only the classic game has it."""
        return replace(self, hard=wanted and self.is_classic and (self.hard or not self.guesses))

    def cut_short(self, instant: int) -> Self:
        """With no time left after this instant."""
        return replace(self, deadline=min(instant, self.deadline or instant))

    def _finish(self, outcome: Outcome, instant: int) -> Self:
        return replace(self, outcome=outcome, finished_at=instant)

    def _accepted(self, text: str) -> str:
        word, length = spelled(text, self.rules.alphabet), self.rules.length
        if len(word) != length:
            raise Refusal(
                "{word} has {n} letter, not {length}.",
                "{word} has {n} letters, not {length}.",
                word=quoted(word.upper()),
                n=len(word),
                length=length,
            )
        # An answer stays playable even if a later word list drops it.
        if word not in self.rules.words and word not in self.answers:
            raise Refusal("{word} is not in the word list.", word=word.upper())
        if word in self.guesses:
            raise Refusal("{word} has already been tried.", word=word.upper())
        if self.hard and (refusal := hard_mode.violation(Revealed.by(self.clues), word)):
            raise refusal
        return word


def of_kind(kind: type[Kind], games: Iterable[Game]) -> list[Kind]:
    return [game for game in games if isinstance(game, kind)]
