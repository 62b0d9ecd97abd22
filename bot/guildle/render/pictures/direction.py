"""Putting right-to-left text in the order it is drawn, which Pillow needs libraqm for."""

import re

from bidi import get_base_level, get_display  # type: ignore[import-untyped]
from bidi.mirror import MIRRORED  # type: ignore[import-untyped]

# python-bidi reorders brackets without turning them round. Two variation selectors, which names have
# lost by now, travel with each bracket, and come back swapped if it was in a right-to-left run.
_TAG = "\ufe00\ufe01"


def is_right_to_left(text: str) -> bool:
    """The first letter decides."""
    return bool(text and get_base_level(text))


def visual_order(line: str, right_to_left: bool) -> str:
    """The characters of ``line`` from left to right, in a name that runs the given way."""
    tagged = "".join(char + _TAG if char in MIRRORED else char for char in line)
    ordered = get_display(tagged, base_dir="R" if right_to_left else "L")
    return re.sub(f"{_TAG[::-1]}(.)", lambda found: MIRRORED[found[1]], ordered).replace(_TAG, "")
