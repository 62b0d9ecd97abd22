"""The occasions on which a game is played. Each kind says here all that it does differently."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from guildle.game.calendar import HOUR, MINUTE, seconds_into
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.grid import pack_grid
from guildle.game.phrase import Phrase
from guildle.game.results import Result
from guildle.game.series import Puzzle, Series


@dataclass(frozen=True, kw_only=True)
class Daily(Game):
    """The day's puzzle of a series. It is open until 00:30 after its day."""

    kind = "daily"
    scored = True
    cost_of_giving_up = Phrase("It counts as a loss and ends any streak.")

    series: Series
    day: date
    own_clock: bool = False  # played by the player's own zone, so it counts whenever a server's day closed

    @property
    def title(self) -> Phrase:
        return Phrase("Daily · {day}", day=self.day)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.series, self.day)

    def result_at(self, ends_at: int) -> Result:
        return Result(
            self.player_id,
            self.series,
            self.day,
            won=self.won,
            turns=self.turns,
            points=self.points,
            strict_points=self.strict_points,
            ends_at=ends_at,
            seconds_in=None if self.own_clock else seconds_into(self.day, ends_at),
            started_at=self.started_at,
            hints=self.hints,
            hard=self.hard,
            game_id=self.id,
        )


@dataclass(frozen=True, kw_only=True)
class Practice(Game):
    """A random answer or a past puzzle, unranked. It waits for its player."""

    kind = "practice"

    replay_of: date | None = None
    rows_given: int = 0  # it began at a position from an earlier game

    @property
    def all_own_guesses(self) -> bool:
        return not self.rows_given

    @property
    def title(self) -> Phrase:
        if self.rows_given:
            return Phrase("Practice · from row {row}", row=self.rows_given + 1)
        if self.replay_of:
            return Phrase("Replay · {day}", day=self.replay_of)
        if not self.is_classic:
            return Phrase("Practice")
        return Phrase("Practice · {length} letters", length=self.rules.length)


@dataclass(frozen=True, kw_only=True)
class Retold(Game):
    """A pasted Wordle whose player has given its words. Its result is the pasted one."""

    kind = "retold"
    elsewhere = True

    series: Series
    replay_of: date

    @property
    def title(self) -> Phrase:
        return Phrase("{game} · {day}", game=self.series.name, day=self.replay_of)

    @property
    def compared_on(self) -> Puzzle:
        return Puzzle(self.series, self.replay_of)

    def explains(self, result: Result) -> bool:
        """Whether its words give that score, and any grid that came with it."""
        grid = pack_grid(clue.marks for clue in self.clues)
        return (result.won, result.turns) == (self.won, self.turns) and result.grid in (None, grid)


@dataclass(frozen=True, kw_only=True)
class Attempt(Game):
    """One player's go at a challenge or race, which it ends with. ``post_subject`` is the challenge."""

    kind = "challenge"
    scored = True
    when_expired = Phrase("The challenge has ended.")  # it closed, or its post was deleted
    cost_of_giving_up = Phrase("It counts as a loss.")

    race: bool = False

    @property
    def title(self) -> Phrase:
        return challenge_title(self.post_subject or 0, race=self.race)

    @property
    def chosen(self) -> bool:
        return not self.race


@dataclass(frozen=True, kw_only=True)
class Coop(Game):
    """A random answer, for anyone in one channel to guess. ``player_id`` is whoever started it."""

    kind = "coop"
    shared = True
    cost_of_giving_up = Phrase("It ends the game for everyone.")

    IDLE_LIMIT = 2 * HOUR
    WAIT_BETWEEN_OWN_ROWS = 2 * MINUTE

    @property
    def title(self) -> Phrase:
        return Phrase("Co-op #{number}", number=_short_number(self.id))

    def is_open_to(self, player_id: int, channel_id: int) -> bool:
        """Its players can look back at it from anywhere."""
        return channel_id == self.channel_id or (
            not self.live and player_id in (self.player_id, *self.authors)
        )

    def check_turn(self, player_id: int, now: int) -> None:
        """Whoever played the last row leaves the next one to the others for a while."""
        super().check_turn(player_id, now)
        wait = self.touched_at + self.WAIT_BETWEEN_OWN_ROWS - now
        if self.authors[-1:] == (player_id,) and wait > 0:
            raise Refusal(
                "You played the previous row. Let someone else go, or try again in {n} second.",
                "You played the previous row. Let someone else go, or try again in {n} seconds.",
                n=wait,
            )

    def play(self, text: str, player_id: int, now: int) -> Self:
        played = super().play(text, player_id, now)
        return replace(played, authors=(*self.authors, player_id), deadline=now + self.IDLE_LIMIT)

    def give_up(self, player_id: int, now: int, *, is_admin: bool = False) -> Self:
        ended = super().give_up(player_id, now)
        if not (is_admin or player_id == self.player_id):
            raise Refusal("Only whoever started this board, or an admin, can give it up.")
        return replace(ended, given_up_by=player_id)


KINDS: tuple[type[Game], ...] = Daily, Practice, Retold, Attempt, Coop


def challenge_title(challenge_id: int, *, race: bool) -> Phrase:
    number = _short_number(challenge_id)
    return Phrase("Race #{number}", number=number) if race else Phrase("Challenge #{number}", number=number)


def _short_number(identifier: int) -> str:
    """A few digits of an id, which are enough to tell a channel's games apart."""
    return str(identifier % 9973)
