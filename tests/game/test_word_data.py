"""Properties of the committed word lists, read straight from their files."""

import hashlib
import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from guildle.game import words as word_files
from guildle.game.errors import Failure
from guildle.game.familiar import familiar_words

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "bot" / "guildle" / "game" / "data" / "en"
LENGTHS = (4, 5, 6, 7)
TIERS = ("answer", "common", "inflected", "rare", "obscene", "slur")
ORDINARY = {"answer", "common", "inflected", "rare"}

each_length = pytest.mark.parametrize("length", LENGTHS)


@cache
def tiers(length: int) -> dict[str, str]:
    lines = (DATA / f"words-{length}.txt").read_text(encoding="ascii").splitlines()
    return dict(line.split(" ") for line in lines)


def in_tier(length: int, tier: str) -> list[str]:
    return [word for word, its_tier in tiers(length).items() if its_tier == tier]


def outside(words: str, expected: set[str]) -> dict[str, str | None]:
    """Those of the words that are in none of the expected tiers, with the tier they are in."""
    found = {word: word_files.word_list(len(word)).tiers.get(word) for word in words.split()}
    return {word: tier for word, tier in found.items() if tier not in expected}


def review_list(name: str) -> str:
    words = re.sub("#.*", "", (ROOT / "tools" / "words" / name).read_text(encoding="utf-8")).split()
    return " ".join(word for word in words if len(word) in LENGTHS)


@each_length
def test_a_file_is_sorted_lines_of_a_word_and_its_tier(length: int) -> None:
    lines = (DATA / f"words-{length}.txt").read_bytes().decode("ascii").splitlines(keepends=True)
    shape = re.compile(f"[a-z]{{{length}}} ({'|'.join(TIERS)})\n")
    assert [line for line in lines if not shape.fullmatch(line)] == []
    words = [line[:length] for line in lines]
    assert words == sorted(set(words))


@each_length
def test_answers_last_four_years_and_guesses_are_far_more(length: int) -> None:
    answers = len(in_tier(length, "answer"))
    assert answers > 4 * 365
    assert len(tiers(length)) > 3 * answers


@each_length
def test_no_answer_is_another_answer_with_an_s_added(length: int) -> None:
    answers = {word for n in LENGTHS for word in in_tier(n, "answer")}
    plurals = [
        word for word in in_tier(length, "answer") if re.search("[^s]s$", word) and word[:-1] in answers
    ]
    assert set(plurals) <= set(review_list("allowed.txt").split()) | {"corps", "summons"}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("dolly those dread float cynic thing crane", {"answer"}),
        ("word game puzzle garden kitchen balance", {"answer"}),
        ("slate broil lolly alley slows falls geese added balsa cecum candy salet", ORDINARY),
        ("cats used slows added tries boxes elves walked stopped", {"inflected"}),
        ("seed bias speed bonus chaos glass sacred hundred", {"answer"}),
        ("cafe cliche fiancee", {"answer"}),
        ("cozen scurf tumid viand maria gonna molest brothel walking", {"common"}),
        ("salet aalii", {"rare"}),
        ("taco spit sooty pansy spices tinker tested pudding kumquat welfare", ORDINARY),
        ("shit shits fucked pissing bitches", {"obscene"}),
        ("gringa gimpy cretin cretins harlot scumbag", {"obscene"}),
        ("shicksa shikseh hunkey hunkeys buckra backra midget midgets", {"slur"}),
        ("janky mochi unsee fudgy runup yeet wifi hangry matcha bulgogi captcha", {"common"}),
        ("yeeted upvotes mochis birria doxx isekai onigiri", ORDINARY),
        (
            "toady wrack idyll gnomish sheave noose idiot ulcer cacti oxen agape skeet uvula warty",
            {"common"},
        ),
        ("glowy tarse irish april", {"doubtful"}),
        ("thier", {None}),
        ("nazis prick pricks lynch lynched", {"obscene"}),
    ],
    ids=[
        "five-letter answers",
        "answers of other lengths",
        "accepted guesses",
        "inflections",
        "words that only look inflected",
        "accents are folded",
        "poor answers",
        "rare words",
        "innocent words that filters flag",
        "obscenities and their inflections",
        "insults",
        "variant spellings of slurs",
        "well-known new words",
        "other new words",
        "answers that would annoy a group",
        "words that people write",
        "slips of the finger",
        "words of hatred, with their forms",
    ],
)
def test_words_are_in_the_right_tier(words: str, expected: set[str]) -> None:
    assert outside(words, expected) == {}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("additions.txt", ORDINARY - {"answer"}),
        ("allowed.txt", {"answer"}),
        ("blocked.txt", set(TIERS) - {"answer"}),
        ("innocent.txt", {*ORDINARY, "doubtful"}),
        ("obscene.txt", {"obscene"}),
        ("slurs.txt", {"slur"}),
    ],
)
def test_the_files_follow_the_review_lists(name: str, expected: set[str]) -> None:
    """Fails when a list has a misspelt or contradicted word, or was edited without a rebuild."""
    assert outside(review_list(name), expected) == {}


@pytest.mark.parametrize("tier", ["obscene", "slur"])
@pytest.mark.parametrize("length", LENGTHS[:-1])
def test_the_plural_of_an_offensive_word_is_offensive(length: int, tier: str) -> None:
    plurals = [word + "s" for word in in_tier(length, tier) if not word.endswith("s")]
    accepted = " ".join(plural for plural in plurals if plural in tiers(length + 1))
    assert accepted
    assert outside(accepted, {tier, "slur"}) == {}


@pytest.mark.parametrize(
    ("length", "digest"),
    [(4, "f5cdb4221dcfe600"), (5, "67e31fcbe1e0185a"), (6, "3b02e76c5b7d5255"), (7, "639a68ab1947a601")],
)
def test_every_word_of_the_first_release_is_still_accepted(length: int, digest: str) -> None:
    """Stored games hold them."""
    first = sorted(tiers(length).keys() - review_list("additions.txt").split())
    assert hashlib.sha256(" ".join(first).encode()).hexdigest().startswith(digest)


def test_advice_knows_new_words_and_drops_doubtful_ones() -> None:
    familiar = {word for length in LENGTHS for word in familiar_words(length)}
    assert {"janky", "mochi", "unsee", "fudgy", "runup", "geese", "teeth"} <= familiar
    assert not {"comer", "rooter", "salter", "sumps", "homered", "docent", "bios", "terns"} & familiar
    assert not {"slave", "slaves", "queer", "nooses", "gassed"} & familiar


def test_the_notices_carry_every_licence() -> None:
    notices = (DATA / "NOTICES.txt").read_text(encoding="utf-8")
    for holder in (
        "Kevin Atkinson",
        "Sindre Sorhus",
        "Princeton University",
        "Titus Wormer",
        "Shutterstock",
        "Tyler Barrus",
        "ExplosionAI",
    ):
        assert holder in notices
    assert notices.count("Permission is hereby granted, free of charge") >= 2
    assert "WordNet 3.0 Copyright 2006" in notices
    assert "Creative Commons Attribution 4.0 International Public License" in notices


@each_length
def test_the_manual_gives_the_current_counts(length: int) -> None:
    counts = [len(tiers(length)), *(len(in_tier(length, tier)) for tier in TIERS)]
    row = f"| {length} | {' | '.join(f'{count:,}' for count in counts)} |"
    assert row in (ROOT / "docs" / "words.md").read_text(encoding="utf-8")


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.setattr(word_files, "DATA", tmp_path / "data")
    return shutil.copytree(DATA.parent, tmp_path / "data") / "en"


def test_the_shipped_files_pass_the_check_with_either_line_ending(installed):
    word_files.check_word_data()
    for file in installed.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    word_files.check_word_data()


@pytest.mark.parametrize(
    "name", ["words-4.txt", "words-7.txt", "meanings-5.txt", "familiar-5.txt", "checksums.txt"]
)
@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: None,
        lambda data: b"",
        lambda data: data[:-5],
        lambda data: b"".join(data.splitlines(keepends=True)[:-1]),
        lambda data: data.replace(b"\n", b"", 2),
        lambda data: b"\xff" + data,
    ],
    ids=["missing", "empty", "cut in a line", "cut after a line", "malformed", "not text"],
)
def test_a_spoilt_file_is_named(installed, name, spoil):
    file = installed / name
    spoilt = spoil(file.read_bytes())
    file.unlink()
    if spoilt is not None:
        file.write_bytes(spoilt)
    with pytest.raises(Failure, match=f"{name} .* Reinstall"):
        word_files.check_word_data()


@pytest.mark.parametrize(("name", "expected"), [("familiar.txt", True), ("unfamiliar.txt", False)])
def test_the_familiar_words_follow_their_review_lists(name: str, expected: bool) -> None:
    assert outside(review_list(name), ORDINARY) == {}
    familiar = {word for length in LENGTHS for word in familiar_words(length)}
    assert [word for word in review_list(name).split() if (word in familiar) != expected] == []
