from datetime import date
from zoneinfo import ZoneInfo

import pytest

from guildle.game.calendar import HOUR, ONE_DAY, day_at, deadline, instant_of


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("America/New_York", "2026-03-08", 23),
        ("America/New_York", "2026-11-01", 25),
        ("America/Santiago", "2026-09-06", 23),  # has no midnight
        ("America/Havana", "2026-11-01", 25),  # has two
        ("Asia/Kathmandu", "2026-06-01", 24),
    ],
)
def test_the_day_turns_at_local_midnight(zone, day, hours):
    zone, day = ZoneInfo(zone), date.fromisoformat(day)
    start, end = instant_of(day, zone), instant_of(day + ONE_DAY, zone)
    assert end - start == hours * HOUR
    assert [day_at(instant, zone) for instant in (start - 1, start, end - 1, end)] == [
        day - ONE_DAY,
        day,
        day,
        day + ONE_DAY,
    ]
    assert deadline(day - ONE_DAY, zone) == start + 1800
