"""Cutting a card's text into pieces that Discord's apps show whole."""

import re
from collections.abc import Iterator

ELEMENT_LIMIT = 199  # emojis and markdown elements in one text; the apps drop whatever follows

# Tiles, mentions and times; escapes; whatever may open or close a style; and any symbol or emoji.
_ELEMENT = re.compile(r"<[^<>\s]+>|\\.|\*\*|[*_~`|#\[\u20e3\xa9\xae\u203c-\u3299\U0001f000-\U0001faff]")


def displayable(markdown: str) -> list[str]:
    """One text for each paragraph, or more where it is crowded."""
    return [text for paragraph in markdown.split("\n\n") if paragraph for text in _pieces(paragraph)]


def _pieces(paragraph: str) -> Iterator[str]:
    piece, elements = "", 0
    for line in paragraph.splitlines(keepends=True):
        more = len(_ELEMENT.findall(line))
        if piece and elements + more > ELEMENT_LIMIT:
            yield piece.rstrip("\n")
            piece, elements = "", 0
        piece, elements = piece + line, elements + more
    yield piece
