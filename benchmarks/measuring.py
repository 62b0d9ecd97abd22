"""What the benchmarks share. Linux only."""

import asyncio
import os
from collections.abc import Iterator
from mmap import PAGESIZE
from pathlib import Path


def resident_mb(pid: int) -> float:
    """Of a process and its descendants."""
    return sum(int((process / "statm").read_text().split()[1]) for process in _family(pid)) * PAGESIZE / 2**20


def cpu_seconds(pid: int) -> float:
    """Of a process with its threads, but without its workers."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def until_idle(pid: int) -> None:
    """Until a process and its descendants have used next to no CPU for a second."""
    before = float("-inf")
    while (used := sum(cpu_seconds(int(process.name)) for process in _family(pid))) - before > 0.02:
        before = used
        await asyncio.sleep(1)


def _family(pid: int) -> Iterator[Path]:
    yield (process := Path(f"/proc/{pid}"))
    for task in (process / "task").iterdir():
        for child in (task / "children").read_text().split():
            yield from _family(int(child))
