"""Several boards and the adversary, against the marking engine."""

from collections import Counter
from random import Random

import pytest

from guildle.game.clues import Clue, fits
from guildle.game.errors import Refusal
from guildle.game.game import Outcome
from guildle.game.kinds import Practice
from guildle.game.languages import languages
from guildle.game.marking import Mark, mark
from guildle.game.rules import Rules, dodge
from guildle.game.words import word_list
from guildle.parsing.boards import parse_boards
from guildle.render.text import explained


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("boards", [2, 4, 8])
def test_each_board_is_marked_as_a_game_of_its_own(boards, language):
    random, answers, outcomes = Random(boards), word_list(5, language).answers, set()
    for _ in range(40):
        words = random.sample(answers, boards + random.choice([2, 12]))
        secrets, guesses = words[:boards], random.sample(words, len(words))
        game = Practice(1, 1, Rules(" ".join(secrets), language), 0, 0)
        while game.live:
            game = game.play(guesses[game.turns], 1, 0)
        for secret, board in zip(secrets, game.boards, strict=True):
            rows = guesses[: min(guesses.index(secret) + 1, game.turns)]
            assert board == tuple(Clue(word, mark(secret, word)) for word in rows)
        needed = max(map(guesses.index, secrets)) + 1
        assert (game.turns, game.won) == (min(needed, boards + 5), needed <= boards + 5)
        outcomes.add(game.outcome)
    assert outcomes == {Outcome.WON, Outcome.LOST}


@pytest.mark.parametrize("language", languages())
def test_the_adversary_keeps_the_most_answers_and_never_contradicts_itself(language):
    random, answers = Random(3), word_list(5, language).answers
    for _ in range(8):
        game, alive, shown = Practice(1, 1, Rules(random.choice(answers), language, True), 0, 0), answers, ()
        while game.live:
            word = random.choice(
                [each for each in random.choice([alive, answers]) if each not in game.guesses]
            )
            game, sizes = game.play(word, 1, 0), Counter(mark(each, word) for each in alive)
            merit = {
                row: (size, -row.count(Mark.GREEN), -row.count(Mark.YELLOW)) for row, size in sizes.items()
            }
            assert game.clues[:-1] == shown and merit[game.clues[-1].marks] == max(merit.values())
            assert game.won == (list(alive) == [word])
            alive, shown = [each for each in alive if fits(each, game.clues)], game.clues
        assert game.won or game.turns == 10


def test_the_adversary_breaks_ties_by_greens_and_then_yellows():
    assert dodge(["crane", "crate", "react", "moist"], "crane") == ["moist"]
    assert dodge(["crane", "nacre", "tribe"], "crane") == ["nacre"]


@pytest.mark.parametrize(
    "text",
    [
        "crane:ggggg/bbgbb/bybbb float:ggggg/bbybb",
        "CRANE ggggg / bbgbb / bybbb, FLOAT bbgbb / ggggg / bbybb",
        "crane 🟩🟩🟩🟩🟩/⬛⬛🟩⬛⬛/⬛🟨⬛⬛⬛\nfloat ggggg/..y..",
    ],
)
def test_clues_for_several_boards(text):
    secrets, guesses = "crane float moist", ("crane", "float")
    boards = [[clue.word for clue in board] for board in parse_boards(text)]
    assert boards == [[clue.word for clue in board] for board in Rules(secrets).boards(guesses)]
    assert parse_boards(text)[2][1].marks == tuple(map(Mark, (-1, -1, 0, -1, -1)))


def test_a_slash_between_rows_is_still_one_board():
    assert len(parse_boards("crane:bygbb/slate:bbgyb")) == len(parse_boards("crane slate bygbb/bbgyb")) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane:bbbbb/bbbbb/bbbbb moist:bbbbb/bbbbb", "Row 2 has colours for 2 boards, but 3 are unsolved"),
        ("crane:bbbbb/bbbb", "5 letters but 4 colours"),
        ("crane:" + "/".join(["bbbbb"] * 9), "That is 9 boards"),
    ],
)
def test_unreadable_boards(text, cause):
    with pytest.raises(Refusal) as refused:
        parse_boards(text)
    assert cause in explained(refused.value)
