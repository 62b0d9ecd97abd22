"""The words that advice is given in: those that an ordinary adult knows."""

from functools import cache

from guildle.game.words import read_word_file


@cache
def familiar_words(length: int) -> tuple[str, ...]:
    """Our answers of this length, other well-known words, and their plain inflections, commonest first."""
    return tuple(read_word_file(f"familiar-{length}.txt").split())
