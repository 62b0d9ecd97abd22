"""The doctor's checks of the settings and the word data."""

import os
import re
from collections.abc import AsyncIterator

from guildle.config import ConfigError, load_config
from guildle.env_file import ENV_FILE
from guildle.game.words import check_word_data
from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, fault, ok


async def settings(exam: Examination) -> AsyncIterator[Finding]:
    """A wrong setting is then taken as unset, so that the others are still read."""
    while exam.loaded_config is None:
        try:
            exam.loaded_config = load_config(environment=os.environ | dict.fromkeys(exam.wrong_settings, ""))
        except ConfigError as error:
            yield fault(
                error, f"Correct it in {ENV_FILE.absolute()}, or in the environment if it is set there."
            )
            name = re.match(r"[A-Z_]{2,}", str(error))
            if not name or name[0] in exam.wrong_settings:
                return
            exam.wrong_settings.add(name[0])
    if not exam.wrong_settings:
        yield ok(f"Read from the environment{f' and {ENV_FILE.absolute()}' * ENV_FILE.is_file()}.")


async def word_data(exam: Examination) -> AsyncIterator[Finding]:
    check_word_data()
    yield ok("Complete.")
