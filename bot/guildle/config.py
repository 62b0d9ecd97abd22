"""The operator's settings, from the environment or from ``.env``."""

import logging
import os
import re
from collections.abc import Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from pathlib import Path
from zoneinfo import ZoneInfo

from guildle.bot_token import checked_token
from guildle.config_errors import ConfigError, TokenRejected
from guildle.env_file import ENV_FILE, WRAPPING, read_values, save_token
from guildle.game.errors import Refusal, quoted
from guildle.game.languages import ENGLISH
from guildle.game.words import find_language, fold
from guildle.game.zones import find_configured_zone
from guildle.render.refusals import refusal_text
from guildle.storage.engine.address import read_address
from guildle.storage.engine.database import StorageError

__all__ = [
    "BrowserConfig",
    "Config",
    "ConfigError",
    "TokenRejected",
    "checked_token",
    "load_browser_config",
    "load_config",
    "save_token",
]

_BRACKETS = "<>{}[]()`«»"
_MOST_SHARDS = 100_000
_MOST_BACKUPS = 999_999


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
    word_language: str


@dataclass(frozen=True)
class BrowserConfig:
    path: str | None = None
    driver_path: str | None = None
    arguments: tuple[str, ...] = ()


def load_config(env_file: Path = ENV_FILE, environment: Mapping[str, str] = os.environ) -> Config:
    values = read_values(env_file, environment)
    shard_count, shard_ids = _shards(values.get("SHARD_COUNT"), values.get("SHARD_IDS"))
    return Config(
        token=values.get("DISCORD_TOKEN"),
        database_url=_database_url(values.get("DATABASE_URL", "guildle.db")),
        timezone=_timezone(values.get("TIMEZONE", "UTC")),
        read_messages=_switch("READ_MESSAGES", values.get("READ_MESSAGES", "false")),
        shard_count=shard_count,
        shard_ids=shard_ids,
        log_level=_log_level(values.get("LOG_LEVEL", "INFO")),
        backups_kept=_backups_kept(values.get("BACKUPS_KEPT", "7")),
        word_language=_word_language(values.get("WORD_LANGUAGE", ENGLISH)),
    )


def load_browser_config() -> BrowserConfig:
    values = read_values(ENV_FILE, os.environ)
    # Split only before each "--", as an argument's value may hold spaces.
    arguments = re.split(r"\s+(?=--)", values.get("CHROME_ARGS", ""))
    return BrowserConfig(
        values.get("CHROME_PATH"), values.get("CHROMEDRIVER_PATH"), tuple(filter(None, arguments))
    )


def _database_url(text: str) -> str:
    try:
        read_address(text)
    except StorageError as error:
        raise ConfigError(f"DATABASE_URL: {error}") from None
    return text


def _bare(text: str) -> str:
    """A word or number in lower case, without brackets round it or a stop after it."""
    return fold(text).rstrip(".,;").strip(WRAPPING + _BRACKETS)


def _whole_number(text: str, least: int, most: int) -> int | None:
    """None if it is out of range. Its length is checked first, as ``int`` refuses thousands of digits."""
    digits = re.fullmatch(r"\+?(\d{1,20})(?:\.0+)?", _bare(text))
    return int(digits[1]) if digits and least <= int(digits[1]) <= most else None


def _backups_kept(text: str) -> int:
    if (days := _whole_number(text, 0, _MOST_BACKUPS)) is None:
        raise ConfigError(
            f"BACKUPS_KEPT is {quoted(text)}, but must be a number of days up to {_MOST_BACKUPS}, "
            "or 0 for no backups."
        )
    return days


def _word_language(text: str) -> str:
    try:
        return find_language(text)
    except Refusal as error:
        raise ConfigError(f"WORD_LANGUAGE: {refusal_text(error)}") from error


def _timezone(text: str) -> ZoneInfo:
    try:
        return find_configured_zone(text)
    except Refusal as error:
        raise ConfigError(f"TIMEZONE: {refusal_text(error)}") from error


def _switch(name: str, text: str) -> bool:
    if (value := ConfigParser.BOOLEAN_STATES.get(_bare(text))) is None:
        raise ConfigError(f"{name} is {quoted(text)}, but must be true or false.")
    return value


def _log_level(text: str) -> int:
    if level := logging.getLevelNamesMapping().get(_bare(text).upper()):
        return level
    raise ConfigError(f"LOG_LEVEL is {quoted(text)}, but must be DEBUG, INFO, WARNING or ERROR.")


def _shards(count: str | None, ids: str | None) -> tuple[int | None, list[int] | None]:
    if count is None:
        if ids is not None:
            raise ConfigError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together.")
        return None, None
    if (total := _whole_number(count, 1, _MOST_SHARDS)) is None:
        raise ConfigError(
            f"SHARD_COUNT is {quoted(count)}, but must be a whole number from 1 to {_MOST_SHARDS}."
        )
    if ids is None:
        return total, None
    numbers = [_whole_number(part, 0, total - 1) for part in re.findall(r"[^\s,;\[\](){}<>]+", ids)]
    if not numbers or None in numbers:
        raise ConfigError(f"SHARD_IDS is {quoted(ids)}, but must list numbers below {total}, such as 0,1.")
    return total, sorted({number for number in numbers if number is not None})
