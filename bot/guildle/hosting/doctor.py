"""Running every check, and mending what can be mended. A new check is one function, listed in CHECKS."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from dataclasses import replace

from guildle.client.lifecycle import explaining_discord
from guildle.game.errors import Failure
from guildle.hosting import database_checks, discord_checks, local_checks, server_checks
from guildle.hosting.examination import Examination
from guildle.hosting.findings import Finding, Report, Skipped, Status, fault, in_words

Check = Callable[[Examination], AsyncIterator[Finding]]

# Each comes after those that it needs. The functions' names are the names in the report.
CHECKS: tuple[Check, ...] = (
    local_checks.settings,
    local_checks.word_data,
    database_checks.database,
    discord_checks.token,
    database_checks.backups,
    discord_checks.clock,
    discord_checks.logins,
    discord_checks.intents,
    discord_checks.installs,
    discord_checks.application_settings,
    discord_checks.commands,
    discord_checks.tiles,
    server_checks.servers,
)


async def examine(*, fix: bool, say: Callable[[str], None]) -> Report:
    """``say`` announces each fix, since uploading the tiles can take minutes."""
    findings, fixed = [], []
    async with AsyncExitStack() as resources:
        examination = Examination(resources)
        for check in CHECKS:
            found = await _run(check, examination)
            if fix and any(finding.fix for finding in found):
                say(f"Mending the {in_words(check.__name__)}...")
                failures = await _mend(found)
                again = await _run(check, examination)
                if not failures and not any(finding.fix for finding in again):
                    fixed.append(check.__name__)
                # A fault that is still there loses its fix, so that the report does not advise --fix again.
                found = [replace(finding, fix=None) for finding in again] + failures
            findings += [(check.__name__, finding) for finding in found]
    return Report(findings, fixed)


async def _run(check: Check, examination: Examination) -> list[Finding]:
    found = []
    try:
        with explaining_discord():
            async for finding in check(examination):
                found.append(finding)
    except Skipped as reason:
        found.append(Finding(Status.SKIPPED, str(reason)))
    except Exception as error:
        found.append(fault(_told(error)))
    return found


async def _mend(findings: list[Finding]) -> list[Finding]:
    """Returns a fault for each fix that failed."""
    failures = []
    for finding in findings:
        if finding.fix:
            try:
                with explaining_discord():
                    await finding.fix()
            except Exception as error:
                failures.append(fault(f"That could not be mended. {_told(error)}"))
    return failures


def _told(error: Exception) -> str:
    """The error in words. A library's own message is left out, as it might hold a token or password."""
    if isinstance(error, Failure):
        return str(error)
    return f"This failed unexpectedly ({type(error).__name__}). Install Guildle again, or report it."
