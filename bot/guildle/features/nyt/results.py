"""What the service hands over to be rendered."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from guildle.game.errors import Refusal
from guildle.game.nyt.shares import Fault
from guildle.game.nyt.verdicts import Finding, Verdict
from guildle.game.record import Result


@dataclass(frozen=True)
class NytReceipt:
    findings: list[Finding]
    standing: dict[date, Result]  # what now counts for each puzzle


@dataclass(frozen=True)
class RecapReceipt:
    findings: list[Finding]
    waiting: list[str]


@dataclass(frozen=True)
class Linked:
    name: str
    player: str
    results: int
    waiting: list[str]


@dataclass
class Backfill:
    channel_id: int
    resumed: bool
    messages: int = 0
    reached: int | None = None
    verdicts: Counter[Verdict | Fault] = field(default_factory=Counter)
    finished: bool = False
    interrupted: Refusal | None = None
    waiting: list[str] = field(default_factory=list)
