import json
import os
import subprocess
import sys

import pytest

from guildle.cli.word_files import read_words
from guildle.game.words import word_list


def test_our_answers_are_all_found_in_time(guildle):
    result = json.loads(guildle("benchmark", "--strategy", "best", "--json").stdout)
    assert (result["games"], result["lost"]) == (len(word_list(5).answers), 0)
    assert result["mean"] < 3.46


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_word_files_as_people_save_them(guildle, tmp_path, encoding):
    trap = [f"{letter}ight" for letter in "EFLMNRSE"]
    (tmp_path / "words.txt").write_bytes("\r\n\r\n".join(trap).encode(encoding))
    options = "benchmark", "--answers", "words.txt"
    assert guildle(*options).stdout.endswith("28 guesses, mean 4.0000, worst 7, 1 lost\n")
    assert json.loads(guildle(*options, "--strategy", "best", "--json").stdout)["lost"] == 0


def test_secrets_outside_the_answers_are_found(guildle, tmp_path):
    (tmp_path / "secrets.txt").write_text("salet\nslows\n")
    result = json.loads(
        guildle("benchmark", "--secrets", "secrets.txt", "--opener", "SALET", "--json").stdout
    )
    assert (result["games"], result["distribution"]["1"]) == (2, 1)


@pytest.mark.parametrize(
    ("text", "option", "message"),
    [
        ("crane\n\nsl4te", "--answers", "words.txt, line 3: “sl4te”"),
        ("crane\nword", "--guesses", "line 2: “word” has 4 letters, not 5"),
        ("crane, slate, float", "--answers", "holds several words"),
        ("crane,12\nslate,5\nTotal,17\n", "--answers", "line 3: “Total, 17” looks like the table's total"),
        ("\n", "--answers", "holds no words"),
        ("crane\nqqqqq", "--secrets", "QQQQQ"),
        ("", "--opener", "not an accepted guess"),
    ],
)
def test_bad_input_is_named(guildle, tmp_path, text, option, message):
    (tmp_path / "words.txt").write_text(text)
    result = guildle("benchmark", option, "words.txt")
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "crane,120\nslate,7\n",
        'sep=;\n"Crane";Remarks\n"Slate";\n;\n',
        "# Exported today\ncrane\t0.5\nslate\t0.25",
        "```text\ncrane\nslate\n```",
    ],
)
def test_a_list_may_have_comments_and_more_columns(guildle, tmp_path, text):
    (tmp_path / "words.txt").write_text(text)
    (tmp_path / "clean.txt").write_text("crane\nslate\n")
    messy, clean = (guildle("benchmark", "--answers", name, "--json") for name in ("words.txt", "clean.txt"))
    assert json.loads(messy.stdout) == json.loads(clean.stdout)


def test_the_vocabulary_is_all_unless_familiar_is_asked_for(guildle, tmp_path):
    (tmp_path / "answers.txt").write_text("bill\nfill\nhill\nmill\npill\n")
    (tmp_path / "guesses.txt").write_text("bfhm\n")
    options = (
        "benchmark",
        "--answers",
        "answers.txt",
        "--guesses",
        "guesses.txt",
        "--strategy",
        "best",
        "--json",
    )
    assert json.loads(guildle(*options).stdout)["total"] == 10
    assert json.loads(guildle(*options, "--vocabulary", "familiar").stdout)["total"] == 15


@pytest.mark.parametrize(
    ("line", "lines", "message"),
    [("crane\n", 40_001, "more than 40,000 words"), ("crane," + "1" * 1000 + "\n", 5000, "larger than 5 MB")],
    ids=["words", "bytes"],
)
def test_a_list_past_the_limit_is_refused(guildle, tmp_path, line, lines, message):
    (tmp_path / "words.txt").write_text(line * lines)
    result = guildle("benchmark", "--guesses", "words.txt")
    assert result.exit_code == 2
    assert message in result.stderr


def test_progress_is_shown_on_a_terminal_and_nowhere_else(guildle, tmp_path):
    pty = pytest.importorskip("pty")
    (tmp_path / "words.txt").write_text("crane\nslate\n")
    options = "benchmark", "--answers", str(tmp_path / "words.txt"), "--json"
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "guildle", *options]
    printed = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, text=True, check=True).stdout
    os.close(terminal)
    shown = os.read(screen, 4096)
    os.close(screen)
    assert b"0/2" in shown and b"2/2" in shown
    piped = guildle(*options)
    assert (piped.stdout, piped.stderr) == (printed, "")


def test_games_with_several_boards(guildle, tmp_path):
    games = tmp_path / "games.txt"
    games.write_text("# secrets\nslate\nCRANE, slate\nslate float moist vivid\n")
    result = json.loads(guildle("benchmark", "--games", str(games), "--opener", "slate", "--json").stdout)
    assert (result["games"], result["lost"], result["distribution"]["1"]) == (3, 0, 1)
    assert result["total"] >= 1 + 2 + 4


def test_the_adversary_is_cornered_in_four(guildle):
    result = json.loads(guildle("benchmark", "--adversary", "--strategy", "best", "--json").stdout)
    assert (result["games"], result["total"], len(result["guesses"])) == (1, 4, 4)


@pytest.mark.parametrize(
    ("line", "cause"), [("crane zzzzz", "not an accepted guess"), ("crane crane", "all different")]
)
def test_a_game_that_cannot_be_played_is_named(guildle, tmp_path, line, cause):
    (tmp_path / "games.txt").write_text(f"slate\n{line}\n")
    refused = guildle("benchmark", "--games", str(tmp_path / "games.txt"))
    assert "line 2" in refused.stderr and cause in refused.stderr


@pytest.mark.parametrize(
    "text",
    [
        "Words\ncrane\nslate\nmoist",
        "palabras\ncrane\nslate\nmoist",
        "Liste des mots\ncrane\nslate\nmoist",
        "word,occurrence,day\ncrane,0.1,1\nslate,0.2,\nmoist,3e-5,2",
        "słowo;częstość\ncrane;4\nslate;2\nmoist;1",
        "My list\nMay\n\nword,,count\ncrane,,4\nslate,,2\nmoist,,1",
        "day,Wort\n1,crane\n2,slate\n3,moist",
        '["crane", "slate",\n "MOIST"]',
        '{"answers": ["crane", "slate", "moist"]}',
        "Crane\nslate\nmoist",
        "Liste\ncrane\nslate\nmoist",
        "words,top100\ncrane,1\nslate,2\nmoist,3",
        ",word\n0,crane\n1,slate\n2,moist",
        "Wordle,Date,Answer\n1,x,crane\n2,y,slate\n3,z,moist",
    ],
)
def test_headers_and_json(tmp_path, text):
    (tmp_path / "words").write_text(text, "utf-8")
    assert read_words(tmp_path / "words") == ["crane", "slate", "moist"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("words\ncrane\nslate", "could be a header or a word"),
        ("Sanat\ncrane\nslate", "could be a header or a word"),
        ('["crane", "slate"', "cannot be read as JSON"),
        ('{"a": ["crane"], "b": ["slate"]}', "not one array"),
        ("crane,n/a\nslate,1\nmoist,2", "could be a header or a word"),
        ('["crane", false]', "entry 2 is not a word"),
    ],
)
def test_a_file_that_could_be_misread_is_refused(guildle, tmp_path, text, cause):
    (tmp_path / "words").write_text(text)
    assert cause in guildle("benchmark", "--answers", "words").stderr


@pytest.mark.parametrize("text", ["crane,noun\nguess,verb\nslate,noun", '["guess", "crane", "slate"]'])
def test_a_word_that_could_head_a_column_is_kept(tmp_path, text):
    (tmp_path / "words").write_text(text)
    assert sorted(read_words(tmp_path / "words")) == ["crane", "guess", "slate"]


def test_the_heading_of_a_file_of_games_is_not_played(guildle, tmp_path):
    (tmp_path / "games").write_text("Words\ncrane\nslate moist")
    assert json.loads(guildle("benchmark", "--games", "games", "--json").stdout)["games"] == 2
