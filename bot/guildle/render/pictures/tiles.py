"""The letter tiles: one at a time for emojis, or a whole board as a picture."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from guildle.render.pictures import theme
from guildle.render.pictures.canvas import Canvas, png_of, rounded
from guildle.render.pictures.theme import Colour
from guildle.render.pictures.typefaces import CAPITALS, font
from guildle.render.tiles import WIDEST_ROW, Shade, Tile

_REVISION = 1  # raise it when a tile changes through the code below, rather than through a value
_SIZE = 128
_FONT_SIZE = 100
_CAPITAL_HEIGHT = 73
_WIDEST_LETTER = 82
_TALLEST_LETTER = 88
_OUTLINE = 6

_BOARD_PITCH = 96
_KEY_PITCH = 84
_PADDING = 16
_ABOVE_KEYS = 12

_WHITE: Colour = (255, 255, 255)
_BLACK: Colour = (22, 23, 27)
_FAINT: Colour = (128, 132, 142)  # as visible on a dark theme as on a light one


class _Style(NamedTuple):
    fill: Colour
    ink: Colour
    side: int
    radius: int
    opacity: int = 255


# The right place is a sharp square with a white letter; the wrong place is round and light, with a black one.
_STYLES = {
    Shade.GREEN: _Style(theme.GREEN, _WHITE, 118, 8),
    Shade.ORANGE: _Style((230, 98, 24), _WHITE, 118, 8),
    Shade.YELLOW: _Style(theme.YELLOW, _BLACK, 122, 61),
    Shade.BLUE: _Style((140, 198, 252), _BLACK, 122, 61),
    Shade.GREY: _Style(theme.GREY, _WHITE, 114, 22),
    Shade.UNTRIED: _Style(theme.UNTRIED, _BLACK, 114, 22),
    Shade.OUT: _Style(_FAINT, _FAINT, 114, 22, opacity=24),
    Shade.EMPTY: _Style(_FAINT, _FAINT, 114, 22, opacity=150),
}

_font_in_use = Lock()  # FreeType lets one thread at a time use a face


def edition() -> str:
    """Three characters that follow the design. Pixels would also follow Pillow's version."""
    styles = [(shade.value, *style) for shade, style in _STYLES.items()]
    design = _REVISION, _SIZE, CAPITALS, _FONT_SIZE, _CAPITAL_HEIGHT, _WIDEST_LETTER, _OUTLINE, styles
    return sha256(repr(design).encode()).hexdigest()[:3]


@lru_cache(maxsize=256)
def draw_tile(tile: Tile, size: int) -> Image.Image:
    """A square RGBA image with a clear margin. It is shared, so do not draw on it."""
    return _drawn(tile).resize((size, size), Image.Resampling.HAMMING)


def tile_png(tile: Tile) -> bytes:
    return png_of(_drawn(tile))


def board_png(rows: Sequence[Sequence[Tile]], keyboard: Sequence[Sequence[Tile]]) -> bytes:
    """The rows above the keyboard, centred. It is never taller than wide, which Discord would shrink."""
    keys_top = _PADDING + len(rows) * _BOARD_PITCH + (_ABOVE_KEYS if keyboard else 0)
    width = 2 * _PADDING + max([WIDEST_ROW, *map(len, keyboard)]) * _KEY_PITCH
    canvas = Canvas(width, keys_top + len(keyboard) * _KEY_PITCH + _PADDING)
    for lines, top, pitch in ((rows, _PADDING, _BOARD_PITCH), (keyboard, keys_top, _KEY_PITCH)):
        for down, line in enumerate(lines):
            left = (width - len(line) * pitch) // 2
            for across, tile in enumerate(line):
                canvas.paste(left + across * pitch, top + down * pitch, draw_tile(tile, pitch))
    return canvas.png()


def _drawn(tile: Tile) -> Image.Image:
    style = _STYLES[tile.shade]
    shape = _centred(rounded(style.side, style.side, style.radius))
    if tile.shade is Shade.EMPTY:
        inside = style.side - 2 * _OUTLINE
        shape = ImageChops.subtract(shape, _centred(rounded(inside, inside, style.radius - _OUTLINE)))
    image = _coloured(shape.point(lambda alpha: alpha * style.opacity // 255), style.fill)
    if tile.letter:
        image.alpha_composite(_coloured(_letter(tile.letter), style.ink))
    return image


@lru_cache(maxsize=32)
def _letter(letter: str) -> Image.Image:
    """Centred by its ink. M and W are narrowed to fit a round tile, and Ñ is shortened."""
    mask = Image.new("L", (2 * _SIZE, _SIZE))
    baseline = (_SIZE + _CAPITAL_HEIGHT) // 2
    with _font_in_use:
        ImageDraw.Draw(mask).text((_SIZE, baseline), letter.upper(), 255, font(_FONT_SIZE, CAPITALS), "ms")
    left, top, right, bottom = mask.getbbox() or (0, 0, 1, 1)
    if top < (_SIZE - _TALLEST_LETTER) // 2:
        return _centred(mask.crop((left, top, right, bottom)).resize((right - left, _TALLEST_LETTER)))
    ink = mask.crop((left, 0, right, _SIZE))
    return _centred(ink.resize((min(ink.width, _WIDEST_LETTER), _SIZE), Image.Resampling.LANCZOS))


def _centred(mask: Image.Image) -> Image.Image:
    square = Image.new("L", (_SIZE, _SIZE))
    square.paste(mask, ((_SIZE - mask.width) // 2, (_SIZE - mask.height) // 2))
    return square


def _coloured(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image
