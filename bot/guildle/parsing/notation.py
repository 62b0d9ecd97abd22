"""Clues as people write them. Words and rows of colours are found separately, and paired in order."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise, product

from guildle.game.clues import Clue
from guildle.game.errors import ClueRefusal, Refusal, quoted
from guildle.game.languages import ENGLISH, alphabet_of, every_letter
from guildle.game.marking import Mark
from guildle.game.words import DAILY_LENGTH, LENGTHS, fold, is_letters
from guildle.parsing.clue_prose import rewritten, without_counts
from guildle.parsing.clue_tokens import (
    COLOUR_NAMES,
    COLOURS,
    SIGNS,
    Kind,
    Token,
    is_share,
    tokenise,
)

_LINKS = {"and", "is", "was", "got", "then", "gave"}  # chat, unless as long as the guesses
_LABELS = {"my", "game", "words", "guesses", "colours", "colors", "clues", "result", "results"}
_LABELS |= {"guessed", "tried", "played", "typed", "entered"}
_ONE_BY_ONE = re.compile(r"[^._-](?:[._-][^._-]){3,}")  # b-y-g-b-b

Item = Token | str  # a word, or a row of colours


def parse_clues(text: str, language: str = ENGLISH) -> tuple[Clue, ...]:
    """Read rows of word and colours, or refuse by naming the row that cannot be read."""
    try:
        return _read(text, language)
    except Refusal:
        bare = without_counts(fold(text, alphabet_of(language)))
        if (retold := rewritten(bare)) != bare and any(map(str.isalpha, text)):
            return _read(retold, language)
        with suppress(Refusal):  # if this fails too, the digits may have been meant as colours
            if clues := _read(bare, language):
                return clues
        raise


def _read(text: str, language: str) -> tuple[Clue, ...]:
    tokens = _with_whole_rows(tokenise(text, alphabet_of(language)))
    if not tokens and re.search(r"[^\s:=,;`]", fold(text)):
        if is_share(text):
            raise ClueRefusal(
                "I need the words that you guessed as well as their colours. Add them, in order."
            )
        raise ClueRefusal("Row {row} ({typed}) needs both a word and its colours.", row=1, typed=quoted(text))
    try:
        return _pair(_items(list(_with_lookalike_words(tokens))))
    except Refusal:
        # In "grey green green grey grey crane", the first grey was no guess after all.
        with suppress(Refusal):
            return _pair(_items(tokens))
        # Nor is the first word of "Words: crane, slate".
        unlabelled = [token for token in tokens if token.text not in _LABELS]
        with suppress(Refusal):
            if clues := _pair(_items(list(_with_lookalike_words(unlabelled)))):
                return clues
        raise


def colourings_by_word(text: str, language: str) -> list[list[Clue]]:
    """Each word with every row of colours that follows it. It is empty unless the first word has several."""
    tokens = tokenise(text, alphabet_of(language))
    items = _items([token._replace(kind=Kind.TEXT) if token.kind is Kind.NAME else token for token in tokens])
    if [type(item) for item in items[:3]] != [Token, str, str]:
        return []
    words: list[Token] = []
    rows: list[list[Clue]] = []
    for item in items:
        if isinstance(item, Token):
            words.append(item)
            rows.append([])
        elif fault := _fault(len(words), words[-1], item, words[0]):
            raise fault
        else:
            rows[-1].append(Clue(words[-1].text, tuple(COLOURS[char] for char in item)))
    return rows


def pack_clues(clues: Sequence[Clue]) -> str:
    """Short enough for a button's id: each word, then its colours as one number."""
    return "".join(f"{clue.word}{_colourings(len(clue.word)).index(clue.marks)}" for clue in clues)


def unpack_clues(packed: str) -> tuple[Clue, ...]:
    rows = re.findall(r"(\D+)(\d+)", packed)
    return tuple(Clue(word, _colourings(len(word))[int(number)]) for word, number in rows)


def _colourings(length: int) -> list[tuple[Mark, ...]]:
    return list(product(Mark, repeat=length))


def _with_whole_rows(tokens: list[Token]) -> list[Token]:
    """With "all grey" as a row of the guesses' length."""
    chat = _LINKS | _LABELS
    sizes = (len(token.text) for token in tokens if token.kind is Kind.TEXT and token.text not in chat)
    length = next((size for size in sizes if size in LENGTHS), DAILY_LENGTH)
    read: list[Token] = []
    for token in tokens:
        if read and read[-1].text == "all" and (colour := COLOUR_NAMES.get(token.text.removesuffix("s"))):
            read[-1] = Token(Kind.MARKS, colour * length, token.typed)
        else:
            read.append(token)
    return read


def _with_lookalike_words(tokens: list[Token]) -> Iterator[Token]:
    """GREEN is a guess where a guess is due, and a colour where colours are."""
    length = owed = 0
    previous = None
    for place, token in enumerate(tokens):
        size = len(token.text)
        if token.kind is not Kind.TEXT and token.text.isalpha() and size in LENGTHS:
            is_word = owed <= 0
            if token.kind is Kind.NAME and size == length:
                listed = [t.kind is Kind.NAME or len(t.text) == 1 for t in tokens[place + 1 : place + 4]]
                is_word |= previous is not Kind.NAME and listed != [True] * 3
            token = token._replace(kind=Kind.TEXT) if is_word else token
        if token.kind is Kind.NAME:
            owed -= 1
        elif token.kind is Kind.MARKS:
            owed -= size if size in LENGTHS else sum(char not in SIGNS for char in token.text)
        elif token.text not in _LINKS or size == (length or LENGTHS[0]):
            length, owed = length or size, owed + size
        previous = token.kind if token.text.strip(SIGNS) else previous
        yield token


def _items(tokens: list[Token]) -> list[Item]:
    words = [token.text for token in tokens if token.kind is Kind.TEXT]
    sizes = [len(word) for word in sorted(words, key=_LINKS.__contains__) if len(word) in LENGTHS]
    length = sizes[0] if sizes else DAILY_LENGTH
    kept = (token for token in tokens if token.text not in _LINKS or len(token.text) == length)
    items: list[Item] = []
    for are_words, run in groupby(kept, lambda token: token.kind is Kind.TEXT):
        alike = list(run)
        items += alike if are_words else _rows(_pieces(alike, length), length)
    return items


def _pieces(run: list[Token], length: int) -> list[str]:
    """The colours between two words, less the signs that are only punctuation."""
    pieces = [COLOUR_NAMES.get(token.text) or _unpunctuated(token, length) for token in run]
    if any(map(_spells_grey, pieces)):
        pieces = [piece if len(piece) == length else piece.strip(SIGNS) for piece in pieces]
    # A lone sign is grey only among other lone colours, and where nothing else stands for grey.
    if any(len(piece.rstrip(".")) > 2 or _spells_grey(piece) for piece in pieces) or len(pieces) < length - 1:
        return [piece for piece in pieces if piece.strip(SIGNS) or len(piece) >= length - 1]
    if sum(map(len, pieces)) == length + 1:
        if pieces[-1].endswith("."):
            return [*pieces[:-1], pieces[-1][:-1]]
        if pieces[0] == "-":
            return pieces[1:]
        if pieces[-1] == "-":  # the next row's bullet
            return pieces[:-1]
    return pieces


def _unpunctuated(token: Token, length: int) -> str:
    marks, bare = token.text, token.text.strip(SIGNS)
    if len(marks) == length and not (token.joined_left or token.joined_right):
        return marks
    if len(bare) > length and _ONE_BY_ONE.fullmatch(bare):
        return bare[::2]
    if token.joined_left and len(bare) == 1 and len(marks) < LENGTHS[0]:
        return bare
    if _spells_grey(bare) or (len(bare) == length and len(marks) - length <= 2 and bare.isalpha()):
        return bare
    # One sign, just after the word, is a separator: crane-gygg lacks a colour.
    if token.joined_left and marks[0] in SIGNS and (len(marks) > length or marks[1:].isalpha()):
        marks = marks[1:]
    if len(marks) == length + 1 and (marks[-1] == "." or (token.joined_right and marks[-1] in SIGNS)):
        marks = marks[:-1]
    return marks


def _spells_grey(marks: str) -> bool:
    return any(COLOURS[char] is Mark.GREY and char not in SIGNS for char in marks)


def _rows(pieces: list[str], length: int) -> list[str]:
    """A row of the wrong length is kept as it is, so that it can be refused as itself."""
    rows: list[str] = []
    row = ""
    for piece in pieces:
        if row and len(row) + len(piece) > length:
            rows.append(row)
            row = ""
        row += piece
        if len(row) % length == 0:
            rows += (row[start : start + length] for start in range(0, len(row), length))
            row = ""
    if rows and len(row) < LENGTHS[0] - 1:
        rows[-1] += row
    elif row:
        rows.append(row)
    return rows


def _pair(items: list[Item]) -> tuple[Clue, ...]:
    words = [item for item in items if isinstance(item, Token)]
    rows = [item for item in items if isinstance(item, str)]
    if rows and not words:
        raise ClueRefusal("I need the words that you guessed as well as their colours. Add them, in order.")
    if len(words) != len(rows) or not all(word.text.isalnum() for word in words):
        raise _unpaired(items, words, rows)
    clues = []
    for number, (word, colours) in enumerate(zip(words, rows, strict=True), 1):
        if fault := _fault(number, word, colours, words[0]):
            raise fault
        clues.append(Clue(word.text, tuple(COLOURS[char] for char in colours)))
    return tuple(clues)


def _fault(number: int, word: Token, colours: str | None, first: Token) -> Refusal | None:
    if not is_letters(word.text, every_letter()) or len(word.text) not in LENGTHS:
        return ClueRefusal(
            "Row {row}: {typed} is not a word of 4 to 7 letters.", row=number, typed=quoted(word.text)
        )
    if len(word.text) != len(first.text):
        return ClueRefusal(
            "Row {row} has {length} letters, but row 1 has {first}.",
            row=number,
            length=len(word.text),
            first=len(first.text),
        )
    if colours is not None and len(colours) != len(word.text):
        return ClueRefusal(
            "Row {row}: {word} has {letters} letters but {n} colour.",
            "Row {row}: {word} has {letters} letters but {n} colours.",
            n=len(colours),
            row=number,
            word=word.text.upper(),
            letters=len(word.text),
        )
    return None


def _unpaired(items: list[Item], words: list[Token], rows: list[str]) -> Refusal:
    """The first thing that is wrong, which is often a slip that made colours look like a word."""
    for number, word in enumerate(words, 1):
        if number > 1 and _is_mistyped_colours(word.text):
            sign = next(char for char in word.text if char not in COLOURS)
            typed = word.text if words[number - 2].typed == word.typed else word.typed
            return ClueRefusal(
                "Row {row}: {sign} in {typed} is not a colour.",
                row=number - 1,
                sign=quoted(sign),
                typed=quoted(typed),
            )
        if fault := _fault(number, word, None, words[0]):
            return fault
    number = min(len(words), len(rows)) + 1
    doubled = [at for at, (one, other) in enumerate(pairwise(items)) if type(one) is type(other)]
    if len(doubled) == 1 and len(words) > len(rows) and isinstance(items[doubled[0]], Token):
        # Row by row, the word that lacks colours is the one that another word follows.
        number = doubled[0] // 2 + 1
    typed = words[number - 1].text if len(words) > len(rows) else rows[number - 1]
    return ClueRefusal(
        "Row {row} ({typed}) needs both a word and its colours.", row=number, typed=quoted(typed)
    )


def _is_mistyped_colours(text: str) -> bool:
    others = [char for char in text if char not in COLOURS]
    if len(text) in LENGTHS and text.isalpha() and set(others) & set("aeiu"):  # BUGGY is a word
        return False
    return bool(others) and (
        len(text) == 1
        or len(set(others)) == 1
        or not any(map(str.isalpha, others))
        or len(others) <= len(text) / 2
    )
