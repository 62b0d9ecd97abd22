from datetime import date
from zoneinfo import ZoneInfo

import pytest

from guildle.game.calendar import HOUR, ONE_DAY, day_at, deadline, instant_of
from guildle.game.zones import find_zone
from tests.support import refused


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


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("new york", "America/New_York"),
        (" europe/PARIS ", "Europe/Paris"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("India", "Asia/Kolkata"),
        ("us/pacific", "US/Pacific"),
    ],
)
def test_zones_are_found_as_people_type_them(text, name):
    assert find_zone(text).key == name


@pytest.mark.parametrize(
    "text", ["Mars", "west", "Canada", "", "../etc/passwd", "GMT+2"]
)  # Etc/GMT+2 is two hours behind
def test_unknown_zones_are_refused(text):
    with refused("not a time zone"):
        find_zone(text)
