"""A player's skill over time: a dot for each game, and a line for how it is going."""

from collections.abc import Sequence
from io import BytesIO
from statistics import fmean

from PIL import Image, ImageDraw

from guildle.render.i18n import _
from guildle.render.pictures import theme
from guildle.render.pictures.canvas import png_of
from guildle.render.pictures.typefaces import font

_HEIGHT = 380
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, 44, 92, 64
_SMOOTHING = 7  # games
_SCALE = 3  # Pillow does not anti-alias shapes, so the chart is drawn large and shrunk


def with_skill_trend(picture: bytes, skills: Sequence[int], first_day: str, last_day: str) -> bytes:
    """The picture, with the chart of at least two games below it."""
    above = Image.open(BytesIO(picture))
    whole = Image.new("RGB", (above.width, above.height + _HEIGHT))
    whole.paste(above)
    whole.paste(_chart(above.width, skills, first_day, last_day), (0, above.height))
    return png_of(whole)


def _chart(width: int, skills: Sequence[int], first_day: str, last_day: str) -> Image.Image:
    chart = Image.new("RGB", (width * _SCALE, _HEIGHT * _SCALE), theme.BACKGROUND)
    draw, floor = ImageDraw.Draw(chart), min(50, min(skills) // 25 * 25)

    def at(game: float, skill: float) -> tuple[float, float]:
        x = _LEFT + (width - _LEFT - _RIGHT) * game / (len(skills) - 1)
        y = _TOP + (_HEIGHT - _TOP - _BOTTOM) * (99 - skill) / (99 - floor)
        return x * _SCALE, y * _SCALE

    def write(x: float, y: float, text: str, size: int, colour: theme.Colour, anchor: str) -> None:
        draw.text((x, y), text, colour, font(size * _SCALE), anchor)

    write(32 * _SCALE, 52 * _SCALE, _("Skill over time"), 36, theme.TEXT, "ls")
    write(
        (width - _RIGHT) * _SCALE, 52 * _SCALE, _("average of {n} games", n=_SMOOTHING), 28, theme.BLUE, "rs"
    )
    for level in (*range(floor, 99, 25), 99):
        draw.line([at(0, level), at(len(skills) - 1, level)], theme.EMPTY, 2 * _SCALE)
        write((_LEFT - 22) * _SCALE, at(0, level)[1], str(level), 28, theme.MUTED, "rm")
    for game, skill in enumerate(skills):
        draw.circle(at(game, skill), 6 * _SCALE, theme.MUTED)
    trend = [at(game, fmean(skills[max(0, game + 1 - _SMOOTHING) : game + 1])) for game in range(len(skills))]
    draw.line(trend, theme.BLUE, 6 * _SCALE, "curve")
    write(_LEFT * _SCALE, (_HEIGHT - 20) * _SCALE, first_day, 28, theme.MUTED, "ls")
    write((width - _RIGHT) * _SCALE, (_HEIGHT - 20) * _SCALE, last_day, 28, theme.MUTED, "rs")
    return chart.reduce(_SCALE)
