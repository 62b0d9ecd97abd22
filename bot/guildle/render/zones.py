"""Time zones, as players' and servers' settings show them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from guildle.game.errors import Refusal
from guildle.parsing.zones import Suggestion, is_fixed, name_of
from guildle.parsing.zones.spelling import LONGEST
from guildle.render.forms import Box
from guildle.render.i18n import _
from guildle.render.text import dotted, escape, explained, sentences


def clock_time(instant: int, zone: ZoneInfo) -> str:
    return f"{datetime.fromtimestamp(instant, zone):%H:%M}"


def summer_time_note(zone: ZoneInfo) -> str | None:
    if not is_fixed(zone.key):
        return None
    return _("That is a fixed offset. If your clocks change for summer time, name a city instead.")


def suggestion_label(suggestion: Suggestion, now: int) -> str:
    return dotted(suggestion.place, name_of(suggestion.zone), clock_time(now, suggestion.zone))


def zone_box(zone: ZoneInfo | None, note: str) -> Box:
    return Box(_("Time zone"), name_of(zone) if zone else "", LONGEST, required=False, note=note)


def zone_not_saved(why: Refusal) -> str:
    return sentences(_("⚠️ The time zone has not changed."), escape(explained(why)))
