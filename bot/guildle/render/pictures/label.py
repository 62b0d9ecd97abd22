"""A name drawn into a box that it cannot leave."""

from PIL import Image, ImageDraw

from guildle.render.pictures.typefaces import font
from guildle.render.text import plain


def label(name: str, width: int, height: int, size: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).text((0, height // 2), plain(name), 255, font(size), "lm")
    return mask
