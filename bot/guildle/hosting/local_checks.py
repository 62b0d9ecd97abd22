"""The doctor's checks of the settings and the word data."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator

from guildle.config import ConfigError, load_config
from guildle.config.env_file import ENV_FILE, make_private, open_to_others
from guildle.game.words import check_word_data
from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, fault, ok


async def settings(exam: Examination) -> AsyncIterator[Finding]:
    faults = [*_privacy_faults(), *_wrong_settings(exam)]
    source = f"the environment and {ENV_FILE.absolute()}" if ENV_FILE.is_file() else "the environment"
    for finding in faults or [ok(f"Read from {source}.")]:
        yield finding


def _privacy_faults() -> Iterator[Finding]:
    if open_to_others():
        yield fault(
            f"Other users of this computer can read or change {ENV_FILE.absolute()}.",
            f"As the bot's user, who must own the file, run: chmod 600 {ENV_FILE}",
            lambda: asyncio.to_thread(make_private),
        )


def _wrong_settings(exam: Examination) -> Iterator[Finding]:
    """A wrong setting is then taken as unset, so that the others are still read."""
    remedy = f"Correct it in {ENV_FILE.absolute()}, or in the environment if it is set there."
    exam.loaded_config, exam.wrong_settings = None, set()
    warnings: list[str] = []
    while exam.loaded_config is None:
        try:
            exam.loaded_config = load_config(skip=exam.wrong_settings, warn=warnings.append)
        except ConfigError as error:
            name = re.match(r"[A-Z_]{2,}", str(error))
            if name and name[0] in exam.wrong_settings:
                break
            yield fault(error, remedy)
            if not name:
                break
            exam.wrong_settings.add(name[0])
    yield from (fault(warning, remedy) for warning in dict.fromkeys(warnings))


async def word_data(exam: Examination) -> AsyncIterator[Finding]:
    check_word_data()
    yield ok("Complete.")
