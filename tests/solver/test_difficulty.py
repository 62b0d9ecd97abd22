"""Personal words, dealt to the simulated members of ``benchmarks.trust``."""

from random import Random

import numpy as np
import pytest

from benchmarks.trust.dealing import Evenness, personal_months, random_months, worth_of_others_words
from benchmarks.trust.ordinary import ORDINARY, mean_guesses
from guildle.solver.difficulty import fair_words, middling_words


@pytest.fixture(scope="module")
def months():
    return personal_months(30, "en", Random(0))


@pytest.mark.parametrize("player", ["any answer that fits", "much commoner words first, plurals too"])
def test_every_members_month_is_as_hard_to_within_a_tenth_of_a_guess(months, player):
    guesses = mean_guesses(ORDINARY[f"Popular openers, {player}"], "en", 240)
    at_random = random_months(30, "en", Random(0))
    assert Evenness.of(months, guesses).furthest < 0.1 < Evenness.of(at_random, guesses).furthest


def test_a_run_of_hard_or_easy_words_is_evened_out(months):
    hardness = middling_words("en")
    assert max(np.abs(np.mean([hardness[word] for word in month], axis=0)).max() for month in months) < 0.05


def test_no_word_comes_twice_in_a_day_or_to_one_member(months):
    assert all(len(set(words)) == len(words) for words in [*months, *zip(*months, strict=True)])


def test_words_are_shared_only_once_all_are_taken(months):
    everything = set(middling_words("en"))
    leaning = next(month for month in months if everything - {*fair_words("en", month, set()), *month})
    last = min(everything - {*fair_words("en", leaning, set()), *leaning})
    assert fair_words("en", leaning, everything - {last}) == [last]
    assert fair_words("en", leaning, everything) == fair_words("en", leaning, set())


def test_a_past_word_that_is_no_longer_dealt_is_ignored():
    assert fair_words("en", ["tacos"], set()) == sorted(middling_words("en"))


def test_five_spare_accounts_gain_nothing():
    assert abs(worth_of_others_words(5, Random(0), trials=1, plays=24)) < 0.01
