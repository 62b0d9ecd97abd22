"""Time zones, as players' and servers' settings show them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from guildle.parsing.zones import Suggestion, is_fixed, name_of
from guildle.render.forms import Setting
from guildle.render.i18n import _, spoken_language
from guildle.render.text import dotted


def clock_time(instant: int, zone: ZoneInfo) -> str:
    return f"{datetime.fromtimestamp(instant, zone):%H:%M}"


def city_of(zone: ZoneInfo) -> str:
    return get_timezone_location(zone, spoken_language(), return_city=True)


def summer_time_note(zone: ZoneInfo) -> str | None:
    if not is_fixed(zone.key):
        return None
    return _("That is a fixed offset. If your clocks change for summer time, name a city instead.")


def suggestion_label(suggestion: Suggestion, now: int) -> str:
    return dotted(suggestion.place, name_of(suggestion.zone), clock_time(now, suggestion.zone))


def zone_box(zone: ZoneInfo | None, note: str) -> Setting:
    return Setting("timezone", _("Time zone"), zone and name_of(zone), note)
