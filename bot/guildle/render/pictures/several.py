"""Several boards above one keyboard, whose keys have a pip for each board."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from guildle.render.pictures import theme
from guildle.render.pictures.canvas import Canvas
from guildle.render.pictures.tiles import draw_tile
from guildle.render.tiles import WIDEST_ROW, Shade, Tile

_WIDTH, _PADDING = 900, 12
_TALLEST = 1.35  # times its width; a phone would shrink a taller picture
_LARGEST_TILE = 84
_GAP, _HEADING = 0.7, 0.85  # in tiles: between boards, and for a board's number
_LETTER = 52  # of a key, which has its pips below
_LARGEST_PIP, _SMALLEST_NUMBER = 34, 34
_PIPS = {Shade.OUT: Shade.GREY}  # solid, so that the others' places can be told


class Panel(NamedTuple):
    number: int
    rows: Sequence[Sequence[Tile]]
    keyboard: Sequence[Sequence[Tile]]  # as this board alone would colour it


class _Layout(NamedTuple):
    tile: int
    columns: int


def boards_png(panels: Sequence[Panel]) -> bytes:
    tile, columns = max(
        _layout(panels, columns) for columns in range(min(len(panels), 2), min(len(panels), 4) + 1)
    )
    length, step = len(panels[0].rows[0]), round(_tiles_down(panels) * tile)
    keys_top = _PADDING + ceil(len(panels) / columns) * step + _PADDING
    canvas = Canvas(_WIDTH, keys_top + _keyboard_height(panels, columns))
    across = round((length + _GAP) * tile)
    margin = (_WIDTH - columns * across + round(_GAP * tile)) // 2
    for place, panel in enumerate(panels):
        left, top = (
            margin + place % columns * across,
            _PADDING + place // columns * step + round(_HEADING * tile),
        )
        canvas.text(
            left + 4, top - 4, str(panel.number), max(_SMALLEST_NUMBER, round(0.68 * tile)), theme.MUTED, "ls"
        )
        for down, line in enumerate(panel.rows):
            for along, each in enumerate(line):
                canvas.paste(left + along * tile, top + down * tile, draw_tile(each, tile))
    _draw_keyboard(canvas, panels, columns, keys_top)
    return canvas.png()


def _layout(panels: Sequence[Panel], columns: int) -> _Layout:
    """The largest tiles that fit with the boards in so many columns."""
    across = columns * (len(panels[0].rows[0]) + _GAP) - _GAP
    down = ceil(len(panels) / columns) * _tiles_down(panels)
    room = _TALLEST * _WIDTH - _keyboard_height(panels, columns) - 2 * _PADDING
    return _Layout(int(min(_LARGEST_TILE, (_WIDTH - 2 * _PADDING) / across, room / down)), columns)


def _tiles_down(panels: Sequence[Panel]) -> float:
    return max(len(panel.rows) for panel in panels) + _HEADING + _GAP / 5


def _key_width(panels: Sequence[Panel]) -> int:
    return (_WIDTH - 2 * _PADDING) // max([WIDEST_ROW, *map(len, panels[0].keyboard)])


def _pip(panels: Sequence[Panel], columns: int) -> int:
    return min(_LARGEST_PIP, (_key_width(panels) - 10) // columns, 54 // ceil(len(panels) / columns))


def _key_height(panels: Sequence[Panel], columns: int) -> int:
    return _LETTER + ceil(len(panels) / columns) * _pip(panels, columns) + 10


def _keyboard_height(panels: Sequence[Panel], columns: int) -> int:
    return len(panels[0].keyboard) * _key_height(panels, columns) + _PADDING


def _draw_keyboard(canvas: Canvas, panels: Sequence[Panel], columns: int, top: int) -> None:
    """A key's pips lie as the boards do."""
    width, height, pip = _key_width(panels), _key_height(panels, columns), _pip(panels, columns)
    for down, lines in enumerate(zip(*(panel.keyboard for panel in panels), strict=True)):
        for along, keys in enumerate(zip(*lines, strict=True)):
            left, y = (_WIDTH - len(lines[0]) * width) // 2 + along * width, top + down * height
            shades = {key.shade for key in keys}
            if shades == {Shade.UNTRIED}:
                canvas.box(left + 2, y, width - 4, height - 5, 12, theme.UNTRIED)
                canvas.text(
                    left + width // 2, y + height // 2 - 3, keys[0].letter.upper(), 56, theme.BACKGROUND, "mm"
                )
                continue
            canvas.box(left + 2, y, width - 4, height - 5, 12, theme.CARD)
            ink = theme.GREY if shades == {Shade.OUT} else theme.TEXT
            canvas.text(left + width // 2, y + _LETTER // 2, keys[0].letter.upper(), 50, ink, "mm")
            for place, key in enumerate(keys if shades != {Shade.OUT} else ()):
                x = left + (width - columns * pip) // 2 + place % columns * pip
                canvas.paste(
                    x,
                    y + _LETTER + place // columns * pip,
                    draw_tile(Tile("", _PIPS.get(key.shade, key.shade)), pip),
                )
