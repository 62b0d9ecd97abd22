"""Putting right-to-left text in the order it is drawn, which Pillow needs libraqm for.

These are the implicit rules of the Unicode bidirectional algorithm, with simpler bracket pairing.
Names have lost their direction controls and loose marks by now, so the other rules never apply.
"""

import re
import unicodedata
from itertools import groupby

# One letter a class, so that the rules can be regular expressions. Any other class is neutral: "n".
_CLASSES = {"L": "L", "NSM": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ","}
_OPENERS = {")": "(", "]": "[", "}": "{"}
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


def is_right_to_left(text: str) -> bool:
    """The first letter decides."""
    return re.match("[^L]*[RA]", _classes(text)) is not None


def visual_order(line: str, right_to_left: bool) -> str:
    """The characters of ``line`` from left to right, in a name that runs the given way."""
    base = "R" if right_to_left else "L"
    levels = {"L": 2 if right_to_left else 0, "R": 1, "1": 2, "2": 2}
    kinds = _resolve_neutrals(line, _resolve_numbers(base + _classes(line))[1:], base)
    cells = [
        (levels[kind], char.translate(_MIRRORED) if kind == "R" else char)
        for kind, char in zip(kinds, line, strict=True)
    ]
    return "".join(char for _, char in _reversed_from(1, _reversed_from(2, cells)))


def _reversed_from(level: int, cells: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Rule L2: turn round every run at ``level`` or deeper."""
    runs = [(deep, list(run)) for deep, run in groupby(cells, lambda cell: cell[0] >= level)]
    return [cell for deep, run in runs for cell in (run[::-1] if deep else run)]


def _classes(text: str) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(char), "n") for char in text)


def _resolve_numbers(kinds: str) -> str:
    """Rules W2 to W7: numbers take in their punctuation, and follow the letter before them."""
    kinds = re.sub("A[^LR]*", lambda run: run[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub("(?<=1)[+,](?=1)", "1", kinds)
    kinds = re.sub("(?<=2),(?=2)", "2", kinds)
    kinds = re.sub("%*1[1%]*", lambda run: "1" * len(run[0]), kinds)
    kinds = re.sub("[+%,]", "n", kinds)
    return re.sub("L[^R]*", lambda run: run[0].replace("1", "L"), kinds)


def _resolve_neutrals(line: str, kinds: str, base: str) -> list[str]:
    """Rules N0 to N2: spaces and signs go with their neighbours if those agree, else with the name."""
    sides = base + re.sub("[12]", "R", kinds) + base
    sides = re.sub("(?<=L)n+(?=L)|(?<=R)n+(?=R)", lambda run: run.string[run.end()] * len(run[0]), sides)
    resolved = [
        side if kind == "n" else kind
        for kind, side in zip(kinds, sides[1:-1].replace("n", base), strict=True)
    ]
    opened: list[int] = []
    for index, char in enumerate(line):
        if char in _OPENERS.values():
            opened.append(index)
        elif opened and line[opened[-1]] == _OPENERS.get(char):
            resolved[index] = resolved[opened.pop()]
    return resolved
