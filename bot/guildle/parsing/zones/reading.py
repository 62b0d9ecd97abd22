"""The zones that a text may mean: none, one, or a choice."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from guildle.parsing.zones.everyday import everyday_names
from guildle.parsing.zones.names import distinct, present_zones, zone_called
from guildle.parsing.zones.offsets import zones_at_offset
from guildle.parsing.zones.places import Place, places_called
from guildle.parsing.zones.spelling import joined, key_of, words_of
from guildle.parsing.zones.spoken import english_name, is_nowhere, places_behind, subject_of

_CLEAR_LEAD = 12  # a place that outweighs its namesake so many times is the one meant
_MOST_WORDS = 12
_FILLER = re.compile("time|zone|timezone|tz|standard|daylight|savings?|summer|winter|local|area|the")
_LEAD_IN = re.compile(r"(?:(?:i|im|am|we|are|live|my|is|its|in|near|from|(?:city|state) of) )+")
_TRAILING = ("city", "state", "province")
_CONTINENTS = ("africa", "america", "asia", "australia", "europe", "pacific")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_OFFSET_BESIDE = re.compile(r"\b(?:utc|gmt) ?[-+−][\d:]+")
_NAME_AND_OFFSET = re.compile(r"(?P<name>.+?)(?P<sign>[-+−–]) ?(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?")


def zones_meant(text: str) -> list[str]:
    """Likeliest first."""
    if is_nowhere(text):
        return []
    return _as_one_name(text) or _in_parts(text) or _with_its_offset(text) or _as_spoken(text)


def _as_spoken(text: str) -> list[str]:
    subject, english = subject_of(text) or "", english_name(text)
    return (
        (_as_one_name(english) if english else [])
        or (_as_one_name(subject) if subject else [])
        or _likely(places_behind(key_of(subject)))
    )


def _as_one_name(text: str) -> list[str]:
    words = words_of(text)
    # An offset's sign is no part of its words. Everyday names come before the database's fixed EST.
    if zones := zones_at_offset(text) or everyday_names().get(joined(words)):
        return zones
    zone = zone_called(text.strip(" .,;!\"'`<>{}“”‘’"))
    if zone and ("/" in zone or not places_called(joined(words))):  # "Japan" is an old name of Asia/Tokyo
        return [zone]
    if len(words) > _MOST_WORDS:
        return []
    plain = [word for word in words if not _FILLER.fullmatch(word)]
    lead_in = _LEAD_IN.match(" ".join(plain))
    bare = plain[lead_in[0].count(" ") :] if lead_in else plain
    bare = bare[:-1] if bare and bare[-1] in _TRAILING else bare
    for reading in (words, plain, bare):
        if zones := everyday_names().get(joined(reading)) or _likely(places_called(joined(reading))):
            return zones
    return _qualified(words) or _qualified(bare)


def _qualified(words: list[str]) -> list[str]:
    """A place with where it lies, after or before it: "Portland Maine", "US eastern"."""
    cuts = range(len(words) - 1, 0, -1)
    splits = [*((words[:cut], words[cut:]) for cut in cuts), *((words[cut:], words[:cut]) for cut in cuts)]
    for name, where in splits:
        key = joined(name)
        spoken_of = [
            Place(key, (zone,), present_zones().get(zone, ""), "", False, 1)
            for zone in everyday_names().get(key, ())
        ]
        for places in (spoken_of, places_called(key)):
            if inside := [place for place in places if _lies_in(place, where)]:
                return _likely(inside)
    return []


def _lies_in(place: Place, where: list[str], areas_left: int = 2) -> bool:
    """Whether the words name an area that holds the place, or two: "Texas USA"."""
    if not where or not areas_left:
        return not where
    return any(
        _holds(joined(where[:cut]), place) and _lies_in(place, where[cut:], areas_left - 1)
        for cut in range(len(where), 0, -1)
    )


def _holds(key: str, place: Place) -> bool:
    if key in _CONTINENTS and place.zones[0].lower().startswith(f"{key}/"):
        return True
    return any(area.holds(place) for area in places_called(key))


def _in_parts(text: str) -> list[str]:
    """As a computer's settings write it, "(UTC+01:00) Amsterdam, Berlin", or a town too small to know."""
    outside = _OFFSET_BESIDE.sub(" ", _BRACKETED.sub(" ", text).lower())
    pieces = [piece for piece in re.split("[,;·|]", outside) if piece.strip()][:_MOST_WORDS]
    for piece in (*pieces, *_BRACKETED.findall(text)):
        if "/" in piece and (zone := zone_called(piece)):
            return [zone]
    if zones := _as_one_name(outside) if words_of(outside) else []:
        return zones
    for start in range(1, len(pieces)):
        areas = [place for place in places_called(key_of(pieces[start])) if place.is_area]
        further = words_of(" ".join(pieces[start + 1 :]))[:_MOST_WORDS]
        if zones := _likely([area for area in areas if _lies_in(area, further)]):
            return zones
    listed = [_as_one_name(piece) for piece in re.split("[,;/]| or ", outside)[:_MOST_WORDS]]
    if all(listed):
        return distinct(zone for zones in listed for zone in zones)
    return next(filter(None, map(_as_one_name, _BRACKETED.findall(text))), [])


def _with_its_offset(text: str) -> list[str]:
    """As in "PST -8". The offset must be the zone's own: "PST+3" may mean three hours ahead of it."""
    if not (found := _NAME_AND_OFFSET.fullmatch(text.strip())):
        return []
    size = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
    offset = size if found["sign"] == "+" else -size
    return [
        zone
        for zone in _as_one_name(found["name"])
        if any(datetime(2026, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() == offset for month in (1, 7))
    ]


def _likely(places: list[Place]) -> list[str]:
    rivals = [place for place in places if place.weight * _CLEAR_LEAD >= places[0].weight]
    return distinct(zone for place in rivals for zone in place.zones)
