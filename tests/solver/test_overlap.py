"""Seeing through rows "from elsewhere", on the simulated games of ``benchmarks.trust``."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.trust.copies import TRICKS, mistaken, outcome
from benchmarks.trust.players import daily
from guildle.game.clues import Clue
from guildle.game.rules import Rules
from guildle.game.series import own_series
from guildle.solver.overlap import helped_by

LIVE = daily(1, own_series("en"), "graft", (Clue.of("graft", "crane"),))


@pytest.mark.parametrize("trick", TRICKS)
def test_disguised_rows_are_caught_or_give_nothing_away(trick):
    caught, gave_away = outcome(TRICKS[trick], 100, Random(0))
    assert caught >= 0.9 and gave_away == 0


def test_an_unrelated_game_is_seldom_mistaken_for_the_live_one():
    assert mistaken(300, Random(0), "adieu") < 0.03


def test_an_equivalent_word_is_caught_whichever_word_the_game_has():
    for game in LIVE, replace(LIVE, rules=Rules("braid")):
        assert helped_by([game], [(Clue.of("graft", "crank"),)]) == [game]


def test_no_rows_and_rows_of_another_length_are_about_no_game():
    assert helped_by([LIVE], [(), (Clue.of("grafts", "cranes"),)]) == []
