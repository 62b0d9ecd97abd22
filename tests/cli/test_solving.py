import json

import pytest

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
