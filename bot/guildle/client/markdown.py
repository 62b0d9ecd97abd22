"""Cutting a card's text into pieces that Discord's apps show whole."""

import re
from collections.abc import Iterator

ELEMENT_LIMIT = 199  # emojis and markdown elements in one text; the apps drop whatever follows

# Commands, tiles, mentions and times; escapes; whatever may open or close a style; and any symbol.
_ELEMENT = re.compile(
    r"</[\w -]+:\d+>|<[!-;=?-~]+>|"
    r"\\.|\*\*|[*_~`|#\[\u20e3\xa9\xae\u203c-\u3299\U0001f000-\U0001faff]"
)


def displayable(markdown: str) -> list[str]:
    """One text, or several where it is crowded. Blank lines get a filler, or some apps drop them."""
    return [piece.strip("\n").replace("\n\n", "\n\u200b\n") for piece in _pieces(markdown)]


def _pieces(markdown: str) -> Iterator[str]:
    piece, elements = "", 0
    if len(markdown) > ELEMENT_LIMIT and len(_ELEMENT.findall(markdown)) > ELEMENT_LIMIT:
        for line in _lines(markdown):
            more = len(_ELEMENT.findall(line))
            if piece and elements + more > ELEMENT_LIMIT:
                yield piece
                piece, elements = "", 0
            piece, elements = piece + line, elements + more
    yield piece or markdown


def _lines(markdown: str) -> Iterator[str]:
    """A line that is too crowded by itself is a list of names, and can break after any of them."""
    for line in markdown.splitlines(keepends=True):
        yield from re.split(r"(?<=, )", line) if len(_ELEMENT.findall(line)) > ELEMENT_LIMIT else [line]
