"""Everyone's grid, without letters, side by side."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from guildle.game.marking import Mark
from guildle.render.pictures import label, theme
from guildle.render.pictures.canvas import Canvas
from guildle.render.pictures.tiles import draw_tile
from guildle.render.pictures.typefaces import font
from guildle.render.tiles import SHADES, Shade, Tile

_MIN_COLUMNS = 3  # the picture is at least this wide, as Discord would stretch a narrower one
_ROWS = 6
_LETTERS = 5
_TILE = 36
_PITCH = 41
_PADDING = 14
_GAP = 12
_INNER = _PITCH * (_LETTERS - 1) + _TILE
_NAME_TOP = 48
_GRID_TOP = _NAME_TOP + label.HEIGHT + 4
_CARD_WIDTH = _INNER + 2 * _PADDING
_CARD_HEIGHT = _GRID_TOP + _PITCH * (_ROWS - 1) + _TILE + _PADDING
_MARGIN = (_PITCH - _TILE) // 2  # the clear edge that a tile's image has


class Entry(NamedTuple):
    place: int
    name: str
    score: str
    rows: tuple[tuple[Mark, ...], ...]


def grids_picture(entries: Sequence[Entry]) -> bytes:
    """A PNG with a card for each entry, in reading order."""
    columns = _columns(len(entries))
    across, down = _CARD_WIDTH + _GAP, _CARD_HEIGHT + _GAP
    indent = max(0, _MIN_COLUMNS - columns) * across // 2
    canvas = Canvas(_GAP + columns * across + 2 * indent, _GAP + ceil(len(entries) / columns) * down)
    for index, entry in enumerate(entries):
        row, column = divmod(index, columns)
        _card(canvas, indent + _GAP + column * across, _GAP + row * down, entry)
    return canvas.png()


def _columns(count: int) -> int:
    """Few columns keep names readable on a phone, but Discord shrinks a tall picture too."""
    return count if count <= 4 else ceil(sqrt(count))


def _card(canvas: Canvas, left: int, top: int, entry: Entry) -> None:
    canvas.box(left, top, _CARD_WIDTH, _CARD_HEIGHT, 14, theme.CARD)
    left += _PADDING
    place = f"#{entry.place}"
    size = 32
    while size > 12 and font(size).getlength(f"{place} {entry.score}") > _INNER:
        size -= 2
    leads = entry.place == 1 and (Mark.GREEN,) * _LETTERS in entry.rows
    canvas.text(left, top + 39, place, size, theme.YELLOW if leads else theme.MUTED, "ls")
    canvas.text(left + _INNER, top + 39, entry.score, size, theme.TEXT, "rs")
    canvas.stamp(
        left - _PADDING // 2, top + _NAME_TOP, label.label(entry.name, _INNER + _PADDING), theme.TEXT
    )
    for row in range(_ROWS):
        for column in range(_LETTERS):
            shade = SHADES[entry.rows[row][column]] if row < len(entry.rows) else Shade.EMPTY
            corner = left + column * _PITCH - _MARGIN, top + _GRID_TOP + row * _PITCH - _MARGIN
            canvas.paste(*corner, draw_tile(Tile("", shade), _PITCH))
