"""What the doctor's checks report, and how it is printed."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto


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
        for name, finding in self.findings:
            status = "FAULT" if finding.status is Status.FAULT else finding.status
            lines.append(f"{status:<8}{name.replace('_', ' ').capitalize()}: {finding.message}")
            if finding.remedy:
                lines.append(f"{'':8}{finding.remedy}")
            if finding.fix:
                lines.append(f"{'':8}guildle doctor --fix can do this for you.")
        lines.append("")
        if self.fixed:
            lines.append(f"Mended: {', '.join(self.fixed)}.")
        faults = sum(finding.status is Status.FAULT for _, finding in self.findings)
        lines.append("All is well." if self.healthy else f"Faults to mend: {faults}.")
        return "\n".join(lines)
