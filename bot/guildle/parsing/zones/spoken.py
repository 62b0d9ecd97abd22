"""A zone as it is spoken of in any of the bot's languages: "heure de Paris", "German time"."""

import re
from functools import cache

from babel import Locale

from guildle.game.languages import ENGLISH, languages
from guildle.parsing.zones.places import Place, keys_starting, places_called
from guildle.parsing.zones.spelling import key_of, words_of

_TIME_WORDS = re.compile(
    """time|timezone|zone|zona|hora|horari[ao]|huso|fuso|heure|horaire|fuseau|ora|orario|tijd|tijdzone|zeit|zeitzone
    |uhrzeit|ortszeit|(?:sommer|winter)zeit|(?:zomer|winter)tijd""",
    re.VERBOSE,
)
_SMALL_WORDS = re.compile(
    """d[eaiou]|d[aeo]s|del|della|dei|degli|van|von|in|en|em|a|the|of|local[e]?|oficial|peninsular|continental
    |legale|solare|verano|invierno|verao|ete|hiver|standard|summer|winter""",
    re.VERBOSE,
)
_ELIDED = re.compile(r"\b(?:d|l|dell)['’]", re.IGNORECASE)
_SHORTEST_STEM, _LONGEST_ENDING = 4, 5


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


def places_behind(adjective: str) -> list[Place]:
    """The countries whose names begin as it does, or the city that it is formed from. Likeliest first."""
    for cut in range(len(adjective), max(_SHORTEST_STEM, len(adjective) - _LONGEST_ENDING) - 1, -1):
        stem = adjective[:cut]
        places = [
            place
            for key in keys_starting(stem)
            for place in places_called(key)
            if (place.is_area and not place.region and len(key) - cut < _LONGEST_ENDING)
            or (key == stem and place.is_well_known)
        ]
        if places:
            return sorted(places, key=lambda place: -place.weight)
    return []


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
