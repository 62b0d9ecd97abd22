"""Finding a time zone from what a person typed."""

from guildle.parsing.zones.common import COMMON_ZONES, likely_zone
from guildle.parsing.zones.finding import find_configured_zone, find_zone
from guildle.parsing.zones.names import name_of
from guildle.parsing.zones.offsets import is_fixed
from guildle.parsing.zones.suggesting import Suggestion, suggest_zones

__all__ = [
    "COMMON_ZONES",
    "Suggestion",
    "find_configured_zone",
    "find_zone",
    "is_fixed",
    "likely_zone",
    "name_of",
    "suggest_zones",
]
