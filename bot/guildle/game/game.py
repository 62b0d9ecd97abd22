"""What every game has, and the moves that change it. ``kinds`` adds what each kind does differently."""

from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cached_property
from string import ascii_lowercase
from typing import ClassVar, Self

from guildle.game import hard_mode
from guildle.game.clues import Clue, Revealed
from guildle.game.errors import Reason, Refusal
from guildle.game.languages import ENGLISH, alphabet_of
from guildle.game.words import WordList, fold, is_letters, word_list

MAX_TURNS = 6
LOSS = MAX_TURNS + 1  # the guesses that a loss counts as


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave_up"
    EXPIRED = "expired"


def points(*, won: bool, turns: int, hints: int = 0) -> int:
    """A win scores 7 minus guesses minus hints, and at least 1."""
    return max(1, LOSS - turns - hints) if won else 0


@dataclass(frozen=True)
class Game:
    """A game's state. Each move returns the next state, or raises ``Refusal``."""

    kind: ClassVar[str]  # as it is stored and exported
    scored: ClassVar[bool] = False
    shared: ClassVar[bool] = False  # one public board, rather than one player's own

    id: int  # of the interaction that opened it
    player_id: int
    secret: str = field(repr=False)
    started_at: int
    touched_at: int
    _: KW_ONLY
    language: str = ENGLISH
    deadline: int | None = None
    hard: bool = False
    guesses: tuple[str, ...] = field(default=(), repr=False)
    hints: int = 0
    hinted_turn: int = 0  # how many guesses had been made at the last paid hint
    outcome: Outcome | None = None
    finished_at: int | None = None

    @property
    def length(self) -> int:
        return len(self.secret)

    @property
    def alphabet(self) -> str:
        return alphabet_of(self.language)

    @property
    def words(self) -> WordList:
        return word_list(self.length, self.language)

    @property
    def turns(self) -> int:
        return len(self.guesses)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue.of(self.secret, guess) for guess in self.guesses)

    @property
    def live(self) -> bool:
        return self.outcome is None

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def turns_or_loss(self) -> int:
        return self.turns if self.won else LOSS

    @property
    def started(self) -> bool:
        """Looking at a board does not start its game."""
        return bool(self.guesses) or self.outcome is Outcome.GAVE_UP

    @property
    def lapsed(self) -> bool:
        """Opened but never started: no loss, and its word stays secret."""
        return not self.live and not self.started

    @property
    def chosen(self) -> bool:
        """Whether a friend chose the secret, so that it may be any accepted word rather than an answer."""
        return False

    @property
    def ends_at(self) -> int | None:
        """When it counts as a result. An abandoned game is a loss from its deadline on."""
        return (self.finished_at or self.deadline) if self.started else None

    @property
    def points(self) -> int:
        return points(won=self.won, turns=self.turns, hints=self.hints)

    @property
    def hint_costs(self) -> bool:
        """Hints cost once a turn, and nothing before the first guess."""
        return self.live and self.turns > self.hinted_turn

    def points_where(self, *, hints_allowed: bool) -> int:
        return self.points if hints_allowed or not self.hints else 0

    def is_daily(self, day: date | None = None, language: str | None = None) -> bool:
        """Whether it is a daily puzzle: of that day, and in that language, if they are given."""
        return False

    def is_open_to(self, player_id: int, channel_id: int) -> bool:
        return player_id == self.player_id

    def as_of(self, now: int) -> Self:
        """The game as it stands now: lost if its deadline has passed."""
        if self.live and self.deadline is not None and now >= self.deadline:
            return self._finish(Outcome.EXPIRED, self.deadline)
        return self

    def play(self, text: str, now: int) -> Self:
        word = self._checked(text)
        game = replace(
            self,
            guesses=(*self.guesses, word),
            started_at=self.started_at if self.guesses else now,
            touched_at=now,
        )
        if word == self.secret:
            return game._finish(Outcome.WON, now)
        return game._finish(Outcome.LOST, now) if game.turns == MAX_TURNS else game

    def give_up(self, now: int) -> Self:
        self.require_live()
        return self._finish(Outcome.GAVE_UP, now)

    def take_hint(self, turn: int) -> Self:
        """Count a hint that was asked for after ``turn`` guesses, unless that turn is paid for."""
        return replace(self, hints=self.hints + 1, hinted_turn=turn) if turn > self.hinted_turn else self

    def with_hard_mode(self, wanted: bool) -> Self:
        """It turns on only before the first guess, and off at any time."""
        return replace(self, hard=wanted and (self.hard or not self.guesses))

    def cut_short(self, instant: int) -> Self:
        """With no time left after this instant."""
        return replace(self, deadline=min(instant, self.deadline or instant))

    def require_live(self) -> None:
        if not self.live:
            raise Refusal(Reason.GAME_OVER)

    def _finish(self, outcome: Outcome, instant: int) -> Self:
        return replace(self, outcome=outcome, finished_at=instant)

    def _checked(self, text: str) -> str:
        self.require_live()
        word = spelled(text, self.alphabet)
        if len(word) != self.length:
            raise Refusal(Reason.WRONG_LENGTH, word=word, length=self.length)
        # The secret stays playable even if a later word list drops it.
        if word != self.secret and word not in self.words:
            raise Refusal(Reason.UNKNOWN_WORD, word=word)
        if word in self.guesses:
            raise Refusal(Reason.ALREADY_TRIED, word=word)
        if self.hard and (refusal := hard_mode.violation(Revealed.by(self.clues), word)):
            raise refusal
        return word


def spelled(text: str, alphabet: str = ascii_lowercase) -> str:
    """The word that was meant, if the text is made of letters at all."""
    word = fold(text, alphabet)
    if not is_letters(word, alphabet):
        raise Refusal(Reason.NOT_LETTERS, typed=text)
    return word
