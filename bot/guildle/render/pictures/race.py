"""The race for a week or a month: how far each player was behind the best of those drawn, each day.

Their totals would make lines too nearly parallel to tell apart.
"""

from collections.abc import Sequence
from typing import NamedTuple

from guildle.render.i18n import _, number
from guildle.render.pictures import label, theme
from guildle.render.pictures.canvas import Canvas

_WIDTH, _HEIGHT = 720, 560
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 480, 116, 476  # of the chart, with the names to its right
_NAME_WIDTH = 200
_NAME_PITCH = 58
_COLOURS = theme.YELLOW, theme.BLUE, theme.GREEN, theme.ORANGE, theme.VIOLET, theme.TEXT


class Runner(NamedTuple):
    name: str
    totals: Sequence[int]  # after each day


def race_picture(runners: Sequence[Runner], first_day: str, last_day: str) -> bytes:
    """A PNG of two to six runners, the leader first, over at least two days."""
    leading = [max(totals) for totals in zip(*(runner.totals for runner in runners), strict=True)]
    gaps = [[lead - total for lead, total in zip(leading, each.totals, strict=True)] for each in runners]
    widest = max(2, *map(max, gaps))

    def at(day: int, gap: int) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * day / (len(leading) - 1), _TOP + (_BOTTOM - _TOP) * gap / widest

    canvas = Canvas(_WIDTH, _HEIGHT)
    canvas.text(32, 60, _("Points behind the best of these"), 36, theme.TEXT, "ls")
    canvas.text(_LEFT, _HEIGHT - 28, first_day, 28, theme.MUTED, "ls")
    canvas.text(_RIGHT, _HEIGHT - 28, last_day, 28, theme.MUTED, "rs")
    for gap in 0, widest // 2, widest:
        y = round(at(0, gap)[1])
        canvas.box(_LEFT, y - 1, _RIGHT - _LEFT, 2, 0, theme.EMPTY)
        canvas.text(_LEFT - 18, y, number(gap), 28, theme.MUTED, "rm")
    heights = _spread([at(0, each[-1])[1] for each in gaps])
    # The leader is drawn last, so that their line is on top.
    for runner, behind, height, colour in reversed(list(zip(runners, gaps, heights, _COLOURS, strict=False))):
        canvas.line([at(*each) for each in enumerate(behind)], 6, colour)
        canvas.line([at(len(behind) - 1, behind[-1]), (_RIGHT + 28, height)], 1, theme.MUTED)
        name = label.label(runner.name, _NAME_WIDTH, largest=32)
        margin = (name.getbbox() or (0,))[0]  # a label is centred
        canvas.stamp(_RIGHT + 36 - margin, round(height) - label.HEIGHT // 2, name, colour)
    return canvas.png()


def _spread(heights: Sequence[float]) -> list[float]:
    """Each name as near the end of its line as it can be without covering another."""
    spread: list[float] = []
    for index, height in enumerate(heights):
        lowest = _BOTTOM - (len(heights) - 1 - index) * _NAME_PITCH
        spread.append(max(min(height, lowest), spread[-1] + _NAME_PITCH if spread else _TOP))
    return spread
