"""Turning a WordNet gloss into one short, plain line."""

import re

LONGEST = 90
# Anything shorter that is left by a cut is too vague, such as "a small device".
SHORTEST_CUT = 32
PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;:'/%.-]*")

_ASIDE = re.compile(r"\s*\([^()]*\)")
# A gloss may open with a remark on use, such as "used of hair".
_REMARK = re.compile(r"(especially|used (especially )?of|primarily|usually followed) ")
_LATIN = re.compile(
    r" (of|in|belonging to|constituting) (the )?(\w+ )?(genus|genera|(sub)?family|order) [A-Z]\w+"
    r"(,? (and |or )?[A-Z]\w+)*( (and|or) (related|allied) genera)?"
)
# What led up to a Latin name or an aside that is now gone.
_LEFT_OVER = re.compile(r"(,? (and|or|especially|usually|the|an))+$")
# Words that open a part which a definition can do without, the safest first.
_TAILS = (
    re.compile(r"(:| --|,? (especially|usually|typically|often|such as|as in|as by|e\.g\.|including)) "),
    re.compile(r",? (having|used|consisting|characterized|with|which|that|but|so that|in order to|where) "),
    re.compile(r",? (and (usually|often|used|having|is|then)|found|native to|cultivated|noted for|whose) "),
)
_UNFINISHED = re.compile(
    r"\b(an?|the|and|or|but|of|to|in|on|by|for|from|with|as|at|into|through|is|are|be|that|which|who|so|such"
    r"|not|more|most|than|one|way|manner|having|\w+ly|\w+ed|\w+ing|often|sometimes|to \w+"
    r"|eaten|spread|made|found|worn|known|accordance|contact|together|continuous|native)$"
)


def plain_line(gloss: str) -> str | None:
    """The gloss's first definition without asides or examples, or None if it cannot be made to fit."""
    text = gloss.partition('"')[0]
    while _ASIDE.search(text):
        text = _ASIDE.sub("", text)
    text = _LATIN.sub("", _first_definition(text)).replace("`", "'")
    text = " ".join(text.split()).removesuffix("e.g.").strip(" ,:")
    text = _LEFT_OVER.sub("", text)
    text = re.sub(r"^any of (various|several|numerous|many) ", "any of various ", text)
    text = text.replace("informal terms for", "an informal word for")
    line = text if len(text) <= LONGEST else _without_tail(text)
    if not line or "--" in line or line.endswith("relating to"):
        return None
    return line if PLAIN.fullmatch(line) else None


def _first_definition(text: str) -> str:
    parts = (part.strip() for part in text.split(";"))
    return next((part for part in parts if not _REMARK.match(part)), "")


def _without_tail(text: str) -> str | None:
    for tail in _TAILS:
        for match in reversed(list(tail.finditer(text))):
            head = text[: match.start()]
            if SHORTEST_CUT <= len(head) <= LONGEST and not _UNFINISHED.search(head):
                return head
    return None
