"""Which puzzle is today's, and when it closes. Instants are whole seconds since 1970, UTC."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

MINUTE, HOUR, DAY = 60, 3600, 86400
ONE_DAY = timedelta(days=1)
_UTC = ZoneInfo("UTC")
GRACE = 30 * MINUTE
FURTHEST_WEST, FURTHEST_EAST = ZoneInfo("Etc/GMT+12"), ZoneInfo("Etc/GMT-14")


FormerZones = tuple[tuple[int, ZoneInfo], ...]  # each with the instant until which it held, oldest first


def day_at(instant: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(instant, zone).date()


def instant_of(day: date, zone: ZoneInfo, hour: int = 0) -> int:
    """When the hour first strikes on that day; for one that a clock change skips, the change."""
    return int(datetime.combine(day, time(hour), zone).timestamp())


def seconds_into(day: date, instant: int) -> int:
    """How long after the day began in UTC that instant is."""
    return instant - instant_of(day, _UTC)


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


@dataclass(frozen=True)
class Calendar:
    """A server's days. Its former zones are remembered, so that a change rewrites no standing."""

    zone: ZoneInfo
    former: FormerZones = ()

    def closes(self, day: date) -> int:
        """The first instant at which the server's clock had passed that day's deadline."""
        since = 0
        for until, zone in self.former:
            if deadline(day, zone) <= until:
                return max(since, deadline(day, zone))
            since = until
        return max(since, deadline(day, self.zone))

    def zone_at(self, instant: int) -> ZoneInfo:
        return next((zone for until, zone in self.former if instant < until), self.zone)

    def was_cut_short(self, day: date) -> bool:
        """Whether a move east closed it."""
        return any(until == self.closes(day) for until, _zone in self.former)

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
