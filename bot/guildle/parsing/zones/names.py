"""The time zone database's own names, and which of its zones show the same time."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from guildle.game.words import fold
from guildle.parsing.zones.offsets import offset_name

_YEAR = 2027  # whose clocks are compared; fixed, so that the same text always finds the same zone


def name_of(zone: ZoneInfo) -> str:
    """As it is shown. ``find_zone`` reads it back."""
    return offset_name(zone.key) or zone.key.replace("_", " ")


def zone_called(text: str) -> str | None:
    """By its full name, in any case: "europe/paris"."""
    return _zones().get(_loosely(text))


def zone_named_after(text: str) -> str | None:
    """By the city in its name, or by a country that has no other."""
    zones = _namesakes().get(_loosely(text), set())
    return next(iter(zones)) if len(zones) == 1 else None


@cache
def present_zones() -> dict[str, str]:
    """Each present-day zone, with its country's code."""
    return {name: code for code, _, name, *_ in _table("zone.tab")}


@cache
def _zones() -> dict[str, str]:
    return {_loosely(name): name for name in available_timezones() - {"localtime", "Factory"}}


@cache
def _namesakes() -> dict[str, set[str]]:
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    zones: dict[str, set[str]] = {}
    for name, code in present_zones().items():
        for place in (name.rpartition("/")[2], countries[code]):
            zones.setdefault(_loosely(place), set()).add(name)
    return zones


def _table(name: str) -> list[list[str]]:
    text = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


def _loosely(text: str) -> str:
    return re.sub(r"[\s_]+", "", fold(text)).replace("\\", "/")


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
