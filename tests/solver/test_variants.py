"""Advice for several boards, and against the adversary."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from guildle.game.kinds import Practice
from guildle.game.languages import languages
from guildle.game.rules import Rules
from guildle.game.words import Tier, WordList, word_list
from guildle.solver.benchmark import play_boards
from guildle.solver.boards import advise_boards, assess_boards
from guildle.solver.groups import largest_groups
from guildle.solver.lexicon import Lexicon, lexicon
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy
from guildle.solver.variant_review import shortest_way


def boards_after(secrets, *guesses, words=None):
    start = Position(words or lexicon(5), familiar=True, turn_limit=len(secrets) + 5)
    return [replace(start, clues=board) for board in Rules(" ".join(secrets)).boards(guesses)]


def test_two_pairs_cost_what_counting_gives():
    """Each word of one pair tells the other pair apart, so only the first guess can miss."""
    words = Lexicon(
        WordList(dict.fromkeys(["batch", "match", "bound", "mound"], Tier.ANSWER) | {"ditch": Tier.RARE})
    )
    boards = boards_after(["batch", "mound"], "ditch", words=words)
    assert [len(board.candidates) for board in boards] == [2, 2]
    assert advise_boards(boards, 1).guesses[0].turns == pytest.approx(2.5)
    assert assess_boards(boards, "ditch").turns == pytest.approx(3.5)


def test_a_known_word_comes_first_and_advice_is_familiar():
    known = boards_after(["crank", "moist"], "crane", "prank")
    assert [guess.word for guess in advise_boards(known, 5).guesses] == ["crank"]
    advice = advise_boards(boards := boards_after(["float", "moist", "vivid", "humor"], "crane"), 5)
    assert all(lexicon(5).is_familiar[lexicon(5).index[guess.word]] for guess in advice.guesses)
    assert assess_boards(boards, advice.guesses[0].word) == advice.guesses[0]


def test_with_no_turn_to_spare_it_plays_a_word_that_can_solve():
    boards = [replace(board, turn_limit=4) for board in boards_after(["batch", "mound"], "slate", "round")]
    best = advise_boards(boards, 1).guesses[0]
    assert best.possible and 0 < best.risk < 1


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_the_search_beats_the_simple_strategy_and_loses_nothing(boards):
    random, start = Random(boards), Position(lexicon(5))
    games = [random.sample(word_list(5).answers, boards) for _ in range(40 // boards)]
    simple, searched = ([play_boards(start, how, "slate", game) for game in games] for how in Strategy)
    assert sum(searched) < sum(simple) and max(searched) <= boards + 5


@pytest.mark.parametrize("language", languages())
def test_the_shortest_way_does_corner_the_adversary(language):
    game = Practice(1, 1, Rules(word_list(5, language).answers[0], language, True), 0, 0)
    for word in shortest_way(5, language):
        game = game.play(word, 1, 0)
    assert game.won and game.turns <= 4


def test_largest_groups():
    table = np.random.default_rng(1).integers(0, 9, (40, 30), np.uint8)
    assert largest_groups(table).tolist() == [np.bincount(column).max() for column in table.T]


def test_a_word_that_fits_is_said_to_even_when_only_a_sample_is_played():
    advice = advise_boards(boards_after(["float", "moist"]), 5)
    assert [guess.possible for guess in advice.guesses] == [
        guess.word in word_list(5).answers for guess in advice.guesses
    ]
