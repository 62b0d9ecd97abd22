"""Reading ``.env`` and the environment, and keeping that file private."""

import os
import re
import sys
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values, set_key
from dotenv.parser import parse_stream

from guildle.game.errors import Failure
from guildle.storage.engine.postgres_security import SECURITY_VARIABLE
from guildle.system.text_files import read_text

ENV_FILE = Path(".env")
WRAPPING = " \t\r\u00a0\u200b'\"“”‘’"
_TOKEN_LINE = re.compile(r"^[ \t]*(export )?DISCORD_TOKEN[ \t]*=.*", re.IGNORECASE | re.MULTILINE)
_COMMENT_OUTSIDE_QUOTES = re.compile(r"""^("[^"]*"|'[^']*')|(?:^|\s)#.*""")


class ConfigError(Failure):
    """A fault that only the host can mend, so a restart would not help. It never holds a secret."""


def read_values(env_file: Path = ENV_FILE, environment: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The environment wins over the file, and an empty value is left out."""
    # systemd and Docker pass on a line's comment as part of its value.
    passed = {name: _COMMENT_OUTSIDE_QUOTES.sub(r"\1", value) for name, value in environment.items()}
    # An earlier release took the comment for part of the name, so the games may be in such a file.
    whole = environment.get("DATABASE_URL", "")
    if passed.get("DATABASE_URL", "") != whole and os.path.lexists(whole.removeprefix("sqlite:///")):
        raise ConfigError(
            "DATABASE_URL ends in a # comment, but a file has that whole name. "
            "Rename the file that holds your games, and give its name without a #."
        )
    values = {name: value.strip(WRAPPING) for name, value in (_saved(env_file) | passed).items()}
    return {name: value for name, value in values.items() if value}


def export_postgres_security(values: Mapping[str, str]) -> None:
    """Variables such as PGSSLMODE are looked for in the environment, so those in the file must join it."""
    os.environ.update({name: value for name, value in values.items() if SECURITY_VARIABLE.match(name)})


def open_to_others(env_file: Path = ENV_FILE) -> bool:
    """The group counts as others only if the file is ours: another owner may let the bot in that way."""
    if sys.platform == "win32" or not env_file.is_file():
        return False
    status = env_file.stat()
    return bool(status.st_mode & (0o066 if status.st_uid == os.geteuid() else 0o006))


def make_private(env_file: Path = ENV_FILE) -> None:
    try:
        env_file.chmod(0o600)
    except OSError as error:
        raise ConfigError(f"Cannot keep other users out of {env_file}: {error.strerror}.") from error


def save_setting(name: str, value: str, env_file: Path = ENV_FILE) -> None:
    """Keep the file's other lines, and leave it readable by its owner only."""
    try:
        env_file.touch(0o600)
        env_file.chmod(0o600)
        _, encoding = read_text(env_file)
        set_key(env_file, name, value, quote_mode="never", encoding=encoding)
    except OSError as error:
        raise ConfigError(f"Cannot save {name} to {env_file}: {error.strerror}.") from error


def _saved(env_file: Path) -> dict[str, str]:
    for name in (f"{env_file.name}.txt", "env.txt"):  # Notepad adds the ending, and Windows hides it
        if env_file.with_name(name).is_file():
            raise ConfigError(f"Settings are read from {env_file}, not from {name}. Rename or delete {name}.")
    try:
        text, _ = read_text(env_file) if env_file.is_file() else ("", "")
    except Failure as error:
        raise ConfigError(str(error)) from error
    # A token holds no quotes, so however many are round it, they need not pair up.
    text = _TOKEN_LINE.sub(lambda line: re.sub("['\"]", "", line[0]), "\n".join(text.splitlines()))
    for line in parse_stream(StringIO(text)):  # dotenv_values would skip a line that it cannot read
        if line.error or (line.key and line.value is None):
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            number = line.original.line + blank_lines
            raise ConfigError(f"Line {number} of {env_file} is not of the form NAME=value.")
    saved = dotenv_values(stream=StringIO(text), interpolate=False)
    return {name.upper(): value or "" for name, value in saved.items()}
