"""Guildle's side of solver.py. It finds five guesses, as ``/hint`` does; in "single" mode, one."""

import json
import resource
import sys
import time
from collections import Counter
from pathlib import Path

from guildle.cli.word_files import custom_list, read_words
from guildle.game.clues import Clue
from guildle.solver.best import advise
from guildle.solver.lexicon import Lexicon, lexicon
from guildle.solver.position import Position


def main(mode: str, lists: Path) -> None:
    answers = read_words(lists / "answers.txt")
    if mode == "weighted":
        start = Position(lexicon(5), any_word=True)
    else:
        start = Position(
            Lexicon(custom_list(answers, read_words(lists / "guesses.txt"))), hard=mode == "hard"
        )
    secrets = ["shalt"] if mode == "first" else answers
    hints = []
    for clue, count in Counter(Clue.of(secret, "crane") for secret in secrets).items():
        started = time.perf_counter()
        advise(start.after(clue), top=1 if mode == "single" else 5)
        hints.append((count, (time.perf_counter() - started) * 1000))
    print(json.dumps({"hints": hints, "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
