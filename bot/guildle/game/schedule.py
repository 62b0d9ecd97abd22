"""Which daily game a server has played on each day."""

from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.calendar import Calendar, day_at
from guildle.game.series import Series
from guildle.game.streaks import Excused

FormerSeries = tuple[tuple[int, Series], ...]  # each with the instant until which it was played, oldest first

_NEVER = 2**62


@dataclass(frozen=True)
class Schedule:
    current: Series
    former: FormerSeries
    calendar: Calendar

    def between(self, first: date, last: date) -> list[Series]:
        """Those that were offered on any of these days, the latest first. The day of a change has both."""
        ends = [day_at(until, self.calendar.zone_at(until)) for until, _series in self.former]
        spells = zip([date.min, *ends], [*ends, date.max], self._series, strict=True)
        offered = [series for since, until, series in spells if since <= last and first <= until]
        return list(dict.fromkeys(reversed(offered)))

    def on(self, day: date) -> list[Series]:
        return self.between(day, day)

    def personal_spells(self) -> list[tuple[int, int]]:
        """The instants between which it had personal words."""
        ends = [until for until, _series in self.former]
        spells = zip([0, *ends], [*ends, _NEVER], self._series, strict=True)
        return [(since, until) for since, until, series in spells if series.personal]

    def excuses(self, series: Series, zone: ZoneInfo | None = None) -> Excused:
        """The days that break no streak in one of its series, for a player who may have their own zone."""
        if series not in self._series:
            return lambda _day: False
        changed_on = {day_at(until, zone) for until, _series in self.former} if zone else set()
        return lambda day: self.on(day) != [series] or day in changed_on or self.calendar.was_cut_short(day)

    @property
    def _series(self) -> list[Series]:
        return [*(series for _until, series in self.former), self.current]
