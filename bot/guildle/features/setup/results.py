"""What the service hands over to be rendered."""

from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.access import ChannelAccess, Obstacle
from guildle.game.people import Server


@dataclass(frozen=True)
class Setup:
    server: Server
    default_zone: ZoneInfo
    access: ChannelAccess | None
    changed: bool
    resumed_after: Obstacle | None
    lost_days: list[date]  # puzzles that a change of zone has put out of reach
    now: int
    language: str
    offered_language: str | None
    left_language: str | None  # if this command changed it


@dataclass(frozen=True)
class Welcome:
    today: date
    recap_hour: int
