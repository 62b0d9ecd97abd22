"""Reading a text file however an editor saved it."""

import codecs
from pathlib import Path

from guildle.game.errors import Refusal


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252; any line ending."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Refusal(f"{path} is not plain text in one encoding. Save it again as UTF-8.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
