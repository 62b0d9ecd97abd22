"""The bundled fonts, and which of them can draw a character."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

MAIN = "DejaVuSansCondensed-Bold.woff"
CAPITALS = "Inter-Bold.woff"
_FACES = (MAIN, "WenQuanYiMicroHei.woff", "Symbola.woff")
_FOLDER = Path(__file__).with_name("fonts")
_NONCHARACTER = "\uffff"
_PROOF_SIZE = 26


@lru_cache(maxsize=16)
def font(size: int, face: str = MAIN) -> ImageFont.FreeTypeFont:
    # Basic layout even where libraqm is installed, which would reorder right-to-left names again.
    return ImageFont.FreeTypeFont(_FOLDER / face, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def face_for(char: str) -> str | None:
    """The first font that has ``char``. Later ones are not even opened."""
    # Pillow cannot list a font's characters, but it draws the same box for every missing one.
    return next((face for face in _FACES if _proof(char, face) != _proof(_NONCHARACTER, face)), None)


def _proof(char: str, face: str) -> bytes:
    image = Image.new("L", (2 * _PROOF_SIZE, 2 * _PROOF_SIZE))
    ImageDraw.Draw(image).text((0, 0), char, 255, font(_PROOF_SIZE, face))
    return image.tobytes()
