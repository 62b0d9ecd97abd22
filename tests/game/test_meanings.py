"""The one-line meanings, as shipped."""

import re
from functools import cache
from pathlib import Path

import pytest

from guildle.game import words as word_files
from guildle.game.meanings import meaning
from guildle.game.words import LENGTHS, read_word_file, word_list

CORRECTIONS = Path(__file__).resolve().parents[2] / "tools" / "words" / "meanings.txt"

each_length = pytest.mark.parametrize("length", LENGTHS)


def entries(text: str) -> dict[str, str]:
    return dict(line.split(" ", 1) for line in text.splitlines() if line and not line.startswith("#"))


@cache
def shipped(length: int) -> dict[str, str]:
    return entries(read_word_file(f"meanings-{length}.txt"))


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("crane", "a tall wading bird with a long neck, or a machine for lifting heavy loads"),
        ("their", "belonging to them"),
        ("emoji", "a small picture used in messages to show an idea or feeling"),
        ("tiger", "a large wild cat with orange fur and black stripes"),
        ("pansy", "a garden flower with broad, velvety petals"),
        ("kale", "a leafy green vegetable of the cabbage family"),
        ("mason", "a craftsman who works with stone or brick"),
        ("adore", "to love intensely"),
        ("badge", "an emblem that signifies your status"),
        ("zebras", "plural of zebra: an African wild horse with black and white stripes"),
        ("geese", "plural of goose: a large water bird with a long neck and a honking call"),
        ("adored", "form of adore: to love intensely"),
        ("closes", "form of close: near, or to shut"),
    ],
)
def test_a_word_has_its_everyday_meaning(word, expected):
    assert meaning(word) == expected


@pytest.mark.parametrize(
    "word", ["", "cat", "aardvark", "zzzzz", "rane", "a tal", "crâne", "shit", "bitches", "bimbos"]
)
def test_anything_else_has_none(word):
    assert meaning(word) is None


@each_length
def test_the_first_and_last_words_of_a_file_are_found(length):
    first, *_, last = shipped(length).items()
    assert [(word, meaning(word)) for word, _ in (first, last)] == [first, last]


@each_length
def test_every_answer_has_a_meaning_and_no_rude_word_does(length):
    words = word_list(length)
    assert [word for word in words.answers if word not in shipped(length)] == []
    assert [word for word in shipped(length) if word not in words or words.is_rude(word)] == []


@each_length
def test_lines_are_short_plain_and_whole(length):
    plain = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,;:'/%.-]{0,89}")
    unfinished = re.compile(r"([ ,;:]| (an|the|and|or|especially|usually|e\.g\.))$")
    lines = shipped(length).values()
    assert [line for line in lines if not plain.fullmatch(line) or unfinished.search(line)] == []


@each_length
def test_lines_are_fit_to_post_in_public(length):
    used = set(re.findall("[a-z]+", " ".join(shipped(length).values()).lower()))
    assert {word for word in used if len(word) in LENGTHS and word_list(len(word)).is_rude(word)} == set()
    assert used & {"sex", "sexual", "sexually", "intercourse", "prostitute", "derogatory", "negro"} == set()


def test_the_files_follow_the_corrections():
    """Fails when a correction's word is misspelt, or the list was edited without a rebuild."""
    corrections = entries(CORRECTIONS.read_text(encoding="ascii"))
    assert {word: shipped(len(word)).get(word, "-") for word in corrections} == corrections


def test_a_lost_file_gives_no_meaning_rather_than_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(word_files, "DATA", tmp_path)
    assert meaning.__wrapped__("crane") is None
