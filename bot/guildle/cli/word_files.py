"""Other people's word lists, for the benchmark."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from guildle.game.errors import Failure, Refusal, quoted
from guildle.game.languages import ENGLISH, alphabet_of, language_named
from guildle.game.rules import MOST_BOARDS
from guildle.game.words import LENGTHS, Tier, WordList, fold, is_letters, word_list
from guildle.system.text_files import read_text

MOST_WORDS = 40_000  # our own longest list fits, and a benchmark still ends in minutes
_MOST_MEGABYTES = 5
_MOST_TITLE_ROWS = 5
_NOT_DATA = ("#", "sep=", "```")
_TOTALS = ("total", "totals", "totaal", "totale")
_ANSWERS_HEADING = re.compile(
    """(answer|solution|secret|respuesta|reponse|resposta)s?|solucion(es)?|solucao|antwoord(en)?|oplossing
    |antwort|losung(en|swort)?|risposta|soluzione""",
    re.VERBOSE,
)
_WORDS_HEADING = re.compile(
    """(word|palabra|mot|palavra|termo?|list[ae]?|lemma|title)s?|guess(es)?|wordle|wordlist|entry
    |woord(en)?|worte?|woe?rter|begriff|parol[ae]""",
    re.VERBOSE,
)
_TO_COMMAS = str.maketrans(";\t", ",,")

Row = tuple[int, list[str]]  # a line's number, and its cells


def read_words(path: Path, length: int | None = None, language: str = ENGLISH) -> list[str]:
    """One word a line, a table's column or a JSON array, all of one length. Case and repeats are ignored."""
    words: dict[str, None] = {}
    alphabet = alphabet_of(language)
    rows = _limited_rows(path, language, _words_without_header)
    for number, cells in rows:
        line = ", ".join(filter(None, cells))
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
    for number, cells in _limited_rows(path, language, _games_without_header):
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


def _words_without_header(path: Path, rows: list[Row], language: str) -> list[Row]:
    """A table loses its header and any title above it. Of a column that is named, only the words are kept."""
    for start, (_line, cells) in enumerate(rows[:_MOST_TITLE_ROWS], 1):
        place = _named_column(cells)
        if place is not None and (place or any(cells[1:])) and not any(map(_is_figure, cells)):
            return [
                (line, below[place:][:1] or [""]) if place else (line, below) for line, below in rows[start:]
            ]
        if len(cells[0]) == len(rows[-1][1][0]) and _is_accepted(cells[0], language):
            break
    rows = [(line, list(filter(None, cells))) for line, cells in rows]
    return rows[1:] if len(rows) > 1 and _starts_with_header(path, rows, language) else rows


def _games_without_header(path: Path, rows: list[Row], language: str) -> list[Row]:
    """Here a line of several words is a game, so only a heading on its own is dropped."""
    is_headed = len(rows) > 1 and _is_heading(" ".join(rows[0][1]))
    return rows[1:] if is_headed and _starts_with_header(path, rows, language) else rows


def _starts_with_header(path: Path, rows: list[Row], language: str) -> bool:
    (number, top), *body = rows
    word, next_word = (fold(cells[0], alphabet_of(language)) for cells in (top, body[0][1]))
    stands_out = _case_of(top[0]) not in {_case_of(cells[0]) for _line, cells in body}
    if len(top) > 1:  # in a language that we do not know, it is the row with no figures
        is_header = not any(map(_is_figure, top)) and any(map(_is_figure, body[0][1]))
        is_unclear = is_header and len(word) == len(next_word) and _is_accepted(word, language)
    elif len(word) != len(next_word) or not word.isalpha():
        is_header, is_unclear = _is_heading(word) or (stands_out and len(body) > 1), False
    elif _is_heading(word):
        is_header, is_unclear = True, not stands_out
    else:
        is_header, is_unclear = False, stands_out and not _is_accepted(word, language)
    if is_unclear:
        raise Refusal(
            f"{path}, line {number}: {quoted(top[0])} could be a header or a word. "
            "Put # before a header, or move a word further down."
        )
    return is_header


def _named_column(cells: list[str]) -> int | None:
    for heading in (_ANSWERS_HEADING, _WORDS_HEADING):
        for place, cell in enumerate(cells):
            if heading.fullmatch(fold(cell).strip(": ")):
                return place
    return None


def _is_heading(cell: str) -> bool:
    return _named_column([cell]) is not None


def _is_accepted(cell: str, language: str) -> bool:
    word = fold(cell, alphabet_of(language))
    return len(word) in language_named(language).lengths and word in word_list(len(word), language)


def _is_figure(cell: str) -> bool:
    return cell.lstrip("-+.#")[:1].isdigit()


def _case_of(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()


def _limited_rows(
    path: Path, language: str, table_body: Callable[[Path, list[Row], str], list[Row]]
) -> list[Row]:
    if path.stat().st_size > _MOST_MEGABYTES * 10**6:
        raise Failure(f"{path} is larger than {_MOST_MEGABYTES} MB, the most that a word list may be.")
    text, _ = read_text(path)
    is_json = text.lstrip().startswith(("[", "{"))
    rows = list(islice((_json_rows if is_json else _table_rows)(path, text), MOST_WORDS + 1))
    if len(rows) > MOST_WORDS:
        raise Failure(f"{path} has more than {MOST_WORDS:,} words, the most that a list may hold.")
    return rows if is_json else table_body(path, rows, language)


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    """Each entry counts as a line. An entry that is itself an array is a game's secrets."""
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Failure(f"{path} cannot be read as JSON ({error}).") from error
    if isinstance(entries, dict) and len(entries) == 1:
        [entries] = entries.values()
    if not isinstance(entries, list):
        raise Failure(f'{path} is JSON, but not one array of words such as ["crane", "slate"].')
    for number, entry in enumerate(entries, 1):
        cells = entry if entry and isinstance(entry, list) else [entry]
        if not isinstance(cells[0], str):
            raise Failure(f'{path}: entry {number} is not a word in quotes, as in ["crane", "slate"].')
        yield number, list(map(str, cells))


def _table_rows(path: Path, text: str) -> Iterator[Row]:
    lines = (
        "" if line.lstrip('" ').lower().startswith(_NOT_DATA) else line.strip() for line in text.splitlines()
    )
    rows = csv.reader((line.translate(_TO_COMMAS) for line in lines), skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if any(cells := [cell.strip() for cell in row]):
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
