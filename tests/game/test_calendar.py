from datetime import date
from zoneinfo import ZoneInfo

import pytest

from guildle.game.calendar import HOUR, ONE_DAY, day_at, deadline, instant_of
from guildle.parsing.dates import read_day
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


TODAY = date(2026, 1, 7)  # a Wednesday
DAYS = {
    "2026-01-03": "2026-01-03|20260103|2026-1-3|2026/01/03|2026.1.3|Jan 3|3 January|jan. 3rd|3rd of Jan|"
    "January 3, 2026|Sat 3 Jan 2026|Saturday|sat|last Saturday",
    "2026-01-07": " Today |Wednesday|7 Jan",
    "2026-01-06": "yesterday|ayer|hier|ontem|gisteren|martes|6 de enero|6 janvier",
    "2025-12-31": "last wed|Dec 31",
    "2025-01-08": "Jan 8",
    "2025-09-01": "1 Sept",
    "2024-02-29": "29 Feb",
}


@pytest.mark.parametrize(("text", "day"), [(text, day) for day in DAYS for text in DAYS[day].split("|")])
def test_days_are_read_as_people_type_them(text, day):
    assert read_day(text, TODAY).isoformat() == day


@pytest.mark.parametrize(
    "text",
    ["1/2/26", "1/2/2026", "1/2", "Jan", "3", "ju 3", "30 Feb", "2026-13-1", "3 Jan 0000", ""],
)
def test_an_unclear_or_impossible_day_is_refused(text):
    with refused("not a puzzle's date"):
        read_day(text, TODAY)


@pytest.mark.parametrize(
    ("text", "why"),
    [("3 Jan 2027", "has not begun"), ("9999-12-31", "has not begun"), ("0026-01-01", "no puzzle that day")],
)
def test_a_clear_day_without_a_puzzle_is_not_called_badly_written(text, why):
    with refused(why):
        read_day(text, TODAY)
