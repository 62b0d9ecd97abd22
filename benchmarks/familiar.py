"""What advice in familiar words costs, and how many of its words people would still not know.

    pip install wordfreq==3.1.1
    python benchmarks/familiar.py [LENGTH ...] [--only cost|unknown]

wordfreq is the judge because the English words were not built from it.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wordfreq import zipf_frequency

from guildle.game.clues import Clue
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import DAILY_LENGTH, LENGTHS, word_list
from guildle.solver import frequency
from guildle.solver.benchmark import Summary, play_all
from guildle.solver.best import CHOICES, remembered_advice
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy, next_guess

KNOWN_ZIPF = 2.0  # once in ten million words, spelt just so; fixed before anything was measured
STRICTER_ZIPF = 2.5
GAMES = 200
SEED = 1
SLIP_CHANCE = 0.15
VOCABULARIES = {"familiar": True, "all": False}


def report_cost(length: int) -> None:
    answers = word_list(length).answers
    starts = {name: Position(lexicon(length), familiar=familiar) for name, familiar in VOCABULARIES.items()}
    own = {name: next_guess(start, Strategy.best) for name, start in starts.items()}
    for opener in dict.fromkeys(own.values()):
        for name, start in starts.items():
            games = Summary.of(opener, play_all(start, Strategy.best, opener, answers))
            whose = "its own" if opener == own[name] else "the other's"
            print(
                f"{length} letters, {name}, {opener.upper()} ({whose}): {games.total:,} guesses,",
                f"mean {games.mean:.4f}, worst {games.worst}, {games.lost} lost",
            )


def human_turns(length: int) -> Iterator[tuple[Clue, ...]]:
    """The clues before each turn of a player who guesses a word that fits, but now and then ignores them."""
    chance, words, answers = random.Random(SEED), lexicon(length), word_list(length).answers
    openers = [word for word in answers if len(set(word)) == length]
    for secret in chance.sample(answers, GAMES):
        position = Position(words)
        while len(position.clues) < CLASSIC_TURNS and not any(clue.solved for clue in position.clues):
            yield position.clues
            careless = not position.clues or chance.random() < SLIP_CHANCE
            guess = chance.choice(openers if careless else words.spell(position.candidates))
            position = position.after(Clue.of(secret, guess))


def report_unknown(length: int) -> None:
    # The first turn's advice is the same in every game, so counting it would only flatter the share.
    turns = [clues for clues in human_turns(length) if clues]
    for game, any_word in (("our answers", False), ("any word", True)):
        for name, familiar in VOCABULARIES.items():
            start = Position(lexicon(length), any_word=any_word, familiar=familiar)
            positions = [replace(start, clues=clues) for clues in turns]
            best = [[guess.word for guess in remembered_advice(at, CHOICES).guesses] for at in positions]
            ranked = [[entry.word for entry in frequency.rank(at)[:CHOICES]] for at in positions]
            print(f"{length} letters, {game}, {name}, {len(turns)} turns")
            print("  top best guess:", unknown_share([word for shown in best for word in shown[:1]]))
            print("  best guesses shown:", unknown_share([word for shown in best for word in shown]))
            print("  words shown:", unknown_share([word for shown in ranked for word in shown]))


def unknown_share(words: list[str]) -> str:
    unknown = Counter(word for word in words if zipf_frequency(word, "en") < KNOWN_ZIPF)
    stricter = sum(zipf_frequency(word, "en") < STRICTER_ZIPF for word in words)
    commonest = " ".join(word.upper() for word, _ in unknown.most_common(8))
    return (
        f"{unknown.total() / len(words):.1%} of {len(words):,}"
        f" ({stricter / len(words):.1%} below Zipf {STRICTER_ZIPF}) {commonest}"
    )


def main() -> None:
    reports = {"cost": report_cost, "unknown": report_unknown}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lengths", nargs="*", type=int, metavar="LENGTH", help="4 to 7 (default: 5)")
    parser.add_argument("--only", choices=reports)
    args = parser.parse_args()
    if not set(args.lengths) <= set(LENGTHS):
        parser.error(f"a length must be from {LENGTHS[0]} to {LENGTHS[-1]}")
    for length in args.lengths or [DAILY_LENGTH]:
        for name in [args.only] if args.only else reports:
            reports[name](length)


if __name__ == "__main__":
    main()
