"""What the service hands over to be rendered."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from guildle.game.kinds import Daily
from guildle.game.people import Player


@dataclass(frozen=True)
class Settings:
    player: Player
    default_zone: ZoneInfo
    changed: bool
    hard_mode_waits: bool
    now: int
    default_language: str
    skipped: Daily | None = None  # the puzzle that a move east has jumped over, which is still open
    todays_waits: bool = False  # the move has brought a new one


@dataclass(frozen=True)
class ZoneChoices:
    zones: list[ZoneInfo]
    now: int
