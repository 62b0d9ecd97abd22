"""What the benchmarks share. Linux only."""

from pathlib import Path


def resident_mb(pid: int) -> float:
    """Of a process and its descendants."""
    process = Path(f"/proc/{pid}")
    own = next(line for line in (process / "status").read_text().splitlines() if line.startswith("VmRSS"))
    children = [
        child for task in (process / "task").iterdir() for child in (task / "children").read_text().split()
    ]
    return int(own.split()[1]) / 1024 + sum(resident_mb(int(child)) for child in children)
