"""Which daily game a server has played on each day."""

from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.calendar import day_at
from guildle.game.series import Series
from guildle.game.streaks import Excused

FormerSeries = tuple[tuple[int, Series], ...]  # each with the instant until which it was played, oldest first


@dataclass(frozen=True)
class Schedule:
    current: Series
    former: FormerSeries
    zone: ZoneInfo  # by which days are counted

    def between(self, first: date, last: date) -> list[Series]:
        """Those that were offered on any of these days, the latest first. The day of a change has both."""
        ends = [day_at(until, self.zone) for until, _series in self.former]
        spells = zip(
            [date.min, *ends],
            [*ends, date.max],
            [*(each for _, each in self.former), self.current],
            strict=True,
        )
        offered = [series for since, until, series in spells if since <= last and first <= until]
        return list(dict.fromkeys(reversed(offered)))

    def on(self, day: date) -> list[Series]:
        return self.between(day, day)

    def excuses(self, series: Series, zone: ZoneInfo | None = None) -> Excused:
        """For streaks in one of its series, of a player who may have a zone of their own."""
        theirs = replace(self, zone=zone or self.zone)
        is_ours = series in self.between(date.min, date.max)
        return lambda day: is_ours and theirs.on(day) != [series]
