"""What a word means, in one line. docs/words.md says how the lines are chosen."""

from functools import lru_cache

from guildle.game.errors import Failure
from guildle.game.languages import ENGLISH
from guildle.game.words import LENGTHS, read_word_file


@lru_cache(64)  # everyone's daily word is the same
def meaning(word: str, language: str = ENGLISH) -> str | None:
    """A short plain line for a folded word. None if there is none, as for every rude word."""
    if len(word) not in LENGTHS or not word.isalpha():
        return None
    try:
        # Searching the file takes about a millisecond, so it is not kept in memory.
        text = read_word_file(f"meanings-{len(word)}.txt", language)
    except Failure:
        # Not every language has meanings. The check at start-up names a damaged file.
        return None
    found = text.find(f"\n{word} ")
    if found < 0:
        return None
    start = found + len(word) + 2
    return text[start : text.find("\n", start)]
