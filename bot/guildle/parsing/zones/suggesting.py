"""Zones for a text that is unfinished or misspelt."""

from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple
from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal
from guildle.parsing.zones.common import COMMON_ZONES
from guildle.parsing.zones.everyday import everyday_names
from guildle.parsing.zones.names import present_zones
from guildle.parsing.zones.places import Place, keys_starting, places_called
from guildle.parsing.zones.reading import zones_meant
from guildle.parsing.zones.spelling import LONGEST, key_of

_MOST = 25


class Suggestion(NamedTuple):
    zone: ZoneInfo
    place: str | None = None  # the place that led to it


def suggest_zones(text: str) -> list[Suggestion]:
    """What the text means as it stands, then what it may be the start of. Each zone comes once."""
    if len(text) > LONGEST:
        return []
    key = key_of(text)
    if not key:
        return [Suggestion(ZoneInfo(name)) for name in (*COMMON_ZONES, "UTC")]
    meant: list[str] = []
    with suppress(Refusal):
        meant = zones_meant(text)
    if meant and key in everyday_names():  # EST is not the start of Estonia
        return [Suggestion(ZoneInfo(zone)) for zone in meant]
    if places := _places_in_area_begun(text):
        # "Portland, Ma" is on its way to Maine, not in Morocco.
        meant = [zone for zone in meant if any(zone in place.zones for place in places)]
    places = places or _places_starting(key) or ([] if meant else places_like(text.partition(",")[0]))
    labels: dict[str, str] = {}
    for place in places:
        for zone in place.zones:
            labels.setdefault(zone, place.name if place.is_area else f"{place.name}, {place.country}")
    spoken_of = [zone for name, zones in everyday_names().items() if name.startswith(key) for zone in zones]
    named = [zone for zone in present_zones() if key_of(zone).startswith(key)]
    zones = list(dict.fromkeys([*meant, *(spoken_of if len(key) > 2 else ()), *labels, *named]))
    return [Suggestion(ZoneInfo(zone), labels.get(zone)) for zone in zones[:_MOST]]


def places_like(text: str) -> list[Place]:
    """Those whose names begin with the text, or else are spelt nearly like it. Likeliest first."""
    key = key_of(text)
    if len(key) < 3:
        return []
    near_in_length = (other for other in keys_starting(key[0]) if abs(len(other) - len(key)) <= 2)
    return _places_starting(key) or _places(get_close_matches(key, near_in_length, n=8, cutoff=0.8))


def _places_in_area_begun(text: str) -> list[Place]:
    """For a whole name and the start of its state or country."""
    name, comma, rest = text.partition(",")
    if not comma:
        name, _, rest = text.rstrip().rpartition(" ")
    namesakes = places_called(key_of(name))
    if not namesakes or not key_of(rest) or _places_starting(key_of(text)):
        return []
    areas = [place for place in _places_starting(key_of(rest)) if place.is_area]
    return [place for place in namesakes if any(area.holds(place) for area in areas)]


def _places_starting(prefix: str) -> list[Place]:
    return _places(list(keys_starting(prefix)))


def _places(keys: list[str]) -> list[Place]:
    return sorted((place for key in keys for place in places_called(key)), key=lambda place: -place.weight)
