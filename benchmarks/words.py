"""How many words from elsewhere a language accepts.

    python benchmarks/words.py CODE [--answers FILE ...] [--frequencies FILE ...]

A file of answers has a word on each line, or is a JSON array of words or of objects with a "word".
The array may be under "data".
A file of frequencies has a word at the start of each line, commonest first. Neither is ever a source.
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

from guildle.game.languages import alphabet_of, languages
from guildle.game.words import DAILY_LENGTH, fold, is_letters, word_list

COMMONEST = 1000
MOST_SHOWN = 60


def read_words(path: Path) -> list[str]:
    text = path.read_text("utf-8-sig")
    if text.lstrip().startswith(("[", "{")):
        loaded = json.loads(text)
        entries = loaded["data"] if isinstance(loaded, dict) else loaded
        return [entry if isinstance(entry, str) else entry["word"] for entry in entries]
    return [row[0] for line in text.splitlines() if (row := line.split())]


def playable(words: Iterable[str], code: str) -> list[str]:
    """Those of the daily length as the game would spell them, each once and in order."""
    alphabet = alphabet_of(code)
    folded = dict.fromkeys(fold(word, alphabet) for word in words)
    return [word for word in folded if len(word) == DAILY_LENGTH and is_letters(word, alphabet)]


def report(path: Path, words: list[str], code: str) -> None:
    if not words:
        raise SystemExit(f"error: {path} holds no word of {DAILY_LENGTH} letters")
    refused = [word for word in words if word not in word_list(DAILY_LENGTH, code)]
    accepted = len(words) - len(refused)
    print(f"{path.name}: {accepted:,} of {len(words):,} accepted ({accepted / len(words):.1%})")
    if refused:
        print("  refused:", *refused[:MOST_SHOWN], *["..."] * (len(refused) > MOST_SHOWN))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code", choices=list(languages()))
    parser.add_argument("--answers", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--frequencies", nargs="+", type=Path, default=[], metavar="FILE")
    args = parser.parse_args()
    if not args.answers and not args.frequencies:
        parser.error("give a file of answers or of frequencies")
    for path in args.answers:
        report(path, playable(read_words(path), args.code), args.code)
    for path in args.frequencies:
        report(path, playable(read_words(path), args.code)[:COMMONEST], args.code)


if __name__ == "__main__":
    main()
