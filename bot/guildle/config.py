"""The operator's settings, from the environment or from ``.env``."""

import io
import logging
import os
import re
from collections.abc import Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from pathlib import Path
from zoneinfo import ZoneInfo

from dotenv.parser import Binding, parse_stream

from guildle.game.errors import Refusal, quoted
from guildle.game.zones import find_zone
from guildle.render.refusals import refusal_text
from guildle.storage.engine.address import read_address
from guildle.storage.engine.database import StorageError
from guildle.textfile import read_text

ENV_FILE = Path(".env")
_TOKEN = "DISCORD_TOKEN"
_WRAPPING = " \t\u00a0\u200b'\"“”‘’"


class ConfigError(Exception):
    """A setting is wrong. The message is one line, and never holds a secret."""


class TokenRejected(ConfigError):
    """Discord does not know the token."""


@dataclass(frozen=True)
class Config:
    token: str | None = field(repr=False)
    database_url: str = field(repr=False)
    timezone: ZoneInfo
    read_messages: bool
    shard_count: int | None
    shard_ids: list[int] | None
    log_level: int
    backups_kept: int


@dataclass(frozen=True)
class BrowserConfig:
    path: str | None = None
    driver_path: str | None = None
    arguments: tuple[str, ...] = ()


def load_config(env_file: Path = ENV_FILE, environment: Mapping[str, str] = os.environ) -> Config:
    values = _values(env_file, environment)
    shard_count, shard_ids = _shards(values.get("SHARD_COUNT"), values.get("SHARD_IDS"))
    return Config(
        token=values.get(_TOKEN),
        database_url=_database_url(values.get("DATABASE_URL", "guildle.db")),
        timezone=_timezone(values.get("TIMEZONE", "UTC")),
        read_messages=_switch("READ_MESSAGES", values.get("READ_MESSAGES", "false")),
        shard_count=shard_count,
        shard_ids=shard_ids,
        log_level=_log_level(values.get("LOG_LEVEL", "INFO")),
        backups_kept=_backups_kept(values.get("BACKUPS_KEPT", "7")),
    )


def load_browser_config() -> BrowserConfig:
    values = _values(ENV_FILE, os.environ)
    # Split only before each "--", as an argument's value may hold spaces.
    arguments = re.split(r"\s+(?=--)", values.get("CHROME_ARGS", ""))
    return BrowserConfig(
        values.get("CHROME_PATH"), values.get("CHROMEDRIVER_PATH"), tuple(filter(None, arguments))
    )


def checked_token(text: str) -> str:
    """The token without what tends to be pasted along with it."""
    token = text.strip().removeprefix(f"{_TOKEN}=").strip(_WRAPPING).removeprefix("Bot ")
    if not re.fullmatch(r"[\w-]+(\.[\w-]+){2}", token, re.ASCII):
        raise ConfigError(
            f"{_TOKEN} is not a bot token, which has three parts joined by dots. "
            "Copy it from the Developer Portal (Bot, Reset Token)."
        )
    return token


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


def _values(env_file: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """The environment wins over the file, and an empty value means the default."""
    saved = {line.key.upper(): line.value or "" for line in _read(env_file) if line.key}
    merged = {name: value.strip(_WRAPPING) for name, value in {**saved, **environment}.items()}
    return {name: value for name, value in merged.items() if value}


def _read(env_file: Path) -> list[Binding]:
    if not env_file.is_file():
        return []
    try:
        lines = list(parse_stream(io.StringIO(read_text(env_file))))
    except Refusal as error:
        raise ConfigError(str(error)) from error
    for line in lines:
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise ConfigError(f"Line {number} of {env_file} is not of the form NAME=value.")
    return lines


def _database_url(text: str) -> str:
    try:
        read_address(text)
    except StorageError as error:
        raise ConfigError(f"DATABASE_URL: {error}") from None
    return text


def _backups_kept(text: str) -> int:
    if not re.fullmatch(r"\d{1,6}", text):
        raise ConfigError(
            f"BACKUPS_KEPT is {quoted(text)}, but must be a number of days, or 0 for no backups."
        )
    return int(text)


def _timezone(text: str) -> ZoneInfo:
    try:
        return find_zone(text)
    except Refusal as error:
        raise ConfigError(f"TIMEZONE: {refusal_text(error)}") from error


def _switch(name: str, text: str) -> bool:
    if (value := ConfigParser.BOOLEAN_STATES.get(text.lower())) is None:
        raise ConfigError(f"{name} is {quoted(text)}, but must be true or false.")
    return value


def _log_level(text: str) -> int:
    if level := logging.getLevelNamesMapping().get(text.upper()):
        return level
    raise ConfigError(f"LOG_LEVEL is {quoted(text)}, but must be DEBUG, INFO, WARNING or ERROR.")


def _shards(count: str | None, ids: str | None) -> tuple[int | None, list[int] | None]:
    if count is None:
        if ids is not None:
            raise ConfigError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together.")
        return None, None
    if not count.isdecimal() or int(count) < 1:
        raise ConfigError(f"SHARD_COUNT is {quoted(count)}, but must be a whole number from 1 up.")
    if ids is None:
        return int(count), None
    parts = re.findall(r"[^\s,;\[\]]+", ids)
    if not parts or not all(part.isdecimal() and int(part) < int(count) for part in parts):
        raise ConfigError(f"SHARD_IDS is {quoted(ids)}, but must list numbers below {count}, such as 0,1.")
    return int(count), sorted({int(part) for part in parts})
