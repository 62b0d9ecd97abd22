"""Zones to offer somebody who has typed nothing."""

from zoneinfo import ZoneInfo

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


def likely_zone(discord_locale: str) -> ZoneInfo | None:
    """Only for a language that is mostly spoken in one zone."""
    name = _ZONES_BY_LOCALE.get(discord_locale)
    return ZoneInfo(name) if name else None
