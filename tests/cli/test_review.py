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
    refused = guildle("review", "crane", "floats")
    assert (refused.exit_code, "FLOATS has 6 letters" in refused.stderr) == (2, True)


def test_what_was_assumed_is_said(guildle):
    arguments = "review", "tarsk", "colin", "snafu", "--hard"
    said = json.loads(guildle(*arguments, "--json").stdout)["assumptions"]
    assert "Guess 2 broke hard mode" in said[0] and "TARSK is not in my word list" in said[1]
    assert all(remark in guildle(*arguments).stdout for remark in said)


def test_words_are_reviewed_in_english_only_if_they_look_english(guildle):
    words = "crane", "moist", "float"
    remark = "⚠️ I judged these words as English.\n\n"
    spanish = guildle("review", *words, "--language", "es").stdout
    assert remark in spanish and spanish.replace(remark, "") == guildle("review", *words).stdout
    french = guildle("review", "aimer", "graul", "--language", "fr").stdout
    assert "GRAUL is not in my word list" in french and "English" not in french
