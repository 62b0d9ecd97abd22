"""The shipped words of the languages that are built from a recipe."""

import re
from collections import Counter
from pathlib import Path

import pytest

from guildle.game.languages import ENGLISH, language_named, languages
from guildle.game.marking import Mark, mark
from guildle.game.words import (
    Tier,
    find_language,
    fold,
    is_letters,
    language_of_words,
    read_word_file,
    word_list,
)

ROOT = Path(__file__).resolve().parents[2]
each_language = pytest.mark.parametrize("code", [code for code in languages() if code != ENGLISH])


def familiar(code: str) -> list[str]:
    return read_word_file("familiar-5.txt", code).split()


def tiers_in(name: str, code: str) -> dict[str, str]:
    return {row[0]: row[1] for row in map(str.split, read_word_file(name, code).splitlines())}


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
    assert row in (ROOT / "docs/word-lists-other.md").read_text("utf-8")


@each_language
@pytest.mark.parametrize("name", ["words-5.txt", "extra-5.txt"])
def test_words_are_sorted_folded_and_on_the_keyboard(code: str, name: str) -> None:
    alphabet = language_named(code).alphabet
    listed = [line.split()[0] for line in read_word_file(name, code).splitlines()]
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
    assert all(words.tiers[word] is Tier.SLUR for word in reviewed("slurs.txt", code) if word in words)
    assert all(words.is_rude(word) for word in reviewed("obscene.txt", code) if word in words)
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
    for name in [*re.findall('^(?:name|counts) = "(.+)"', recipe, re.MULTILINE), "naughty-words", "wordfreq"]:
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
        ("de", "kaese", "käse"),
        ("de", "gross", "groß"),
        ("de", "fluss", "fluss"),
        ("de", "suess", "süß"),
        ("it", "citta", "città"),
        ("it", "caffe", "caffè"),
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
        ("de", "kommt jahre guter hält"),
        ("it", "hanno amici donne potrà"),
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
        ("de", "neger spast tunte", "arsch fotze möse"),
        ("it", "negro froci", "cazzo merda troia"),
    ],
)
def test_rude_words_are_marked_and_never_advised(code: str, slurs: str, obscenities: str) -> None:
    tiers = word_list(5, code).tiers
    assert {tiers[word] for word in folded(slurs, code)} == {Tier.SLUR}
    assert {tiers[word] for word in folded(obscenities, code)} == {Tier.OBSCENE}
    assert not set(folded(f"{slurs} {obscenities}", code)) & set(familiar(code))


@pytest.mark.parametrize(
    ("code", "slurs", "obscenities"),
    [
        ("es", "fleto fleta monga", "putas meaba"),
        ("fr", "feujs pédés", "nazie suces"),
        ("pt", "bibas viada cafra", "gozou gozei corna"),
        ("nl", "spast mofje", "reten anale"),
        ("de", "japse jugos", "fickt huren"),
        ("it", "negra negre negri", "cazzi fighe troie"),
    ],
)
def test_marking_a_word_marks_its_forms(code: str, slurs: str, obscenities: str) -> None:
    tiers = word_list(5, code).tiers
    assert {tiers[word] for word in folded(slurs, code)} == {Tier.SLUR}
    assert {tiers[word] for word in folded(obscenities, code)} == {Tier.OBSCENE}


@each_language
@pytest.mark.parametrize("word", ["nazis", "bitch", "pussy", "whore", "nigga"])
def test_a_borrowed_rude_word_is_marked_wherever_it_is_accepted(code: str, word: str) -> None:
    words = word_list(5, code)
    assert word not in words or words.is_rude(word)


@pytest.mark.parametrize(
    ("code", "harmless"),
    [
        ("es", "mamás pises jotas"),
        ("fr", "cônes bande"),
        ("nl", "delen potje"),
        ("de", "bitte nackt"),
        ("it", "pesce bimbo nancy"),
    ],
)
def test_a_harmless_word_that_looks_rude_is_not_marked(code: str, harmless: str) -> None:
    words = word_list(5, code)
    assert [word for word in folded(harmless, code) if word not in words or words.is_rude(word)] == []


def test_a_harmless_word_that_is_also_a_slurs_feminine_is_never_advised() -> None:
    assert not {"jotas", "moras", "negra"} & set(familiar("es"))


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("es", "email koala"),
        ("fr", "dispo"),
        ("pt", "drone"),
        ("nl", "duits pasen"),
        ("de", "ebook gibts"),
        ("it", "tweet vabbè"),
    ],
)
def test_what_people_write_is_accepted(code: str, written: str) -> None:
    assert {word_list(5, code).tiers.get(word) for word in folded(written, code)} <= {
        Tier.RARE,
        Tier.DOUBTFUL,
    }


@each_language
def test_extra_words_are_only_guesses(code: str) -> None:
    extras = tiers_in("extra-5.txt", code)
    assert set(extras.values()) == {Tier.DOUBTFUL, Tier.OBSCENE, Tier.SLUR}
    assert not extras.keys() & {*tiers_in("words-5.txt", code), *familiar(code)}


@each_language
def test_borrowed_words_do_not_hide_an_english_game(code: str) -> None:
    assert language_of_words(["there", "white", "world"], code) == ENGLISH


@pytest.mark.parametrize(
    "typed", ["es", "ES", "es-419", "Spanish", " español ", "espanol", "Espagnol", "spaans"]
)
def test_a_language_is_known_by_its_name_in_any_of_ours(typed):
    assert find_language(typed) == "es"
