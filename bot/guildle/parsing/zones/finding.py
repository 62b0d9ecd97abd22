"""One zone for what was typed, or a refusal that says how to name one."""

from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal, quoted
from guildle.game.phrase import Phrase
from guildle.parsing.zones.everyday import everyday_names
from guildle.parsing.zones.names import name_of, zone_called, zone_named_after
from guildle.parsing.zones.reading import zones_meant
from guildle.parsing.zones.spelling import LONGEST, key_of
from guildle.parsing.zones.suggesting import places_like

_MOST_CHOICES = 10


class AmbiguousZoneRefusal(Refusal):
    zones: list[ZoneInfo]


def find_zone(text: str) -> ZoneInfo:
    """By its name, a place, an everyday name or an offset: "europe/paris", "Boston", "EST", "UTC+2"."""
    zones = [ZoneInfo(name) for name in zones_meant(text)[:_MOST_CHOICES]] if len(text) <= LONGEST else []
    if len(zones) > 1:
        unclear = AmbiguousZoneRefusal(
            "{typed} could be more than one time zone. Choose {zones}.",
            typed=quoted(text),
            zones=[name_of(zone) for zone in zones],
        )
        unclear.zones = zones
        raise unclear
    if not zones:
        unknown = Refusal("{typed} is not a time zone I know.", typed=quoted(text))
        unknown.advice = _advice(text)
        raise unknown
    return zones[0]


def find_configured_zone(text: str) -> ZoneInfo:
    """For a setting: the database's own names and places come first, so a host's "Georgia" is no choice."""
    is_everyday = key_of(text) in everyday_names()
    name = None if is_everyday else zone_called(text) or zone_named_after(text)
    return ZoneInfo(name) if name else find_zone(text)


def _advice(text: str) -> Phrase:
    if len(text) <= LONGEST and (close := dict.fromkeys(place.name for place in places_like(text))):
        return Phrase("Did you mean {places}?", places=list(close)[:3])
    return Phrase("Try a city, a state, a country or an offset, such as Boston, Europe/Paris or UTC+2.")
