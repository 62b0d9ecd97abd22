"""Players and servers: the settings they have chosen, and their names."""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.access import Obstacle
from guildle.game.calendar import day_at, newest_day, next_strike
from guildle.game.look import BoardStyle

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Player:
    id: int
    hard_mode: bool = False
    high_contrast: bool = False
    show_words: bool = True
    timezone: ZoneInfo | None = None
    reminder_hour: int | None = None
    remind_at: int | None = None
    dm_channel_id: int | None = None
    reminders_bounced: bool = False  # closed DMs have turned them off, and the player is yet to be told
    board: BoardStyle = BoardStyle.tiles
    #: The game that they last dealt with, when, and in which interaction.
    current_game_id: int | None = None
    last_move_at: int = 0
    last_move_id: int = 0
    earliest_day: date | None = None  # the puzzle that they had reached when they last changed zone
    language: str | None = None  # of the words, in DMs and practice

    def today(self, now: int, elsewise: ZoneInfo) -> date:
        """By their own zone if they have one. A change of zone never leads back to an earlier puzzle."""
        day = day_at(now, self.timezone or elsewise)
        return max(day, min(self.earliest_day, newest_day(now))) if self.earliest_day else day

    def reminded_after(self, now: int, default_zone: ZoneInfo) -> "Player":
        """With the next reminder set, or none if they want none."""
        if self.reminder_hour is None:
            return replace(self, remind_at=None)
        return replace(self, remind_at=next_strike(self.reminder_hour, self.timezone or default_zone, now))


@dataclass(frozen=True)
class Erasure:
    """What is remembered of someone who deleted their data."""

    erased_at: int
    played_through: date | None
    interaction_id: int = 0  # of the request to delete

    def bars(self, day: date) -> bool:
        return self.played_through is not None and day <= self.played_through


@dataclass(frozen=True)
class Server:
    id: int
    timezone: ZoneInfo | None = None
    hints: bool = True  # whether hinted results score
    channel_id: int | None = None
    recap_hour: int = 9
    paused: Obstacle | None = None
    recapped_through: date | None = None
    announced_through: date | None = None
    recap_at: int = 0
    language: str | None = None
    #: What it played before its last change of language, and the day of that change.
    former_language: str | None = None
    former_through: date | None = None

    def scores_like(self, other: "Server | None") -> bool:
        """Whether the same results would count, and for the same points."""
        return other is not None and (self.hints, self.timezone) == (other.hints, other.timezone)

    def former_language_on(self, day: date) -> str | None:
        return self.former_language if self.former_through and day <= self.former_through else None


def plain(text: str) -> str:
    """One line, without control characters or ones that would reverse the text around it."""
    printable = "".join(char for char in " ".join(text.split()) if unicodedata.category(char) != "Cc")
    return _DIRECTION_CONTROLS.sub("", printable)
