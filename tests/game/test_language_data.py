"""The shipped words of the languages that are built from a recipe."""

import re
from collections import Counter
from pathlib import Path

import pytest

from guildle.game.languages import ENGLISH, language_named, languages
from guildle.game.marking import Mark, mark
from guildle.game.words import Tier, find_language, fold, is_letters, read_word_file, word_list

ROOT = Path(__file__).resolve().parents[2]
each_language = pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])


def familiar(code: str) -> list[str]:
    return read_word_file("familiar-5.txt", code).split()


def folded(words: str, code: str) -> list[str]:
    return [fold(word, language_named(code).alphabet) for word in words.split()]


def reviewed(name: str, code: str) -> set[str]:
    return set(folded(re.sub("#.*", "", (ROOT / "tools/words" / code / name).read_text("utf-8")), code))


@each_language
def test_there_are_words_enough_and_the_manual_counts_them(code: str) -> None:
    words = word_list(5, code)
    assert len(words.answers) >= 800
    assert len(words.tiers) >= 5000
    counts = Counter(words.tiers.values())
    figures = [
        len(words.tiers),
        len(words.answers),
        len(familiar(code)),
        counts[Tier.OBSCENE],
        counts[Tier.SLUR],
    ]
    row = f"| `{code}` | " + " | ".join(f"{figure:,}" for figure in figures)
    assert row in (ROOT / "docs/words.md").read_text("utf-8")


@each_language
def test_words_are_sorted_folded_and_on_the_keyboard(code: str) -> None:
    alphabet = language_named(code).alphabet
    listed = [line.split()[0] for line in read_word_file("words-5.txt", code).splitlines()]
    assert listed == sorted(set(listed))
    assert [word for word in listed if len(word) != 5 or not is_letters(word, alphabet)] == []
    for word, spelling in word_list(5, code).spellings.items():
        assert fold(spelling, alphabet) == word != spelling


@each_language
def test_every_answer_is_familiar_and_nothing_rude_is(code: str) -> None:
    words, known = word_list(5, code), familiar(code)
    assert len(known) == len(set(known))
    assert set(words.answers) <= set(known) <= words.tiers.keys()
    assert [word for word in known if words.is_rude(word)] == []


@each_language
def test_the_lists_were_rebuilt_after_the_last_review(code: str) -> None:
    words = word_list(5, code)
    assert set(words.answers) == reviewed("answers.txt", code)
    assert {word for word, tier in words.tiers.items() if tier is Tier.SLUR} == reviewed("slurs.txt", code)
    assert all(words.is_rude(word) for word in reviewed("obscene.txt", code))
    assert not reviewed("unfamiliar.txt", code) & set(familiar(code))


@each_language
def test_the_description_suits_the_screens(code: str) -> None:
    language = language_named(code)
    secret, guess = language.example
    assert {secret, guess} <= set(word_list(5, code).answers)
    assert set(mark(secret, guess)) == set(Mark)
    assert max(map(len, language.keyboard)) <= 10
    assert len(set(language.alphabet)) == len(language.alphabet) >= 26
    assert "{word}" in language.dictionary


@each_language
def test_each_source_has_its_notice(code: str) -> None:
    recipe = (ROOT / "tools/words" / code / "recipe.toml").read_text("utf-8")
    for name in [*re.findall('^name = "(.+)"', recipe, re.MULTILINE), "naughty-words", "pyspellchecker"]:
        assert f"\n{name} " in read_word_file("NOTICES.txt", code)


@pytest.mark.parametrize(
    ("code", "word", "spelling"),
    [
        ("es", "arbol", "árbol"),
        ("es", "cañon", "cañón"),
        ("es", "sueño", "sueño"),
        ("fr", "coeur", "cœur"),
        ("fr", "eleve", "élève"),
        ("fr", "porte", "porte"),
        ("pt", "irmao", "irmão"),
        ("pt", "forca", "força"),
        ("nl", "ijzer", "ijzer"),
        ("nl", "scene", "scène"),
    ],
)
def test_an_answer_is_spelt_as_its_everyday_word(code: str, word: str, spelling: str) -> None:
    words = word_list(5, code)
    assert word in words.answers
    assert words.spellings.get(word, word) == spelling


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("es", "casas tiene puede estoy"),
        ("fr", "mains avons était"),
        ("pt", "aulas temos atira"),
        ("nl", "heeft dagen mooie"),
    ],
)
def test_plain_inflections_are_familiar_guesses_but_not_answers(code: str, forms: str) -> None:
    assert set(folded(forms, code)) <= set(familiar(code)) - set(word_list(5, code).answers)


@pytest.mark.parametrize(
    ("code", "slurs", "obscenities"),
    [
        ("es", "jotos nacos", "joder putas verga coños"),
        ("fr", "nègre pédés bicot", "merde putes nique"),
        ("pt", "viado bicha bugre", "porra foder merda"),
        ("nl", "neger smous", "kutje neukt klote"),
    ],
)
def test_rude_words_are_marked_and_never_advised(code: str, slurs: str, obscenities: str) -> None:
    tiers = word_list(5, code).tiers
    assert {tiers[word] for word in folded(slurs, code)} == {Tier.SLUR}
    assert {tiers[word] for word in folded(obscenities, code)} == {Tier.OBSCENE}
    assert not set(folded(f"{slurs} {obscenities}", code)) & set(familiar(code))


@pytest.mark.parametrize(
    "typed", ["es", "ES", "es-419", "Spanish", " español ", "espanol", "Espagnol", "spaans"]
)
def test_a_language_is_known_by_its_name_in_any_of_ours(typed):
    assert find_language(typed) == "es"
