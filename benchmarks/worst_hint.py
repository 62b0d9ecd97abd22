"""The CPU time of the dearest best-guess hints, over all lengths and modes, beside another release's.

    python benchmarks/worst_hint.py [--against PYTHON] [--openers N] [--repeats N]

A search costs most when it has nearly as many candidates as it will take on, and an estimate when
it has the most. So each of a fixed draw of openers gives its largest group on either side of that limit.
"""

import argparse
import dataclasses
import json
import random
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

from guildle.game.clues import Clue
from guildle.game.marking import Mark
from guildle.solver.best import CHOICES, SEARCH_LIMIT, advise
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position

LENGTHS = 4, 5, 6, 7
COLOURS = {"b": Mark(-1), "y": Mark.YELLOW, "g": Mark.GREEN}
KNOWN_TO_BE_SLOW = "salvage:bbybbyb", "tind:bgbb"

Case = tuple[int, str, bool, bool]  # length, clue (or none), any word, hard


def cases(openers: int) -> Iterator[Case]:
    letter_of = {colour: letter for letter, colour in COLOURS.items()}
    for clue, hard in product(KNOWN_TO_BE_SLOW, (False, True)):
        yield clue.index(":"), clue, True, hard
    for length, any_word in product(LENGTHS, (False, True)):
        words = lexicon(length)
        secrets, clues = words.spell(words.pool(any_word=any_word)), [""]
        for opener in random.Random(length).sample(words.spell(words.pool(any_word=False)), openers):
            groups = Counter(Clue.of(secret, opener).marks for secret in secrets).most_common()
            searched = next(marks for marks, size in groups if size <= SEARCH_LIMIT)
            for marks in dict.fromkeys((groups[0][0], searched)):
                clues.append(f"{opener}:{''.join(letter_of[colour] for colour in marks)}")
        yield from product([length], clues, [any_word], (False, True))


def milliseconds(case: Case, vocabulary: str) -> float | None:
    """None if this release has no such vocabulary."""
    length, clue, any_word, hard = case
    word, _, colours = clue.partition(":")
    clues = (Clue(word, tuple(COLOURS[letter] for letter in colours)),) if clue else ()
    position = Position(lexicon(length), clues, any_word, hard)
    if vocabulary == "familiar":
        if not hasattr(position, "familiar"):
            return None
        position = dataclasses.replace(position, familiar=True)
    started = time.process_time()
    advise(position, CHOICES)
    return (time.process_time() - started) * 1000


def serve() -> None:
    for line in sys.stdin:
        print(json.dumps(milliseconds(*json.loads(line))), flush=True)


def ask(side: subprocess.Popen[str], case: Case, vocabulary: str) -> Any:
    assert side.stdin
    assert side.stdout
    print(json.dumps([case, vocabulary]), file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def compare(pythons: dict[str, str], openers: int, repeats: int) -> None:
    """The sides take each case in turn, so that a busy machine slows them alike. The quickest run counts."""
    pipe = subprocess.PIPE
    sides = {
        name: subprocess.Popen([python, __file__, "--serve"], stdin=pipe, stdout=pipe, text=True)
        for name, python in pythons.items()
    }
    times: defaultdict[str, dict[Case, float]] = defaultdict(dict)
    for _, case, name, vocabulary in product(range(repeats), cases(openers), sides, ("familiar", "all")):
        if (taken := ask(sides[name], case, vocabulary)) is not None:
            run = times[f"{name}, {vocabulary}"]
            run[case] = min(taken, run.get(case, taken))
    for side in sides.values():
        side.communicate()
    every = list(times["ours, all"])
    rows = {f"{case[1]}{', hard' * case[3]}": [case] for case in every if case[1] in KNOWN_TO_BE_SLOW}
    for length, hard in product(LENGTHS, (False, True)):
        rows[f"{length} letters{', hard' * hard}"] = [c for c in every if (c[0], c[3]) == (length, hard)]
    rows[f"All {len(every)} hints"] = every
    print(f"| Worst (ms) | {' | '.join(times)} |\n|---|{'--:|' * len(times)}")
    for label, chosen in rows.items():
        print(f"| {label} |", *(f"{max(run[case] for case in chosen):,.0f} |" for run in times.values()))
    for name, run in times.items():
        print(f"Dearest for {name}:", max(run, key=run.__getitem__))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="a Python that has another release of Guildle")
    parser.add_argument("--openers", type=int, default=2, help="for each length")
    parser.add_argument("--repeats", type=int, default=3, help="of each hint")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve()
    else:
        other = {"theirs": options.against} if options.against else {}
        compare({"ours": sys.executable, **other}, options.openers, options.repeats)


if __name__ == "__main__":
    main()
