"""Guildle's best-guess hint against doddle's entropy solver, on the original lists, in one run.

    python benchmarks/solver.py [--peer-python PATH] [--save-lists FOLDER]

doddle needs numpy below 2, so it is installed into an environment of its own unless one is given.
"""

import argparse
import json
import platform
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
PEER = ["doddle==1.6.0", "numpy<2"]
COLD_STARTS = 3


def install_peer(folder: Path) -> str:
    venv.create(folder, with_pip=True)
    python = str(folder / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", *PEER], check=True)
    return python


def ask(python: str, side: str, *arguments: object) -> Any:
    command = [python, str(HERE / f"solver_{side}.py"), *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def cold_start(python: str, side: str, lists: Path) -> float:
    """Milliseconds from launching Python to the first hint."""
    times = []
    for _ in range(COLD_STARTS):
        started = time.perf_counter()
        ask(python, side, "first", lists)
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def latencies(run: dict[str, Any]) -> dict[str, float]:
    """``hints`` holds (answers that give these colours, milliseconds) for each colouring of CRANE."""
    times = [ms for _, ms in run["hints"]]
    return {
        "median colouring": statistics.median(times),
        "median answer": statistics.median(ms for answers, ms in run["hints"] for _ in range(answers)),
        "worst": max(times),
    }


def report(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {ours:,.1f} | {theirs:,.1f} | {theirs / ours:,.1f} |")


def compare(peer: str, lists: Path) -> None:
    ask(peer, "doddle", "lists", lists)
    ours, single = (ask(sys.executable, "guildle", mode, lists) for mode in ("hints", "single"))
    theirs, warm = (ask(peer, "doddle", mode, lists) for mode in ("hints", "warm"))
    print(f"{platform.platform()}, Python {platform.python_version()}\n")
    print("| Measure | Guildle | doddle | Ratio |\n|---|--:|--:|--:|")
    for label, our_run, their_run in (
        ("One guess", single, theirs),
        ("Five guesses against one", ours, theirs),
        ("Five against one, doddle's table prebuilt", ours, warm),
    ):
        for name, milliseconds in latencies(our_run).items():
            report(f"{label}: {name} (ms)", milliseconds, latencies(their_run)[name])
    report("Cold start (ms)", cold_start(sys.executable, "guildle", lists), cold_start(peer, "doddle", lists))
    report("Peak memory (MB)", ours["peak_mb"], theirs["peak_mb"])
    for mode in ("hard", "weighted"):
        times = latencies(ask(sys.executable, "guildle", mode, lists))
        print(f"\nGuildle, {mode} (ms):", ", ".join(f"{name} {ms:,.1f}" for name, ms in times.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", help="a Python that already has doddle")
    parser.add_argument("--save-lists", type=Path, help="only write answers.txt and guesses.txt there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        peer = options.peer_python or install_peer(Path(scratch, "peer"))
        if options.save_lists:
            options.save_lists.mkdir(exist_ok=True)
            ask(peer, "doddle", "lists", options.save_lists)
        else:
            compare(peer, Path(scratch))


if __name__ == "__main__":
    main()
