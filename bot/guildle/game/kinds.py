"""The kinds of game. Each states here how its rules differ."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from guildle.game.calendar import HOUR, MINUTE
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game


@dataclass(frozen=True, kw_only=True)
class Daily(Game):
    """The day's word, the same for everyone. It is open until 00:30 after its day."""

    kind = "daily"
    scored = True

    day: date
    own_clock: bool = False  # played by the player's own zone, so it counts whenever a server's day closed
    #: Worked out in the background, once it is over.
    skill: int | None = None
    luck: int | None = None

    def is_daily(self, day: date | None = None, language: str | None = None) -> bool:
        return day in (None, self.day) and language in (None, self.language)


@dataclass(frozen=True, kw_only=True)
class Practice(Game):
    """A random answer or a past puzzle, unranked. It waits for its player."""

    kind = "practice"

    replay_of: date | None = None


@dataclass(frozen=True, kw_only=True)
class Attempt(Game):
    """One player's go at a challenge or race, which it ends with."""

    kind = "challenge"
    scored = True

    challenge_id: int
    race: bool = False

    @property
    def chosen(self) -> bool:
        return not self.race


@dataclass(frozen=True, kw_only=True)
class Coop(Game):
    """A random answer, for anyone in one channel to guess. ``player_id`` is whoever started it."""

    kind = "coop"
    shared = True
    IDLE_LIMIT = 2 * HOUR
    WAIT_BETWEEN_OWN_ROWS = 2 * MINUTE

    server_id: int
    channel_id: int
    #: Who played each guess; None once they have deleted their data.
    authors: tuple[int | None, ...] = ()
    given_up_by: int | None = None

    def is_open_to(self, player_id: int, channel_id: int) -> bool:
        return channel_id == self.channel_id

    def give_up_as(self, player_id: int, now: int) -> Self:
        return replace(self.give_up(now), given_up_by=player_id)

    def may_be_given_up_by(self, player_id: int, *, is_admin: bool) -> bool:
        return is_admin or player_id == self.player_id

    def check_turn(self, player_id: int, now: int) -> None:
        """Whoever played the last row leaves the next one to the others for a while."""
        self.require_live()
        wait = self.touched_at + self.WAIT_BETWEEN_OWN_ROWS - now
        if self.authors and self.authors[-1] == player_id and wait > 0:
            raise Refusal(Reason.OTHERS_TURN, seconds=wait)

    def play_as(self, player_id: int, text: str, now: int) -> Self:
        self.check_turn(player_id, now)
        played = self.play(text, now)
        return replace(played, authors=(*self.authors, player_id), deadline=now + self.IDLE_LIMIT)


KINDS: dict[str, type[Game]] = {kind.kind: kind for kind in (Daily, Practice, Attempt, Coop)}
