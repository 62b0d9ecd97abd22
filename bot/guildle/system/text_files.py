"""Reading a text file however an editor saved it."""

from pathlib import Path

from charset_normalizer import from_path

from guildle.game.errors import Failure

# A short file looks right in dozens of code pages, so only those that editors write are considered.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path) -> tuple[str, str]:
    """The file's text, and the name of its encoding."""
    try:
        match = from_path(path, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from error
    if match is None or "\0" in str(match):
        raise Failure(f"{path} is not plain text in one encoding. Save it again as UTF-8.")
    return str(match).replace("\ufeff", ""), match.encoding
