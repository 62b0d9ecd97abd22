"""Reading and writing ``.env``."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from guildle.config_errors import ConfigError
from guildle.game.errors import Refusal
from guildle.textfile import read_text

ENV_FILE = Path(".env")
WRAPPING = " \t\u00a0\u200b'\"“”‘’"
_TOKEN = "DISCORD_TOKEN"
_TOKEN_LINE = re.compile(rf"^[ \t]*(?:export[ \t]+)?{_TOKEN}[ \t]*=.*", re.IGNORECASE | re.MULTILINE)


def read_values(env_file: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """The environment wins over the file, and an empty value means the default."""
    saved = {line.key.upper(): line.value or "" for line in _read(env_file) if line.key}
    merged = {name: value.strip(WRAPPING) for name, value in {**saved, **environment}.items()}
    return {name: value for name, value in merged.items() if value}


def save_token(token: str, env_file: Path = ENV_FILE) -> None:
    """Keep the file's other lines, and leave it readable by its owner only."""
    kept = "".join(line.original.string for line in _read(env_file) if (line.key or "").upper() != _TOKEN)
    draft = env_file.with_name(f"{env_file.name}.{os.getpid()}")
    try:
        with open(
            draft, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)
        ) as file:
            file.write(f"{_TOKEN}={token}\n{kept}")
        draft.replace(env_file)
    except OSError as error:
        raise ConfigError(f"Cannot save the token to {env_file}: {error.strerror}.") from error


def _read(env_file: Path) -> list[Binding]:
    if not env_file.is_file():
        return []
    try:
        # A token holds no quotes, so however many are round it, they need not pair up.
        saved = _TOKEN_LINE.sub(lambda line: re.sub("['\"]", "", line[0]), read_text(env_file))
        lines = list(parse_stream(io.StringIO(saved)))
    except Refusal as error:
        raise ConfigError(str(error)) from error
    for line in lines:
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise ConfigError(f"Line {number} of {env_file} is not of the form NAME=value.")
    return lines
