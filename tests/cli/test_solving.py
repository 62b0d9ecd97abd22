import json

import pytest

from guildle.game.familiar import familiar_words
from guildle.game.words import word_list


def test_mark(guildle):
    assert guildle("mark", "THING", "write").stdout == "⬛⬛🟩🟨⬛\n-1 -1 1 0 -1\n"


def test_hint(guildle):
    hint = json.loads(
        guildle("hint", "slate", "-y---", "broil:bbyby", "lolly=bgggg", "--top", 9, "--json").stdout
    )
    assert "dolly" in [entry["word"] for entry in hint["suggestions"]]
    assert hint["remaining"] >= len(hint["suggestions"])
    assert guildle("hint").stdout.startswith(f"{len(word_list(5).answers):,} words left\n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["mark", "thing", "four"], 2, "the guess has 4"),
        (["hint", "crane"], 2, "Row 1"),
        (["hint", "crane:gbbbb", "clown:bbbbb"], 1, "Row 2 (CLOWN) contradicts row 1"),
        ([], 2, "guildle demo"),
    ],
)
def test_failures(guildle, arguments, status, message):
    result = guildle(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def suggested(guildle, *arguments):
    hint = json.loads(guildle("hint", *arguments, "--json").stdout)
    return {entry["word"] for entry in hint["suggestions"]}


@pytest.mark.parametrize("strategy", ["best", "frequency"])
def test_hints_are_familiar_unless_all_words_are_asked_for(guildle, strategy):
    question = "crane:bbbbb", "moist:bbbyb", "--strategy", strategy, "--top", 40
    assert suggested(guildle, *question) <= set(familiar_words(5))
    assert suggested(guildle, *question, "--vocabulary", "all") - set(familiar_words(5))


@pytest.mark.parametrize("vocabulary", ["familiar", "all"])
def test_an_insult_is_not_suggested(guildle, vocabulary):
    words = suggested(guildle, "light:bgggg", "--strategy", "best", "--top", 50, "--vocabulary", vocabulary)
    assert words and "terfs" not in words


@pytest.mark.parametrize(("strategy", "figure"), [("best", "Turns"), ("frequency", "Score")])
def test_a_hint_names_its_strategy_and_labels_its_columns(guildle, strategy, figure):
    question = "hint", "crane:bygbb", "--strategy", strategy
    _, named, heading, first, *_ = guildle(*question).stdout.splitlines()
    assert named.startswith(f"Strategy: {strategy} (")
    assert heading.split()[:2] == ["Word", figure]
    hint = json.loads(guildle(*question, "--json").stdout)
    assert hint["strategy"] == strategy
    assert float(first[5 : heading.index(figure) + 5]) == round(hint["suggestions"][0]["score"], 2)


def test_a_less_known_word_comes_before_plurals_and_obscure_ones_are_pointed_to(guildle):
    clues = "crane:bybby", "tries:bybyg", "doers:bbyyg"
    assert suggested(guildle, *clues, "--top", 1) == {"rebus"}
    assert "--vocabulary all adds the obscure words that fit (17)" in guildle("hint", *clues).stdout
