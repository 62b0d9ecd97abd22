"""doddle's side of solver.py and boards.py, run in doddle's own environment.

Its score table fills as it is used. No answer gives two colourings of CRANE, so each hint
meets an empty part of the table. "warm" fills the whole table first.
"""

import json
import resource
import sys
import time
from pathlib import Path

from doddle.enums import SolverType
from doddle.factory import create_models, create_simul_engine
from doddle.views import NullRunReporter
from doddle.words import Word, load_dictionary


def play_boards(games: list[list[str]]) -> None:
    """The first game is played twice, so that compiling is not timed."""
    engine = create_simul_engine(5, solver_type=SolverType.ENTROPY, reporter=NullRunReporter())

    def guesses(secrets: list[str]) -> list[str]:
        rows = engine.run(list(map(Word, secrets)), [Word("salet")]).scoreboard.rows
        return list({row.n: str(row.guess).lower() for row in rows}.values())

    guesses(games[0])
    began = time.process_time()
    played = list(map(guesses, games))
    print(json.dumps({"guesses": played, "seconds": (time.process_time() - began) / len(games)}))


def main(mode: str, lists: Path) -> None:
    if mode == "lists":
        for name, words in zip(("guesses.txt", "answers.txt"), load_dictionary(5).words, strict=True):
            (lists / name).write_text("\n".join(map(str, words)))
        print("{}")
        return
    if mode == "boards":
        play_boards([line.split() for line in (lists / "games.txt").read_text().splitlines()])
        return
    dictionary, scorer, histograms, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
    guesses, answers = dictionary.words
    groups = histograms.get_solns_by_score(answers, Word("crane"))
    if mode == "first":
        groups = {0: groups[scorer.score_word(Word("shalt"), Word("crane"))]}
    else:
        solver.get_best_guess(
            guesses, next(group for group in groups.values() if len(group) == 3)
        )  # compiles
        histograms.score_matrix.is_calculated[:] = False
    if mode == "warm":
        histograms.score_matrix.precompute()
    hints = []
    for group in groups.values():
        started = time.perf_counter()
        solver.get_best_guess(guesses, group)
        hints.append((len(group), (time.perf_counter() - started) * 1000))
    print(json.dumps({"hints": hints, "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
