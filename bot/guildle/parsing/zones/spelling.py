"""One form for all the ways of writing a name. The table of places is built with it too."""

import re

from anyascii import anyascii

LONGEST = 200  # characters: no place's name comes near it
_SHORTENED = {"st": "saint", "ste": "sainte", "ft": "fort", "mt": "mount"}


def words_of(text: str) -> list[str]:
    """In lower-case ASCII, without accents or punctuation."""
    return re.findall("[a-z0-9]+", re.sub("['`]", "", anyascii(text).lower().replace("&", " and ")))


def joined(words: list[str]) -> str:
    return "".join([*(_SHORTENED.get(word, word) for word in words[:-1]), *words[-1:]])


def key_of(text: str) -> str:
    return joined(words_of(text))
