"""One side of speed.py. It rates the games that it is given, by secret, and prints the seconds of CPU."""

import json
import sys
import time

from guildle.game.clues import Clue
from guildle.solver.lexicon import lexicon
from guildle.solver.review import opening_position, review


def main(days: dict[str, list[list[str]]]) -> None:
    lexicon(5)  # a worker loads its words once
    started = time.process_time()
    for secret, games in days.items():
        for guesses in games:
            clues = [Clue.of(secret, guess) for guess in guesses]
            review(opening_position(secret, hard=False), clues)
    print(time.process_time() - started)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
