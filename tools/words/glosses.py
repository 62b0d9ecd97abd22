"""Turning a WordNet gloss into one short, plain line."""

import re

LONGEST = 90
# Anything shorter that is left by a cut is too vague, such as "a small device".
SHORTEST_CUT = 32
PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;:'/%.-]*")

_ASIDE = re.compile(r"\s*\([^()]*\)")
_LATIN = re.compile(
    r" (of|in|belonging to|constituting) (the )?(\w+ )?(genus|genera|(sub)?family|order) [A-Z]\w+"
    r"(,? (and |or )?[A-Z]\w+)*( (and|or) (related|allied) genera)?"
)
# Words that open a part which a definition can do without, the safest first.
_TAILS = (
    re.compile(r"(:| --|,? (especially|usually|typically|often|such as|as in|as by|e\.g\.|including)) "),
    re.compile(r",? (having|used|consisting|characterized|with|which|that|but|so that|in order to|where) "),
)
_UNFINISHED = re.compile(
    r"\b(an?|the|and|or|but|of|to|in|on|by|for|from|with|as|at|into|through|is|are|be|that|which|who|so|such"
    r"|not|more|most|than|one|way|manner|having|\w+ly|\w+ed|\w+ing|often|sometimes)$"
)


def plain_line(gloss: str) -> str | None:
    """The gloss's first definition without asides or examples, or None if it cannot be made to fit."""
    text = gloss.partition('"')[0]
    while _ASIDE.search(text):
        text = _ASIDE.sub("", text)
    text = _LATIN.sub("", text.partition(";")[0]).replace("`", "'")
    text = " ".join(text.split()).removesuffix("e.g.").strip(" ,:")
    text = re.sub(r"^any of (various|several|numerous|many) ", "any of various ", text)
    line = text if len(text) <= LONGEST else _without_tail(text)
    return line if line and PLAIN.fullmatch(line) and "--" not in line else None


def _without_tail(text: str) -> str | None:
    for tail in _TAILS:
        for match in reversed(list(tail.finditer(text))):
            head = text[: match.start()]
            if SHORTEST_CUT <= len(head) <= LONGEST and not _UNFINISHED.search(head):
                return head
    return None
