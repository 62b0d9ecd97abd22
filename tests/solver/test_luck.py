"""The audit's odds, on the simulated members of ``benchmarks.trust``."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.trust.audit import is_named, personal_games, shared_games
from benchmarks.trust.players import CHEATS, HONEST, Member, answers_fitting, daily, insider
from guildle.game.clues import Clue
from guildle.game.series import own_series
from guildle.game.words import word_list
from guildle.solver.luck import Luck, luck_by_player, luck_of


def game(secret, *guesses):
    return daily(1, own_series("en"), secret, tuple(Clue.of(secret, guess) for guess in guesses))


def test_a_month_names_those_who_often_know_the_word():
    roster = list(CHEATS.values()) * 4
    luck = luck_by_player(*shared_games(roster, Random(0)))
    assert fmean(is_named(each) for who, each in luck.items() if roster[who].knows == 1) >= 0.9
    assert fmean(is_named(each) for who, each in luck.items() if roster[who].knows < 1) >= 0.6


def test_no_honest_player_is_named_even_in_a_server_of_one():
    luck = luck_by_player(*shared_games(list(HONEST.values()) * 6, Random(0)))
    assert not any(is_named(each, members=1) for each in luck.values())


def test_ruling_out_years_of_past_answers_is_not_luck():
    played, cycles = shared_games([Member(insider)] * 10, Random(0), "nl", earlier_days=800)
    assert not any(is_named(each, members=1) for each in luck_by_player(played, cycles).values())
    assert any(map(is_named, luck_by_player(played, []).values()))


def test_knowing_how_personal_words_are_dealt_is_not_luck():
    random = Random(0)
    assert max(luck_of(personal_games(Member(insider), random, 60)).odds for _ in range(4)) < 2


def test_knowing_ones_personal_word_is():
    assert is_named(luck_of(personal_games(CHEATS["An opener, then the word"], Random(0))))


def test_a_fixed_opener_gains_no_odds_on_average_over_every_word():
    """This is what bounds the chance of naming an honest player."""
    secrets = answers_fitting("en", (Clue.of("moist", "crane"),))
    odds = [luck_of([game(secret, "crane", secrets[0])]).odds for secret in secrets]
    assert fmean(odds) <= 1 < max(odds)


def test_the_oddest_turn_is_the_one_with_the_evidence():
    secrets = word_list(5).answers[::200]
    oddest = luck_of([game(secret, "crane", secret) for secret in secrets]).oddest
    chance = sum(1 / len(answers_fitting("en", (Clue.of(secret, "crane"),))) for secret in secrets)
    assert (oddest.turn, oddest.found, oddest.expected) == (2, len(secrets), pytest.approx(chance))


def test_a_word_that_has_left_the_answers_is_no_evidence():
    assert luck_of([game("tacos", "tacos")]) == Luck(1, 1, None)
