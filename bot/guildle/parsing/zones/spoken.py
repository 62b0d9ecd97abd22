"""A zone as it is spoken of in any of the bot's languages: "heure de Paris", "German time"."""

import re
from functools import cache

from babel import Locale

from guildle.game.languages import ENGLISH, languages
from guildle.parsing.zones.places import Place, places_called
from guildle.parsing.zones.spelling import key_of, words_of

_TIME_WORDS = re.compile(
    """time|timezone|zone|zona|hora|horari[ao]|huso|fuso|heure|horaire|fuseau|ora|orario|tijd|tijdzone|zeit|zeitzone
    |uhrzeit|ortszeit|(?:sommer|winter)zeit|(?:zomer|winter)tijd""",
    re.VERBOSE,
)
_SMALL_WORDS = re.compile(
    """d[eaiou]|d[aeo]s|las|del|della|dei|degli|van|von|in|en|em|a|the|of|local[e]?|oficial|peninsular|continental
    |legale|solare|verano|invierno|verao|ete|hiver|standard|summer|winter""",
    re.VERBOSE,
)
_ELIDED = re.compile(r"\b(?:d|l|dell)['’]", re.IGNORECASE)
# Each is some place's name or code too, but not in "my time".
_NOWHERE = re.compile("my|mi|mon|ma|meine?|mijn|mia|minha|meu|normale?|server|western|island|game|real")
_OF_A_COUNTRY = re.compile(
    "(.{4,}?)(?:i?an[ao]?|i?enn?[aeo]?|i?sche?|[ao]ise?|ese?|es[ao]|ish|in[ao]|ol[ae]|[aeio])?"
)
_OF_A_CITY = re.compile("(.{4,})(?:er|se)")
_COUNTRY_ENDINGS = ("ia", "ie", "ien", "", "a", "e", "o", "y", "ey", "en", "land")  # Nigeria before Niger


def english_name(text: str) -> str | None:
    """Of a zone that CLDR names in another language, such as "Mitteleuropäische Zeit"."""
    return _english_names().get(_key(text))


def subject_of(text: str) -> str | None:
    """Whose time it is, if the text speaks of a time."""
    words = words_of(_ELIDED.sub(" ", text))
    rest = [word for word in words if not _TIME_WORDS.fullmatch(word)]
    if len(rest) == len(words):
        return None
    # Those in the middle belong to the name, as in Rio de Janeiro.
    while rest and _SMALL_WORDS.fullmatch(rest[0]):
        rest.pop(0)
    while rest and _SMALL_WORDS.fullmatch(rest[-1]):
        rest.pop()
    return " ".join(rest)


def is_nowhere(text: str) -> bool:
    return bool(_NOWHERE.fullmatch(subject_of(text) or ""))


def places_behind(adjective: str) -> list[Place]:
    """The country or city that it is regularly formed from. The irregular ones are everyday names."""
    if formed := _OF_A_COUNTRY.fullmatch(adjective):
        for ending in _COUNTRY_ENDINGS:
            named = places_called(formed[1] + ending)
            if countries := [place for place in named if place.is_area and not place.region]:
                return countries
    formed = _OF_A_CITY.fullmatch(adjective)
    return [place for place in places_called(formed[1]) if place.is_well_known] if formed else []


def _key(name: str) -> str:
    words = words_of(_ELIDED.sub(" ", name))
    return key_of(" ".join(w for w in words if not (_TIME_WORDS.fullmatch(w) or _SMALL_WORDS.fullmatch(w))))


@cache
def _english_names() -> dict[str, str]:
    english = Locale(ENGLISH).meta_zones
    return {
        _key(name): next(iter(english[zone]["long"].values()))
        for code in languages()
        for zone, names in Locale(code).meta_zones.items()
        if "long" in english.get(zone, ())
        for name in names.get("long", {}).values()
    }
