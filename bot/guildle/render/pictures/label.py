"""A name drawn into a box that it cannot leave."""

from itertools import groupby

from PIL import Image, ImageDraw

from guildle.render.pictures.direction import is_right_to_left, visual_order
from guildle.render.pictures.spelling import drawable
from guildle.render.pictures.typefaces import MAIN, face_for, font

HEIGHT = 64

_ONE_LINE_SIZE = 32  # at the least
_TWO_LINE_SIZE = 26
_LEADING = 30
# Some glyphs reach a little past their advance.
_INSET = 2


def label(name: str, width: int, largest: int = 40) -> Image.Image:
    """A mask ``HEIGHT`` tall. A long name shrinks, then takes two lines, then ends in an ellipsis."""
    text = drawable(name)
    size, lines = _fit(text, width - 2 * _INSET, largest)
    right_to_left = is_right_to_left(text)
    mask = Image.new("L", (width, HEIGHT))
    draw = ImageDraw.Draw(mask)
    baseline = (HEIGHT - _LEADING * (len(lines) - 1)) // 2 + size // 3
    for line in lines:
        x = (width - _length(line, size)) / 2
        for face, run in _runs(visual_order(line, right_to_left)):
            # The other fonts have no bold, so they are struck twice to survive shrinking.
            for nudge in (0,) if face == MAIN else (0, 1):
                draw.text((round(x) + nudge, baseline), run, 255, font(size, face), "ls")
            x += font(size, face).getlength(run)
        baseline += _LEADING
    return mask


def _fit(text: str, width: int, largest: int) -> tuple[int, list[str]]:
    for size in largest, _ONE_LINE_SIZE:
        if _length(text, size) <= width:
            return size, [text]
    size = _TWO_LINE_SIZE
    first = _start(text, width, size)
    if first == text:
        return size, [text]
    # Break between words, unless that loses the end of the name and leaves much of the line empty.
    cut = max(text.rfind(" ", 0, len(first) + 1), *(first.rfind(sign) + 1 for sign in "_-."))
    if cut > len(first) // 2 or (cut > 0 and _length(text[cut:].lstrip(), size) <= width):
        first = text[:cut]
    second = text[len(first) :].lstrip()
    if _length(second, size) > width:
        second = _start(second, width - _length("…", size), size).rstrip() + "…"
    return size, [first.rstrip(), second]


def _start(text: str, width: float, size: int) -> str:
    """As much of ``text`` as fits."""
    for index, char in enumerate(text):
        width -= _length(char, size)
        if width < 0:
            return text[:index]
    return text


def _length(text: str, size: int) -> float:
    return sum(font(size, face).getlength(run) for face, run in _runs(text))


def _runs(text: str) -> list[tuple[str, str]]:
    return [(face or MAIN, "".join(run)) for face, run in groupby(text, face_for)]
