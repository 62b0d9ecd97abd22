"""Which zones show the same time as each other."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

_YEAR = 2027  # fixed, so that the same text always finds the same zone


@cache
def clock_of(zone_name: str) -> tuple[timedelta | None, ...]:
    zone = ZoneInfo(zone_name)
    return tuple(datetime(_YEAR, month, 20, tzinfo=zone).utcoffset() for month in range(1, 13))


def distinct(zone_names: Iterable[str]) -> list[str]:
    """The first of each set of zones whose clocks agree all year."""
    firsts: dict[object, str] = {}
    for name in zone_names:
        firsts.setdefault(clock_of(name), name)
    return list(firsts.values())
