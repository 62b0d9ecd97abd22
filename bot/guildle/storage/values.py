"""Values as SQL holds them."""

from collections.abc import Iterable
from datetime import date
from zoneinfo import ZoneInfo

_EPOCH_ORDINAL = date(1970, 1, 1).toordinal()


def day_number(day: date) -> int:
    return day.toordinal() - _EPOCH_ORDINAL


def to_day(number: int) -> date:
    return date.fromordinal(_EPOCH_ORDINAL + number)


def zone_name(zone: ZoneInfo | None) -> str | None:
    return zone.key if zone else None


def to_zone(name: str | None) -> ZoneInfo | None:
    return ZoneInfo(name) if name else None


def id_list(ids: Iterable[int]) -> str:
    """For ``IN (...)``, as SQLite takes no array parameter. Only whole numbers can get through."""
    return ", ".join(f"{number:d}" for number in ids) or "NULL"
