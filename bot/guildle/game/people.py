"""Players and servers, as the settings they have chosen."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Player:
    id: int
    hard_mode: bool = False
    high_contrast: bool = False
    timezone: ZoneInfo | None = None
    current_game_id: int | None = None


@dataclass(frozen=True)
class Server:
    id: int
    timezone: ZoneInfo | None = None
    hints: bool = True
