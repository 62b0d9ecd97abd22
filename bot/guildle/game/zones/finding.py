"""One zone for what was typed, or a refusal that says how to name one."""

from zoneinfo import ZoneInfo

from guildle.game.errors import Reason, Refusal
from guildle.game.zones.everyday import everyday_names
from guildle.game.zones.names import zone_called, zone_named_after
from guildle.game.zones.reading import zones_meant
from guildle.game.zones.spelling import LONGEST, key_of
from guildle.game.zones.suggesting import places_like

_MOST_CHOICES = 10


def find_zone(text: str) -> ZoneInfo:
    """By its name, a place, an everyday name or an offset: "europe/paris", "Boston", "EST", "UTC+2"."""
    if len(text) > LONGEST:
        raise Refusal(Reason.UNKNOWN_ZONE, typed=text, close=[])
    zones = [ZoneInfo(name) for name in zones_meant(text)[:_MOST_CHOICES]]
    if len(zones) > 1:
        raise Refusal(Reason.AMBIGUOUS_ZONE, typed=text, zones=zones)
    if not zones:
        close = dict.fromkeys(place.name for place in places_like(text))
        raise Refusal(Reason.UNKNOWN_ZONE, typed=text, close=list(close)[:3])
    return zones[0]


def find_configured_zone(text: str) -> ZoneInfo:
    """For a setting: the database's own names and places come first, so a host's "Georgia" is no choice."""
    is_everyday = key_of(text) in everyday_names()
    name = None if is_everyday else zone_called(text) or zone_named_after(text)
    return ZoneInfo(name) if name else find_zone(text)
