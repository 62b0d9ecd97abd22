"""The bundled fonts, and which of them can draw a character."""

from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

_FOLDER = Path(__file__).with_name("fonts")
MAIN = "DejaVuSans-Bold.ttf"


@lru_cache(maxsize=32)
def font(size: int, face: str = MAIN) -> ImageFont.FreeTypeFont:
    # Basic layout even where libraqm is installed, which would reorder right-to-left names again.
    return ImageFont.FreeTypeFont(_FOLDER / face, size, layout_engine=ImageFont.Layout.BASIC)
