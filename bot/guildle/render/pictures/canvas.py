"""A surface with smooth shapes and text, saved as a PNG."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from guildle.render.pictures import theme
from guildle.render.pictures.theme import Colour
from guildle.render.pictures.typefaces import font

_OVERSAMPLE = 4


@lru_cache(maxsize=16)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    """Pillow does not anti-alias shapes, so this one is drawn large and shrunk."""
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _OVERSAMPLE, 255)
    return mask.reduce(_OVERSAMPLE)


def png_of(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width, height), theme.BACKGROUND)

    def box(self, left: int, top: int, width: int, height: int, radius: int, colour: Colour) -> None:
        self.stamp(left, top, rounded(width, height, radius), colour)

    def stamp(self, left: int, top: int, mask: Image.Image, colour: Colour) -> None:
        self._image.paste(colour, (left, top), mask)

    def paste(self, left: int, top: int, image: Image.Image) -> None:
        self._image.paste(image, (left, top), image)

    def line(self, points: Sequence[tuple[float, float]], width: int, colour: Colour) -> None:
        mask = Image.new("L", (self._image.width * 2, self._image.height * 2))
        ImageDraw.Draw(mask).line([(x * 2, y * 2) for x, y in points], 255, width * 2, "curve")
        self.stamp(0, 0, mask.reduce(2), colour)

    def text(self, x: int, y: int, text: str, size: int, colour: Colour, anchor: str) -> None:
        """Our own words and numbers; people's names need ``label``."""
        ImageDraw.Draw(self._image).text((x, y), text, colour, font(size), anchor)

    def png(self) -> bytes:
        return png_of(self._image)
