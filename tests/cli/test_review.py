import json


def test_review(guildle):
    review = json.loads(guildle("review", "crane", "moist", "boats", "float", "--json").stdout)
    assert review["solver"][-1] == "float" and 0 < review["skill"] < 99 and 0 < review["luck"] < 99
    assert [turn["word"] for turn in review["turns"] if turn["better"]] == ["boats"]
    assert [turn["after"] for turn in review["turns"]] == [
        *(turn["before"] for turn in review["turns"][1:]),
        0,
    ]
    assert (
        "S was already ruled out."
        in guildle("review", "crane moist boats", "--answer", "FLOAT", "--hard").stdout
    )
    refused = guildle("review", "crane", "qqqqq")
    assert (refused.exit_code, "QQQQQ is not in my word list" in refused.stderr) == (2, True)


def test_english_words_are_reviewed_in_english_whatever_the_language(guildle):
    words = "crane", "moist", "float"
    assert guildle("review", *words, "--language", "es").stdout == guildle("review", *words).stdout
