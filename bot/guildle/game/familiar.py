"""The words that advice is given in: those that an ordinary adult knows."""

from guildle.game.languages import ENGLISH
from guildle.game.words import read_word_file


def familiar_words(length: int, language: str = ENGLISH) -> tuple[str, ...]:
    """Our answers of this length, other well-known words, and their plain inflections, commonest first."""
    return tuple(read_word_file(f"familiar-{length}.txt", language).split())
