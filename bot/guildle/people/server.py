"""A server's settings, and how far its recaps have got."""

from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.calendar import FormerZones
from guildle.game.schedule import FormerSeries
from guildle.game.series import DailyWords, Series
from guildle.people.access import Obstacle, RoleTrouble


@dataclass(frozen=True)
class Server:
    id: int
    timezone: ZoneInfo | None = None
    former_zones: FormerZones = ()
    language: str | None = None
    daily: DailyWords = DailyWords.shared
    former_series: FormerSeries = ()
    challenges: bool = True
    coop: bool = True
    games_off: frozenset[str] = frozenset()  # the codes of the pasted games that do not count here
    league: bool = True
    league_week: date | None = None  # the Monday of its latest divisions, while it is running
    champion_role_id: int | None = None
    role_chosen_by: int | None = None  # the admin on whose authority it is given
    role_trouble: RoleTrouble | None = None  # why it is not being given
    hints: bool = True  # whether hinted results score
    channel_id: int | None = None
    paused: Obstacle | None = None  # why nothing is being posted there
    recap_hour: int = 9
    recap_at: int = 0  # when to look for a due recap next
    recapped_through: date | None = None  # the last day whose recap has been dealt with
    announced_through: date | None = None  # the last day that a posted recap covered
    absent_since: int | None = None  # since when the bot has been neither a member nor used there

    def leaving_series(self, series: Series, until: int) -> "Server":
        return replace(self, former_series=(*self.former_series, (until, series)))

    def leaving_zone(self, zone: ZoneInfo, until: int) -> "Server":
        """Past days keep the closing times that they had in that zone."""
        zones = {until: zone} | dict(self.former_zones)
        return replace(self, former_zones=tuple(sorted(zones.items())), recap_at=0)
