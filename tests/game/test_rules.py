from dataclasses import replace

import pytest

from guildle.game.clues import Clue, LetterStatus, Revealed
from guildle.game.game import Outcome
from guildle.game.hard_mode import violation
from guildle.game.kinds import Practice
from guildle.game.rules import Rules
from guildle.game.standings import RankBy, Total, ranked, with_places
from guildle.parsing.notation import pack_clues, parse_clues, unpack_clues
from guildle.render.text import explained
from tests.support import MISSES, refused


def game(secret):
    return Practice(1, 1, Rules(secret), 0, 0)


@pytest.mark.parametrize("typed", ["CRANE", " crane\n", "crâné", "ｃｒａｎｅ", "\u200bcrane\u00a0"])
def test_spelling_is_forgiven(typed):
    assert game("crane").play(typed, 1, 0).won


def test_a_secret_that_left_the_word_list_can_still_be_won():
    assert game("qqqqq").play("qqqqq", 1, 0).won


def test_a_game_never_prints_its_letters():
    assert not {"crane", "slate"} & set(repr(game("crane").play("slate", 1, 0)).split("'"))


@pytest.mark.parametrize(
    ("secret", "played", "guess", "reason"),
    [
        ("cynic", "cecum", "candy", "CANDY needs a second C"),
        ("crane", "slate", "brain", "the fifth letter must be E"),
        ("crane", "robot", "slate", "SLATE needs the letter R"),
        ("crane", "robot", "roost", None),  # greys again, and the yellow where it was
    ],
)
def test_hard_mode(secret, played, guess, reason):
    refusal = violation(Revealed.by([Clue.of(secret, played)]), guess)
    assert (refusal and explained(refusal)) == (reason and f"Hard mode: {reason}.")


@pytest.mark.parametrize(
    ("won", "turns", "hints", "score"), [(1, 1, 0, 6), (1, 3, 2, 2), (1, 6, 5, 1), (0, 2, 0, 0)]
)
def test_points(won, turns, hints, score):
    ended = replace(
        game("crane"), guesses=MISSES[:turns], hints=hints, outcome=Outcome.WON if won else Outcome.LOST
    )
    assert (ended.points, ended.strict_points) == (score, 0 if hints else score)


@pytest.mark.parametrize(("keenest", "minimum"), [(1, 1), (2, 1), (3, 2), (5, 3), (19, 10), (40, 10)])
def test_an_average_needs_half_the_keenest_players_games_rounded_up(keenest, minimum):
    totals = [Total(games, "", 3 * games, games) for games in range(1, keenest + 1)]
    assert min(total.games for _, total in ranked(totals, RankBy.average)) == minimum


def test_a_second_copy_is_found_while_the_first_is_placed():
    status = LetterStatus.of([Clue.of("cynic", "cecum")], 5)
    assert (status.placed, status.found, status.out) == (
        ("c", None, None, None, None),
        ["c"],
        ["e", "m", "u"],
    )


def test_equal_scores_share_a_place():
    assert [place for place, _ in with_places([5, 5, 4, 0, 0], int)] == [1, 1, 3, 4, 4]


@pytest.mark.parametrize(
    "text",
    [
        "react:yygyb slate:bbgbg",
        "REACT=YYGYX,Slate=..g_g",
        "react yygy-\r\nslate —g-g",
        "react🟨🟨🟩🟨⬜️ slate: ⬛ ⬛ 🟧 ⬛ 🟧",
        "🟦🟦🟧🟦⬛ `REACT`\n⬛⬛🟩⬛🟩 SLATE",
        "react :yellow_square::yellow_square::green_square::yellow_square::black_large_square: slate bbgbg",
    ],
)
def test_clues_however_they_are_written(text):
    clues = (Clue.of("crane", "react"), Clue.of("crane", "slate"))
    assert parse_clues(text) == clues == unpack_clues(pack_clues(clues))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane", "Row 1 .* needs both"),
        ("crane:bbbb", "5 letters but 4 colours"),
        ("crane:bbbbb word:bbbb", "Row 2 has 4 letters"),
        ("cr4ne:bbbbb", "not a word"),
    ],
)
def test_unreadable_clues(text, message):
    with refused(message):
        parse_clues(text)
