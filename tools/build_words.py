"""Build the game's word lists and meanings from pinned packages. See docs/words.md."""

import argparse
import hashlib
import sys
import tempfile
from collections import Counter
from pathlib import Path

from words import doubtful
from words.familiar import familiar_words, read_uses
from words.lexicon import read_lexicon
from words.meanings import Definer, read_corrections, read_irregulars, read_senses
from words.recipes import RECIPE, read_recipe
from words.sources import SOURCES, SPELLCHECKER, WORDNET, BuildError, load, notices
from words.tiers import Classifier, read_review
from words.vocabulary import Vocabulary

from guildle.game.languages import ENGLISH, languages
from guildle.game.words import Tier

TOOLS = Path(__file__).resolve().parent
DATA = TOOLS.parent / "bot" / "guildle" / "game" / "data"
LENGTHS = (4, 5, 6, 7)


def build_english(lengths: list[int], sources: Path, output: Path) -> None:
    review = read_review(TOOLS / "words")
    corrections = read_corrections(TOOLS / "words" / "meanings.txt")
    packages = {source: load(source, sources) for source in SOURCES}
    classifier = Classifier(read_lexicon(packages, review.additions), review)
    wordnet = packages[WORDNET]
    definer = Definer(classifier, read_senses(wordnet), read_irregulars(wordnet), corrections)
    uses = read_uses(packages[SPELLCHECKER])

    output.mkdir(parents=True, exist_ok=True)
    (output / "NOTICES.txt").write_bytes(notices(packages).encode())
    for length in lengths:
        tiers = classifier.tiers(length)
        write_words(output / f"words-{length}.txt", tiers, {})
        write_meanings(output / f"meanings-{length}.txt", definer.meanings(tiers))
        write_familiar(output / f"familiar-{length}.txt", familiar_words(tiers, classifier, uses))
    if doubtful.LENGTH in lengths:
        extras = doubtful.doubtful_tiers(classifier, packages, uses)
        write_words(output / f"extra-{doubtful.LENGTH}.txt", extras, {})
    write_checksums(output)


def build_from_recipe(code: str, lengths: list[int], sources: Path, output: Path) -> None:
    recipe = read_recipe(TOOLS / "words" / code)
    packages = {source: load(source, sources) for source in recipe.sources}
    output.mkdir(parents=True, exist_ok=True)
    (output / "NOTICES.txt").write_bytes(notices(packages, "word lists").encode())
    for length in lengths:
        vocabulary = Vocabulary(recipe, packages, languages()[code].alphabet, length)
        # The extra words have a file of their own, since their licence cannot be mixed with the MPL.
        for kind, tiers in (("words", vocabulary.tiers()), ("extra", vocabulary.extra_tiers())):
            spellings = {word: spelling for word in tiers if (spelling := vocabulary.spelling(word)) != word}
            write_words(output / f"{kind}-{length}.txt", tiers, spellings)
        write_familiar(output / f"familiar-{length}.txt", vocabulary.familiar())
    write_checksums(output)


def build(codes: list[str], lengths: list[int], sources: Path, output: Path | None) -> None:
    sources.mkdir(parents=True, exist_ok=True)
    for code in codes:
        wanted = [length for length in lengths if length in languages()[code].lengths]
        if not wanted:
            continue
        print(languages()[code].name)
        if code == ENGLISH:
            build_english(wanted, sources, output or DATA / code)
        else:
            build_from_recipe(code, wanted, sources, (output or DATA) / code)


def write_words(path: Path, tiers: dict[str, Tier], spellings: dict[str, str]) -> None:
    lines = (f"{word} {tier} {spellings.get(word, '')}".rstrip() + "\n" for word, tier in tiers.items())
    path.write_bytes("".join(lines).encode())
    counts = Counter(tiers.values())
    print(
        f"{path.name}: {len(tiers)} words;",
        ", ".join(f"{counts[tier]} {tier}" for tier in Tier if counts[tier]),
    )


def write_meanings(path: Path, meanings: dict[str, str]) -> None:
    header = "# Written by tools/build_words.py, mostly from WordNet 3.0. See NOTICES.txt.\n"
    lines = (f"{word} {line}\n" for word, line in meanings.items())
    path.write_bytes((header + "".join(lines)).encode("ascii"))
    print(f"{path.name}: {len(meanings)} words")


def write_familiar(path: Path, words: list[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in words).encode())
    print(f"{path.name}: {len(words)} words")


def write_checksums(output: Path) -> None:
    """The bot checks its lists against these at each start."""
    lists = sorted(
        path for kind in ("words", "extra", "meanings", "familiar") for path in output.glob(f"{kind}-*.txt")
    )
    lines = (
        f"{hashlib.sha256(path.read_text('utf-8').encode()).hexdigest()}  {path.name}\n" for path in lists
    )
    (output / "checksums.txt").write_bytes("".join(lines).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lengths", nargs="*", type=int, metavar="LENGTH", help="4 to 7 (default: all)")
    codes = [code for code in languages() if code == ENGLISH or (TOOLS / "words" / code / RECIPE).exists()]
    parser.add_argument("--language", choices=codes, help="the one to build (default: all)")
    parser.add_argument(
        "--sources",
        type=Path,
        metavar="FOLDER",
        help="where the packages' archives are kept; missing ones are downloaded (default: temporary)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FOLDER",
        help="where to write English, with a subfolder for each other language (default: the game's data)",
    )
    args = parser.parse_args()
    if not set(args.lengths) <= set(LENGTHS):
        parser.error(f"a length must be from {LENGTHS[0]} to {LENGTHS[-1]}")
    if args.language:
        codes = [args.language]
        if lacking := set(args.lengths) - set(languages()[args.language].lengths):
            parser.error(f"{args.language}/language.toml does not list the length {min(lacking)}")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            build(codes, args.lengths or list(LENGTHS), args.sources or Path(scratch), args.output)
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
