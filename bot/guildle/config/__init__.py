"""The host's settings. A new one is a field of Config, and a row of the table in docs/hosting.md."""

import logging
import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from guildle.config.env_file import ENV_FILE, WRAPPING, ConfigError, export_postgres_security, read_values
from guildle.config.token import TokenRejected, checked_token
from guildle.game.errors import Failure, quoted
from guildle.game.languages import ENGLISH
from guildle.game.words import find_language, fold
from guildle.parsing.zones import find_configured_zone
from guildle.render.text import explained
from guildle.storage.engine.address import read_address

__all__ = ["BrowserConfig", "Config", "ConfigError", "TokenRejected", "checked_token", "load_config"]

Settings = TypeVar("Settings", "Config", "BrowserConfig")

# Names that people guess, without their underscores. Mere slips of the finger are found by likeness.
_GUESSED_NAMES = {
    "DATABASE_URL": "(DB|DATABASE|SQLITE|POSTGRES|POSTGRESQL)(URL|URI|DSN|PATH|FILE)|DB|DATABASE",
    "DISCORD_TOKEN": "(DISCORD)?(BOT)?TOKEN",
    "BACKUPS_KEPT": "(KEEP)?BACKUPS|BACKUPS?(TO)?KEEP",
}
# Misspelling any other setting would put games in the wrong place, day or language, so it stops the start.
_HARMLESS_IF_MISSED = ("DISCORD_TOKEN", "LOG_LEVEL")


def _bare(text: str) -> str:
    """A word or number in lower case, without brackets round it or a stop after it."""
    return fold(text).rstrip(".,;").strip(WRAPPING + "<>{}[]()`«»")


def _number(text: str, least: int = 0, most: int = 999_999) -> int:
    digits = re.fullmatch(r"\+?(\d{1,20})(?:\.0+)?", _bare(text))
    if not digits or not least <= int(digits[1]) <= most:
        raise ValueError(f"a whole number from {least} to {most}")
    return int(digits[1])


def _numbers(text: str) -> list[int]:
    return sorted({_number(part) for part in re.findall(r"[^\s,;\[\](){}<>]+", text) or [text]})


def _switch(text: str) -> bool:
    if (value := ConfigParser.BOOLEAN_STATES.get(_bare(text))) is None:
        raise ValueError("true or false")
    return value


def _log_level(text: str) -> int:
    if not (level := logging.getLevelNamesMapping().get(_bare(text).upper())):
        raise ValueError("DEBUG, INFO, WARNING or ERROR")
    return level


def _address(text: str) -> str:
    read_address(text)
    return text


def _flags(text: str) -> tuple[str, ...]:
    """Split only before each "--", as a flag's value may hold spaces."""
    return tuple(re.split(r"\s+(?=--)", text))


def _setting(
    name: str, read: Callable[[str], object], default: object = None, *, secret: bool = False
) -> Any:
    """``read`` turns the text into the value. Its ValueError says what the text must be."""
    return field(default=default, repr=not secret, metadata={"name": name, "read": read})


@dataclass(frozen=True)
class Config:
    token: str | None = _setting("DISCORD_TOKEN", str, secret=True)
    database_url: str = _setting("DATABASE_URL", _address, "guildle.db", secret=True)
    timezone: ZoneInfo = _setting("TIMEZONE", find_configured_zone, ZoneInfo("UTC"))
    read_messages: bool = _setting("READ_MESSAGES", _switch, False)
    shard_count: int | None = _setting("SHARD_COUNT", partial(_number, least=1, most=100_000))
    shard_ids: list[int] | None = _setting("SHARD_IDS", _numbers)
    log_level: int = _setting("LOG_LEVEL", _log_level, logging.INFO)
    backups_kept: int = _setting("BACKUPS_KEPT", _number, 7)
    word_language: str = _setting("WORD_LANGUAGE", lambda text: find_language(_bare(text)), ENGLISH)

    def __post_init__(self) -> None:
        if self.shard_ids and not self.shard_count:
            raise ConfigError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together.")
        if self.shard_ids and self.shard_count and max(self.shard_ids) >= self.shard_count:
            raise ConfigError(f"SHARD_IDS must list numbers below {self.shard_count}, such as 0,1.")


@dataclass(frozen=True)
class BrowserConfig:
    path: str | None = _setting("CHROME_PATH", str)
    driver_path: str | None = _setting("CHROMEDRIVER_PATH", str)
    arguments: tuple[str, ...] = _setting("CHROME_ARGS", _flags, ())


def load_config(
    env_file: Path = ENV_FILE,
    environment: Mapping[str, str] = os.environ,
    *,
    skip: Collection[str] = (),
    warn: Callable[[str], object] = lambda message: None,
) -> Config:
    """The settings named in ``skip`` get their defaults. A wrong setting's message begins with its name."""
    values = read_values(env_file, environment)
    export_postgres_security(values)
    for meant, written in _misspellings(values):
        message = f"{meant} is not set, but {written} is. Rename it, or set both if it is another program's."
        if meant in _HARMLESS_IF_MISSED:
            warn(message)
        elif meant not in skip:
            raise ConfigError(message)
    return _filled(Config, {name: text for name, text in values.items() if name not in skip})


def load_browser_config() -> BrowserConfig:
    return _filled(BrowserConfig, read_values())


def _filled(settings: type[Settings], values: Mapping[str, str]) -> Settings:
    found = {}
    for setting in fields(settings):
        name = setting.metadata["name"]
        try:
            if name in values:
                found[setting.name] = setting.metadata["read"](values[name])
        except Failure as error:
            raise ConfigError(f"{name}: {explained(error)}") from None
        except ValueError as expected:
            raise ConfigError(f"{name} is {quoted(values[name])}, but must be {expected}.") from None
    return settings(**found)


def _misspellings(values: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each setting that is unset, with a name that was probably meant for it."""
    ours = [setting.metadata["name"] for setting in fields(Config)]
    for written in sorted(set(values) - set(ours)):
        letters = re.sub("[^A-Z0-9]", "", written.upper()).removeprefix("GUILDLE")
        for meant in ours:
            # The cutoff admits TIMEZOME, and leaves out DATABASE_USER.
            alike = get_close_matches(letters, [meant.replace("_", "")], cutoff=0.87)
            if meant not in values and (alike or re.fullmatch(_GUESSED_NAMES.get(meant, meant), letters)):
                yield meant, written
