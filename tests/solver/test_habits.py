"""Simulated players, thirty games each. benchmarks/habits.py plays many more of them."""

import pytest

from benchmarks.habits import URGES, habits_found
from guildle.solver.lessons import LessonKind


@pytest.mark.parametrize("planted", [*URGES, LessonKind.WEAK_OPENER])
def test_a_planted_habit_is_named(planted):
    assert planted in [habit.kind for habit in habits_found(planted, seed=1)]


def test_a_sound_player_is_told_of_none():
    assert habits_found(None, seed=1) == []
