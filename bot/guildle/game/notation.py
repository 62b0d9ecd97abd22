"""Clues as people write them: ``crane:bygbb``, or a word and its emoji squares."""

import re
from collections.abc import Sequence

from guildle.game.clues import Clue
from guildle.game.errors import Reason, Refusal
from guildle.game.marking import Mark
from guildle.game.words import LENGTHS, fold, is_letters

SQUARES = {
    **dict.fromkeys("🟩🟧", Mark.GREEN),
    **dict.fromkeys("🟨🟦", Mark.YELLOW),
    **dict.fromkeys("⬛⬜◼◻◾◽▪▫", Mark.GREY),
}
_COLOURS = SQUARES | {"g": Mark.GREEN, "y": Mark.YELLOW} | dict.fromkeys("bx.-_", Mark.GREY)
_SHORTCODES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black_large": "⬛",
    "white_large": "⬜",
}
_SHORTCODE = re.compile(f":(?:large_)?({'|'.join(_SHORTCODES)})_square:")
_SQUARE = f"[{''.join(SQUARES)}]"
_TOKEN = re.compile(rf"{_SQUARE}(?: ?{_SQUARE})*|[^\s:=,;`{''.join(SQUARES)}]+")


def expand_shortcodes(text: str) -> str:
    """Turn ``:green_square:`` and its kin into the squares themselves."""
    return _SHORTCODE.sub(lambda match: _SHORTCODES[match[1]], text)


def parse_clues(text: str) -> tuple[Clue, ...]:
    """Read rows of word and colours, or refuse by naming the row that cannot be read."""
    # Phones turn two typed hyphens into a dash.
    tidy = expand_shortcodes(fold(text)).replace("—", "--").replace("–", "-")
    tokens = [token.replace(" ", "") for token in _TOKEN.findall(tidy)]
    clues: list[Clue] = []
    for number, start in enumerate(range(0, len(tokens), 2), 1):
        clue = _parse_row(number, tokens[start : start + 2])
        if clues and len(clue.word) != len(clues[0].word):
            raise Refusal(Reason.ROW_LENGTH, row=number, length=len(clue.word), first=len(clues[0].word))
        clues.append(clue)
    return tuple(clues)


def pack_clues(clues: Sequence[Clue]) -> str:
    """Short enough for a button's id: ``crane01200``."""
    return "".join(clue.word + "".join(str(colour + 1) for colour in clue.marks) for clue in clues)


def unpack_clues(packed: str) -> tuple[Clue, ...]:
    rows = re.findall(r"([a-z]+)([012]+)", packed)
    return tuple(Clue(word, tuple(Mark(int(digit) - 1) for digit in digits)) for word, digits in rows)


def _parse_row(number: int, tokens: list[str]) -> Clue:
    if len(tokens) < 2:
        raise Refusal(Reason.ROW_INCOMPLETE, row=number, typed=tokens[0])
    # A board puts the squares before the word.
    word, colours = tokens[::-1] if tokens[0][0] in SQUARES else tokens
    if not is_letters(word) or len(word) not in LENGTHS:
        raise Refusal(Reason.ROW_NOT_A_WORD, row=number, typed=word)
    if unknown := [char for char in colours if char not in _COLOURS]:
        raise Refusal(Reason.ROW_NOT_A_COLOUR, row=number, sign=unknown[0], typed=colours)
    if len(colours) != len(word):
        raise Refusal(Reason.ROW_COLOUR_COUNT, row=number, word=word, colours=len(colours))
    return Clue(word, tuple(_COLOURS[char] for char in colours))
