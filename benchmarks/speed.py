"""The CPU time of SALET's whole tree, of rating a day's games and of the demo's start, each beside a peer.

    python -m benchmarks.speed LISTS [--against PYTHON] [--selby PROGRAM] [--rounds N]

LISTS is the folder that ``solver.py --save-lists`` writes. PROGRAM is built in a clone of alex1770/wordle.
Every run is a new process, and the sides take turns so that a busy machine slows them alike. Linux only.
"""

import argparse
import json
import resource
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measuring import cpu_seconds
from benchmarks.skill import careless, consistent
from benchmarks.trust.ordinary import POPULAR
from guildle.game.clues import Clue
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import word_list
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position

OPTIMUM = 7920  # guesses, from SALET
PLAYERS, DAYS = 40, 10

Run = Callable[[], float]  # returns seconds of CPU


def timed(*command: object) -> tuple[float, str]:
    """With what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.check_output([*map(str, command)], text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def tree(python: str, lists: Path) -> float:
    files = "--answers", lists / "answers.txt", "--guesses", lists / "guesses.txt"
    options = "--strategy", "best", "--opener", "salet", "--json"
    seconds, printed = timed(python, "-m", "guildle", "benchmark", *options, *files)
    assert json.loads(printed)["total"] == OPTIMUM
    return seconds


def selbys_tree(program: Path) -> float:
    """The same lists come with it, in the lower case that it needs."""
    files = "-h", program.with_name("wordlist_orig_hidden"), "-a", program.with_name("wordlist_orig_all")
    seconds, printed = timed(program, "-w", "salet", "-n100", *files)
    assert str(OPTIMUM) in printed
    return seconds


def guesses_at(secret: str, random: Random) -> list[str]:
    """Three players in four open with a popular word, and half are careless afterwards."""
    opener = random.choice(POPULAR.split() if random.random() < 0.75 else word_list(5).answers)
    player = random.choice((careless, consistent))
    position = Position(lexicon(5), (Clue.of(secret, opener),))
    while len(position.clues) < CLASSIC_TURNS and not position.clues[-1].solved:
        position = position.after(Clue.of(secret, player(position, random)))
    return [clue.word for clue in position.clues]


def rating(python: str, days: Mapping[str, list[list[str]]]) -> float:
    """Of the mean day."""
    _, printed = timed(python, Path(__file__).with_name("speed_rating.py"), json.dumps(days))
    return float(printed) / len(days)


def demo(python: str) -> float:
    """Until it prints its address."""
    with subprocess.Popen([python, "-u", "-m", "guildle", "demo"], stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert any(b"http://" in line for line in process.stdout)
        seconds = cpu_seconds(process.pid)
        process.terminate()
    return seconds


def demo_imports(python: str) -> float:
    code = "import time, guildle.cli, guildle.demo.run; print(time.process_time())"
    return float(timed(python, "-c", code)[1])


def compare(measure: str, ours: Run, peers: Mapping[str, Run], rounds: int) -> None:
    """Each ratio is between runs of the same round."""
    mine, *others = zip(*([run() for run in (ours, *peers.values())] for _ in range(rounds)), strict=True)
    if not peers:
        print(f"| {measure} | {median(mine):.2f} s | | | |", flush=True)
    for peer, theirs in zip(peers, others, strict=True):
        ratios = [own / other for own, other in zip(mine, theirs, strict=True)]
        ratio = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {measure} | {median(mine):.2f} s | {peer} | {median(theirs):.2f} s | {ratio} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path)
    parser.add_argument("--against", metavar="PYTHON", help="a Python that has another version of Guildle")
    parser.add_argument("--selby", metavar="PROGRAM", type=Path, help="Alex Selby's solver, compiled")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    def report(measure: str, run: Callable[[str], float], peers: dict[str, Run]) -> None:
        if options.against:
            peers["The other version"] = partial(run, options.against)
        compare(measure, partial(run, sys.executable), peers, options.rounds)

    random = Random(0)
    secrets = random.sample(word_list(5).answers, DAYS)
    days = {secret: [guesses_at(secret, random) for _ in range(PLAYERS)] for secret in secrets}
    selby = {"Selby's C++": partial(selbys_tree, options.selby)} if options.selby else {}
    print("| Measure | Guildle | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|")
    report("SALET's whole tree", partial(tree, lists=options.lists), selby)
    report(f"Rating a day's {PLAYERS} games", partial(rating, days=days), {})
    report("Starting the demo", demo, {"Its imports": partial(demo_imports, sys.executable)})


if __name__ == "__main__":
    main()
