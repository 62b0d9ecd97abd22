"""Days and time zones as columns hold them."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

_EPOCH = date(1970, 1, 1)


def day_number(day: date) -> int:
    return (day - _EPOCH).days


def to_day(number: int) -> date:
    return _EPOCH + timedelta(days=number)


def zone_name(zone: ZoneInfo | None) -> str | None:
    return zone.key if zone else None


def to_zone(name: str | None) -> ZoneInfo | None:
    return ZoneInfo(name) if name else None
