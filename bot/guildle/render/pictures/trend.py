"""A player's skill over time: a dot for each game, and a line for how it is going."""

from collections.abc import Sequence
from io import BytesIO
from statistics import fmean

from PIL import Image

from guildle.render.i18n import _
from guildle.render.pictures import theme
from guildle.render.pictures.canvas import Canvas

_HEIGHT = 380
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, 44, 92, 64
_SMOOTHING = 7  # games
_DOT = 12


def with_skill_trend(picture: bytes, skills: Sequence[int], first_day: str, last_day: str) -> bytes:
    """The picture, with the chart of at least two games below it."""
    above = Image.open(BytesIO(picture)).convert("RGBA")
    canvas = Canvas(above.width, above.height + _HEIGHT)
    canvas.paste(0, 0, above)
    right, top, bottom = above.width - _RIGHT, above.height + _TOP, above.height + _HEIGHT - _BOTTOM
    floor = min(50, min(skills) // 25 * 25)

    def at(game: int, skill: float) -> tuple[int, int]:
        x = _LEFT + (right - _LEFT) * game / (len(skills) - 1)
        return round(x), round(top + (bottom - top) * (99 - skill) / (99 - floor))

    canvas.text(32, top - 40, _("Skill over time"), 36, theme.TEXT, "ls")
    canvas.text(right, top - 40, _("average of {n} games", n=_SMOOTHING), 28, theme.BLUE, "rs")
    for level in (*range(floor, 99, 25), 99):
        y = at(0, level)[1]
        canvas.box(_LEFT, y - 1, right - _LEFT, 2, 0, theme.EMPTY)
        canvas.text(_LEFT - 22, y, str(level), 28, theme.MUTED, "rm")
    for game, skill in enumerate(skills):
        x, y = at(game, skill)
        canvas.box(x - _DOT // 2, y - _DOT // 2, _DOT, _DOT, _DOT // 2, theme.MUTED)
    trend = [at(game, fmean(skills[max(0, game + 1 - _SMOOTHING) : game + 1])) for game in range(len(skills))]
    canvas.line(trend, 6, theme.BLUE)
    canvas.text(_LEFT, bottom + 44, first_day, 28, theme.MUTED, "ls")
    canvas.text(right, bottom + 44, last_day, 28, theme.MUTED, "rs")
    return canvas.png()
