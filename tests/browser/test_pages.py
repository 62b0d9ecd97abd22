import socket

import pytest

from guildle.browser.page import WordlePage
from guildle.browser.solve import solve
from guildle.game.clues import Clue, Revealed
from guildle.game.hard_mode import violation
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position
from guildle.solver.strategy import Strategy, next_guess
from tests.support import refused

every_family = pytest.mark.parametrize("family", ["original", "nyt", "reactle"])
OPENER = next_guess(Position(lexicon(5)), Strategy.frequency)


def play(browser, url, strategy=Strategy.frequency, patience=10):
    return solve(WordlePage(browser, url, patience), strategy, False, lambda row: None)


@every_family
def test_wins_past_dialogs_a_rejected_word_and_repeated_letters(browser, site, family):
    game = play(browser, site.url(family, word="geese", reject=OPENER, consent=1))
    assert game.solved
    assert game.rejected == (OPENER,)
    assert list(game.clues) == [Clue.of("geese", clue.word) for clue in game.clues]
    assert site.submitted == [OPENER, *(clue.word for clue in game.clues)]


@every_family
def test_picks_up_a_half_played_board_whose_word_is_not_among_our_answers(browser, site, family):
    game = play(
        browser, site.url(family, word="salet", played="added,least", typed="zq", speed=1), Strategy.best
    )
    assert game.solved
    assert game.clues[:2] == (Clue.of("salet", "added"), Clue.of("salet", "least"))


@every_family
def test_learns_that_the_page_is_in_hard_mode(browser, site, family):
    game = play(browser, site.url(family, word="night", played="right", hard=1, speed=2), Strategy.best)
    assert game.hard
    assert len(game.rejected) == 1
    assert not any(violation(Revealed.by(game.clues[:1]), clue.word) for clue in game.clues)


def test_a_silent_rejection(browser, site):
    game = play(browser, site.url("original", word="crane", reject=OPENER, silent=1), patience=4)
    assert (game.solved, game.rejected) == (True, (OPENER,))


@pytest.mark.parametrize(
    ("page", "settings", "message"),
    [
        ("missing", {}, "the server answered 404"),
        ("plain", {}, "is not a Wordle page"),
        ("nyt", {"stall": 1}, "has stalled: it takes letters but does not answer Enter"),
        ("original", {"lie": 1}, "No word I know gives the colours in row 1"),
        ("reactle", {"word": "crane", "played": "crank,crave,craze", "reject": "crane"}, "has been rejected"),
    ],
)
def test_pages_that_cannot_be_played(browser, site, page, settings, message):
    with refused(message):
        play(browser, site.url(page, **settings), patience=3)


def test_an_unreachable_page(browser):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with refused(r"Cannot open .*CONNECTION_REFUSED"):
            play(browser, f"http://127.0.0.1:{closed.getsockname()[1]}/")
