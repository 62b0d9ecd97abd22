"""What the doctor's checks report, and how it is printed."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from guildle.render.i18n import together


class Status(StrEnum):
    OK = auto()
    FAULT = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class Finding:
    status: Status
    message: str
    remedy: str | None = None
    fix: Callable[[], Awaitable[object]] | None = None


class Skipped(Exception):
    """A check needs something that another has found at fault."""


def ok(message: str) -> Finding:
    return Finding(Status.OK, message)


def fault(
    message: object, remedy: str | None = None, fix: Callable[[], Awaitable[object]] | None = None
) -> Finding:
    """The remedy may be left out when the message says it."""
    return Finding(Status.FAULT, str(message), remedy, fix)


@dataclass(frozen=True)
class Report:
    findings: Sequence[tuple[str, Finding]]  # each with its check's name
    fixed: Sequence[str] = ()

    @property
    def healthy(self) -> bool:
        return all(finding.status is Status.OK for _, finding in self.findings)

    def as_json(self) -> dict[str, object]:
        checks = [
            {
                "name": name,
                "status": finding.status,
                "message": finding.message,
                "remedy": finding.remedy,
                "fixable": finding.fix is not None,
            }
            for name, finding in self.findings
        ]
        return {"ok": self.healthy, "checks": checks, "fixed": list(self.fixed)}

    def as_text(self) -> str:
        lines = []
        # Checks that were skipped for one reason share a line.
        for finding, alike in groupby(self.findings, key=lambda pair: pair[1]):
            status = "FAULT" if finding.status is Status.FAULT else finding.status
            lines.append(f"{status:<8}{_listed(name for name, _ in alike).capitalize()}: {finding.message}")
            if finding.remedy:
                lines.append(f"{'':8}{finding.remedy}")
        lines.append("")
        if self.fixed:
            lines.append(f"Mended: {_listed(self.fixed)}.")
        faults = sum(finding.status is Status.FAULT for _, finding in self.findings)
        lines.append("All is well." if self.healthy else f"Faults to mend: {faults}.")
        if fixable := _listed(name for name, finding in self.findings if finding.fix):
            lines.append(f"To have Guildle mend the {fixable}, run: guildle doctor --fix")
        return "\n".join(lines)


def in_words(check: str) -> str:
    return check.replace("_", " ")


def _listed(checks: Iterable[str]) -> str:
    return together([in_words(check) for check in dict.fromkeys(checks)])
