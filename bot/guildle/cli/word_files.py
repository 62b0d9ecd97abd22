"""Other people's word lists, for the benchmark."""

import csv
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from guildle.game.errors import Failure, Refusal, quoted
from guildle.game.languages import ENGLISH, alphabet_of
from guildle.game.rules import MOST_BOARDS
from guildle.game.words import LENGTHS, Tier, WordList, fold, is_letters, word_list
from guildle.system.text_files import read_text

MOST_WORDS = 40_000  # our own longest list fits, and a benchmark still ends in minutes
_MOST_MEGABYTES = 5
_NOT_DATA = ("#", "sep=", "```")
_TOTALS = ("total", "totals", "totaal", "totale")
_TO_COMMAS = str.maketrans(";\t", ",,")


def read_words(path: Path, length: int | None = None, language: str = ENGLISH) -> list[str]:
    """One word a line or a table's first column, all of one length. Case and repeats do not matter."""
    words: dict[str, None] = {}
    alphabet = alphabet_of(language)
    rows = _limited_rows(path)
    for number, cells in rows:
        line = ", ".join(cells)
        word, *others = (fold(cell, alphabet).strip("' ") for cell in cells)
        if word in _TOTALS and others and number == rows[-1][0]:
            raise Refusal(
                f"{path}, line {number}: {quoted(line)} looks like the table's total. "
                "Delete that row, or leave only the word in it."
            )
        if any(is_letters(cell, alphabet) and len(cell) == len(word) for cell in others):
            raise Failure(f"{path}, line {number}: {quoted(line)} holds several words. Put one on each line.")
        if not is_letters(word, alphabet) or len(word) not in LENGTHS:
            raise Failure(f"{path}, line {number}: {quoted(line)} is not one word of 4 to 7 letters.")
        length = length or len(word)
        if len(word) != length:
            raise Failure(f"{path}, line {number}: {quoted(line)} has {len(word)} letters, not {length}.")
        words[word] = None
    if not words:
        raise Failure(f"{path} holds no words.")
    return list(words)


def read_games(path: Path, words: WordList, language: str = ENGLISH) -> list[list[str]]:
    """A game a line, with a secret for each of its boards."""
    games = []
    for number, cells in _limited_rows(path):
        secrets = [
            fold(word, alphabet_of(language)) for cell in cells for word in cell.replace("/", " ").split()
        ]
        if unknown := [word for word in secrets if word not in words]:
            raise Failure(f"{path}, line {number}: {quoted(unknown[0])} is not an accepted guess.")
        if len(set(secrets)) < len(secrets) or not 0 < len(secrets) <= MOST_BOARDS:
            raise Failure(f"{path}, line {number}: a game has 1 to {MOST_BOARDS} secrets, all different.")
        games.append(secrets)
    if not games:
        raise Failure(f"{path} holds no games.")
    return games


def _limited_rows(path: Path) -> list[tuple[int, list[str]]]:
    if path.stat().st_size > _MOST_MEGABYTES * 10**6:
        raise Failure(f"{path} is larger than {_MOST_MEGABYTES} MB, the most that a word list may be.")
    rows = list(islice(_rows(path), MOST_WORDS + 1))
    if len(rows) > MOST_WORDS:
        raise Failure(f"{path} has more than {MOST_WORDS:,} words, the most that a list may hold.")
    return rows


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The filled cells of each row that has any, with its line's number."""
    text, _ = read_text(path)
    lines = (
        "" if line.lstrip('" ').lower().startswith(_NOT_DATA) else line.strip() for line in text.splitlines()
    )
    rows = csv.reader((line.translate(_TO_COMMAS) for line in lines), skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if cells := [cell for cell in row if cell.strip()]:
                yield rows.line_num, cells
    except csv.Error as error:
        raise Failure(f"{path}, line {rows.line_num}: this cannot be read as a table ({error}).") from error


def custom_list(answers: Sequence[str], guesses: Sequence[str] | None, language: str = ENGLISH) -> WordList:
    """These answers, with these further guesses or else with ours."""
    if guesses is None:
        ours = word_list(len(answers[0]), language).tiers
        tiers = {word: Tier.COMMON if tier is Tier.ANSWER else tier for word, tier in ours.items()}
    else:
        tiers = dict.fromkeys(guesses, Tier.RARE)
    return WordList(tiers | dict.fromkeys(answers, Tier.ANSWER))
