"""Which puzzle is today's, and when it closes. Instants are whole seconds since 1970, UTC."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from guildle.game.errors import Reason, Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
ONE_DAY = timedelta(days=1)
GRACE = 30 * MINUTE
FURTHEST_WEST, FURTHEST_EAST = ZoneInfo("Etc/GMT+12"), ZoneInfo("Etc/GMT-14")

_FIRST_YEAR = 2021
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_YEAR_FIRST = re.compile(r"(\d{4}) (\d\d?) (\d\d?)")
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", "(?P<month>[a-z]{3,9})"
_MONTH_NAMED = [
    re.compile(rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{{0,6}} )?{order}(?: (?P<year>\d{{4}}))?")
    for order in (f"{_DAY} ?(?:of )?{_MONTH}", f"{_MONTH} ?{_DAY}")
]


@lru_cache(256)
def day_at(instant: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(instant, zone).date()


@lru_cache(256)
def instant_of(day: date, zone: ZoneInfo, hour: int = 0) -> int:
    """When the hour first strikes on that day; for one that a clock change skips, the change."""
    return int(datetime.combine(day, time(hour), zone).timestamp())


def deadline(day: date, zone: ZoneInfo) -> int:
    """00:30 after the day."""
    return instant_of(day + ONE_DAY, zone) + GRACE


def next_strike(hour: int, zone: ZoneInfo, after: int) -> int:
    """The next instant at which the zone's clock reaches this hour, once a day."""
    today = day_at(after, zone)
    strike = instant_of(today, zone, hour)
    return strike if strike > after else instant_of(today + ONE_DAY, zone, hour)


def oldest_live_day(instant: int) -> date:
    """The earliest puzzle that someone, somewhere on Earth, could still be playing."""
    return day_at(instant - GRACE, FURTHEST_WEST)


def newest_day(instant: int) -> date:
    return day_at(instant, FURTHEST_EAST)


def over_at(day: date) -> int:
    """When a puzzle has closed in every time zone. Only then may its word be shown in public."""
    return deadline(day, FURTHEST_WEST)


def read_day(text: str, today: date) -> date:
    """With no year, the latest such day. "1/2/26" is refused: it is two days, by where one lives."""
    try:
        day = _day_meant(text.strip(), today)
    except ValueError:
        raise Refusal(Reason.NOT_A_DATE, typed=text, today=today) from None
    if day.year < _FIRST_YEAR:
        raise Refusal(Reason.NO_PUZZLE_THAT_DAY, day=day)
    if day > today + 2 * ONE_DAY:
        raise Refusal(Reason.DAY_NOT_BEGUN, day=day)
    return day


def _day_meant(text: str, today: date) -> date:
    words = re.sub(r"[\s,./-]+", " ", text.lower()).strip()
    if named := {"today": today, "yesterday": today - ONE_DAY}.get(words):
        return named
    if found := _YEAR_FIRST.fullmatch(words):
        return date(*map(int, found.groups()))
    if weekday := _number_of(words.removeprefix("last "), _WEEKDAYS):
        latest = today - ONE_DAY if words.startswith("last ") else today
        return latest - (latest.isoweekday() - weekday) % 7 * ONE_DAY
    for pattern in _MONTH_NAMED:
        if (found := pattern.fullmatch(words)) and (month := _number_of(found["month"], _MONTHS)):
            if found["year"]:
                return date(int(found["year"]), month, int(found["day"]))
            for year in range(today.year, _FIRST_YEAR - 1, -1):
                with suppress(ValueError):  # 29 February
                    if (day := date(year, month, int(found["day"]))) <= today:
                        return day
    return date.fromisoformat(text)


def _number_of(word: str, names: Sequence[str]) -> int | None:
    """Counting from 1, by the name's first three letters or more."""
    return next((number for number, name in enumerate(names, 1) if word[2:] and name.startswith(word)), None)


@dataclass(frozen=True)
class Calendar:
    """A server's days. Its former zones are remembered, so that a change rewrites no standing."""

    zone: ZoneInfo
    former: tuple[tuple[int, ZoneInfo], ...] = ()  # (in force until, zone), oldest first

    def closes(self, day: date) -> int:
        """The first instant at which the server's clock had passed that day's deadline."""
        since = 0
        for until, zone in self.former:
            if deadline(day, zone) <= until:
                return max(since, deadline(day, zone))
            since = until
        return max(since, deadline(day, self.zone))

    def latest_day(self, now: int) -> date:
        """Today, unless a former zone had got further: moving west hides nothing that had counted."""
        return max(day_at(instant, zone) for instant, zone in (*self.former, (now, self.zone)))

    def last_closed(self, now: int) -> date:
        """The latest day on which nobody can score here any more."""
        day = self.latest_day(now)
        while self.closes(day) > now:
            day -= ONE_DAY
        return day

    def recap_time(self, day: date, hour: int) -> int:
        return max(self.closes(day), instant_of(day + ONE_DAY, self.zone, hour))

    def last_recap_due(self, hour: int, now: int) -> date:
        day = self.last_closed(now)
        while self.recap_time(day, hour) > now:
            day -= ONE_DAY
        return day
