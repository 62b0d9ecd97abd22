from statistics import fmean

import pytest

from benchmarks import skill
from guildle.game.clues import Clue
from guildle.solver.coach import Trap, coach
from guildle.solver.review import opening_position


def coached(words, secret=None, **game):
    words = words.split()
    secret = secret or words[-1]
    return coach(
        opening_position(secret, hard=False, **game), [Clue.of(secret, word) for word in words], secret
    )


@pytest.mark.parametrize(
    ("words", "turn", "fault", "value"),
    [
        ("crane moist boats float", 3, "ruled_out", "s"),
        ("irate round bread dream", 3, "misplaced", "d"),
        ("crane spilt dough jumbo gumbo", 4, "left_out", "g"),
        ("stare notch pithy fight light might", 4, "trap", Trap("_ight", 4)),
    ],
)
def test_each_fault_is_named(words, turn, fault, value):
    note = coached(words).notes[turn - 1]
    assert (getattr(note, fault), bool(note.better)) == (value, True)


@pytest.mark.parametrize("words", ["adieu snort point joint", "audio stern tower", "stare cloud plumb"])
def test_no_better_word_for_a_sound_opener_a_trifle_or_a_win(words):
    coaching = coached(words)
    assert [note.better for note in coaching.notes] == [None] * len(coaching.notes) and not coaching.lesson


def test_few_words_are_named_and_many_are_counted():
    first, second, _ = coached("adieu story moist").notes
    assert (first.left, first.after > 50, first.after == second.before) == ((), True, True)
    assert {"hoist", "joist", "moist"} <= set(second.left) and len(second.left) == second.after


def test_a_friends_plural_is_a_fair_guess():
    assert coached("crane patch tacos", chosen=True).notes[-1].turn.skill > 70


def test_giving_up_after_a_good_opener_is_not_strong_play():
    coaching = coached("crane", "float")
    assert coaching.notes[0].turn.skill > 90 and coaching.review.skill < 35


def test_skill_rises_with_care_and_luck_does_not():
    played = [skill.reviews(player, 40) for player in (skill.careless, skill.consistent, skill.solver)]
    careless, consistent, solver = (fmean(game.skill for game in games) for games in played)
    assert careless < consistent < solver == 99
    assert [fmean(game.luck for game in games) for games in played] == pytest.approx([50] * 3, abs=10)
