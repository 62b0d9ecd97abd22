"""Finding a time zone from what a person typed."""

import re
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from guildle.game.errors import Reason, Refusal
from guildle.game.words import fold

_EXAMPLES = ["Europe/Paris", "New York"]
#: From west to east, for choosing by the time that it is there.
COMMON_ZONES = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Paris", "Europe/Athens", "Asia/Dubai", "Asia/Kolkata"),
    *("Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
_ZONES_BY_LOCALE = {
    "en-GB": "Europe/London",
    "de": "Europe/Berlin",
    "fr": "Europe/Paris",
    "es-ES": "Europe/Madrid",
    "it": "Europe/Rome",
    "nl": "Europe/Amsterdam",
    "pl": "Europe/Warsaw",
    "sv-SE": "Europe/Stockholm",
    "pt-BR": "America/Sao_Paulo",
    "tr": "Europe/Istanbul",
    "hi": "Asia/Kolkata",
    "ja": "Asia/Tokyo",
    "ko": "Asia/Seoul",
}


def find_zone(text: str) -> ZoneInfo:
    """By name, by city, or by a country that has only one, in any case: "europe/paris", "new york"."""
    wanted = _key(text)
    matches = [name for name in _all_names() if _key(name) == wanted] or [
        name for name, places in _places().items() if wanted in places
    ]
    if len(matches) == 1:
        return ZoneInfo(matches[0])
    raise Refusal(Reason.UNKNOWN_ZONE, typed=text, close=suggest_zones(text)[:2] or _EXAMPLES)


def likely_zone(discord_locale: str) -> ZoneInfo | None:
    """Only for a language that is mostly spoken in one zone."""
    name = _ZONES_BY_LOCALE.get(discord_locale)
    return ZoneInfo(name) if name else None


def city_of(zone: ZoneInfo) -> str:
    return zone.key.rpartition("/")[2].replace("_", " ")


def suggest_zones(text: str) -> list[str]:
    """The zones that the text may be the start or a part of, likeliest first."""
    wanted = _key(text)

    def remoteness(name: str) -> tuple[bool, bool]:
        return wanted not in _places()[name], not any(place.startswith(wanted) for place in _places()[name])

    found = (
        name for name, places in _places().items() if any(wanted in key for key in (_key(name), *places))
    )
    return sorted(found, key=remoteness)


@cache
def _all_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def _places() -> dict[str, tuple[str, ...]]:
    """Each present-day zone's city and country."""
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    zones = {name: (name.rpartition("/")[2], countries[code]) for code, _, name, *_ in _table("zone.tab")}
    return {"UTC": ("utc",)} | {name: tuple(map(_key, places)) for name, places in zones.items()}


def _table(name: str) -> list[list[str]]:
    text = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if line and not line.startswith("#")]


def _key(text: str) -> str:
    return re.sub(r"[\s_]+", "", fold(text))
