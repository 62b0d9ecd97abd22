"""A bar chart of how many guesses a player's games took."""

from collections.abc import Sequence

from guildle.render.i18n import _, number
from guildle.render.pictures import theme
from guildle.render.pictures.canvas import Canvas
from guildle.render.pictures.typefaces import font

_LABELS = "123456X"
_WIDTH = 720
_MARGIN = 32
_TOP = 96
_LEFT = 80
_BAR = 48
_PITCH = 60
_RADIUS = 8
_SHORTEST = 6
_TYPE = 32


def distribution_picture(wins: Sequence[int], lost: int, *, high_contrast: bool = False) -> bytes:
    """A PNG with a bar for each of the six ``wins`` (in one guess first), then X for ``lost``."""
    counts = [*wins, lost]
    won, failed = (theme.ORANGE, theme.BLUE) if high_contrast else (theme.GREEN, theme.RED)
    most = max(counts)
    # Counts have a column of their own, so that a long number never stretches a short bar.
    track = _WIDTH - _MARGIN - _LEFT - round(font(_TYPE).getlength(number(most))) - 20

    canvas = Canvas(_WIDTH, _TOP + _PITCH * (len(counts) - 1) + _BAR + _MARGIN)
    canvas.text(_MARGIN, 64, _("Guess distribution"), 36, theme.TEXT, "ls")
    for row, (label, count) in enumerate(zip(_LABELS, counts, strict=True)):
        top = _TOP + row * _PITCH
        middle = top + _BAR // 2
        canvas.text(_MARGIN + 12, middle, label, _TYPE, theme.MUTED, "mm")
        canvas.box(_LEFT, top, track, _BAR, _RADIUS, theme.CARD)
        if count:
            length = max(_SHORTEST, round(track * count / most))
            canvas.box(_LEFT, top, length, _BAR, min(_RADIUS, length // 2), failed if label == "X" else won)
        canvas.text(
            _WIDTH - _MARGIN, middle, number(count), _TYPE, theme.TEXT if count else theme.MUTED, "rm"
        )
    return canvas.png()
