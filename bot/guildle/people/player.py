"""A player's settings and where they have got to, and what is left of one who deleted their data."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from zoneinfo import ZoneInfo

from guildle.game.calendar import day_at, next_strike

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class BoardStyle(StrEnum):
    tiles = "tiles"
    picture = "picture"
    plain = "plain"


@dataclass(frozen=True)
class Player:
    id: int
    hard_mode: bool = False
    high_contrast: bool = False
    show_words: bool = True
    board: BoardStyle = BoardStyle.tiles
    language: str | None = None  # of the words, in DMs and practice
    timezone: ZoneInfo | None = None
    own_clock_from: date | None = None  # earlier puzzles had closed for them before they changed zone
    home_id: int | None = None  # the server where they last played
    reminder_hour: int | None = None
    remind_at: int | None = None
    dm_channel_id: int | None = None
    reminders_bounced: bool = False  # closed DMs have turned them off, and the player is yet to be told
    reminded_at: int = 0
    dm_word_id: int = 0  # the last message of theirs that was taken as a word
    dm_board_id: int | None = None  # the message that shows their board in their DM with the bot
    locale: str | None = None  # of their Discord, since a typed message does not tell it
    #: The game that they last opened or moved in, when, and in which interaction or message.
    current_game_id: int | None = None
    last_move_at: int = 0
    last_move_id: int = 0

    def today(self, now: int, elsewise: ZoneInfo) -> date:
        return day_at(now, self.timezone or elsewise)

    def is_own_clock(self, day: date) -> bool:
        """Whether that puzzle counts by their own clock, even where a server has closed it."""
        return self.timezone is not None and day >= (self.own_clock_from or day)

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


def plain(text: str) -> str:
    """A name on one line, without control characters or ones that would reverse the text around it."""
    printable = "".join(char for char in " ".join(text.split()) if unicodedata.category(char) != "Cc")
    return _DIRECTION_CONTROLS.sub("", printable)


def marker_of(player_id: int) -> str:
    """What stands for a player once their data is deleted."""
    return hashlib.sha256(f"guildle:{player_id}".encode()).hexdigest()
