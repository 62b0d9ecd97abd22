"""Several boards on the original lists, opening with SALET, beside doddle's entropy solver.

    python -m benchmarks.boards [--games 1000] [--peer-games 10] [--peer-python PATH]

doddle takes seconds a game, so it plays only the first few, which give its CPU. All the games are played by
a quick copy of its rule, which must choose the very words that doddle did.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np

from benchmarks.solver import ask, install_peer
from guildle.cli.word_files import custom_list, read_words
from guildle.game.clues import Clue
from guildle.game.rules import Variant
from guildle.solver.benchmark import play_boards
from guildle.solver.boards import advise_boards
from guildle.solver.lexicon import Lexicon
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy

OPENER = "salet"
HINTS_AFTER = "salet", "crane", "fuzzy"


def by_entropy(boards: list[Position]) -> str:
    lexicon = boards[0].lexicon
    columns = np.arange(len(lexicon.words))
    bits, possible = np.zeros(len(columns)), np.zeros(len(columns), np.bool_)
    for board in boards:
        words = board.candidates
        if len(words) == 1:
            return lexicon.spell(words)[0]
        patterns = lexicon.patterns(words, columns)
        if len(words) < 20:
            sizes = (patterns[:, None] == patterns).sum(axis=0)
        else:
            places = patterns + columns * 243
            sizes = np.bincount(places.ravel())[places]
        bits += np.log2(len(words) / sizes).mean(axis=0)
        bits[words] += 1 / len(words)
        possible[words] = True
    return lexicon.words[np.lexsort((~possible, -bits.round(8)))[0]]


def play_by_entropy(start: Position, secrets: list[str]) -> list[str]:
    guesses, boards = [OPENER], dict.fromkeys(secrets, start)
    while boards := {
        word: board.after(Clue.of(word, guesses[-1])) for word, board in boards.items() if word != guesses[-1]
    }:
        guesses.append(by_entropy(list(boards.values())))
    return guesses


def dearest_hint(start: Position, games: list[list[str]]) -> float:
    """Milliseconds, for five guesses after a good opener or a poor one."""
    times = []
    for opener in HINTS_AFTER:
        for secrets in games:
            limit = Variant(len(secrets)).turn_limit
            boards = [
                replace(start, turn_limit=limit).after(Clue.of(word, opener))
                for word in secrets
                if word != opener
            ]
            began = time.process_time()
            advise_boards(boards or [start], 5)
            times.append(time.process_time() - began)
    return max(times) * 1000


def compare(peer: str, lists: Path, count: int, peer_count: int) -> None:
    ask(peer, "doddle", "lists", lists)
    answers = read_words(lists / "answers.txt")
    start = Position(Lexicon(custom_list(answers, read_words(lists / "guesses.txt"))), polite=False)
    one_board = dearest_hint(start, [[word] for word in Random(1).sample(answers, 40)])
    print("| Boards | Guildle | Entropy | Fewer | Lost | CPU a game | doddle's | Ratio | Dearest hint |")
    print("|--:" * 9 + "|")
    for boards in 2, 4, 8:
        random = Random(boards)
        games = [random.sample(answers, boards) for _ in range(count)]
        began = time.process_time()
        ours = [play_boards(start, Strategy.best, OPENER, game) for game in games]
        seconds = (time.process_time() - began) / count
        copied = [play_by_entropy(start, game) for game in games]
        (lists / "games.txt").write_text("\n".join(map(" ".join, games[:peer_count])))
        doddle = ask(peer, "doddle", "boards", lists)
        assert doddle["guesses"] == copied[:peer_count], "the copy does not play as doddle does"
        gains = [len(theirs) - own for theirs, own in zip(copied, ours, strict=True)]
        print(
            f"| {boards} | {fmean(ours):.3f} | {fmean(map(len, copied)):.3f} "
            f"| {fmean(gains):.3f} ± {stdev(gains) / count**0.5:.3f} "
            f"| {sum(turns > Variant(boards).turn_limit for turns in ours)} | {seconds * 1000:.0f} ms "
            f"| {doddle['seconds']:.1f} s | 1/{doddle['seconds'] / seconds:.0f} "
            f"| {dearest_hint(start, games[:40]) / one_board:.2f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--peer-games", type=int, default=10)
    parser.add_argument("--peer-python", help="a Python that already has doddle")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        peer = options.peer_python or install_peer(Path(scratch, "peer"))
        compare(peer, Path(scratch), options.games, options.peer_games)


if __name__ == "__main__":
    main()
