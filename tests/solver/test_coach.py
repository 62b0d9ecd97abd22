from statistics import fmean

import pytest

from benchmarks import coach as generated
from benchmarks import skill
from benchmarks.claims import Played, faults_of_review
from guildle.game.clues import Clue
from guildle.solver.coach import coach
from guildle.solver.lessons import LessonKind, Trap
from guildle.solver.review import opening_position


def coached(words, secret=None, **game):
    words = words.split()
    secret = secret or words[-1]
    return coach(
        opening_position(secret, words, hard=False, **game), [Clue.of(secret, word) for word in words], secret
    )


@pytest.mark.parametrize(
    ("words", "turn", "kind", "letters"),
    [
        ("crane child chick chips chimp", 4, LessonKind.PLURAL, ""),
        ("stare notch pithy fight light might", 4, LessonKind.LOOK_ALIKES, ""),
        ("crane moist boats float", 3, LessonKind.GREY_LETTER, "s"),
        ("irate round bread dream", 3, LessonKind.SAME_PLACE, "d"),
        ("crane child chick chomp chimp", 4, LessonKind.NO_FIT, ""),
        ("crane moist bulky pouch", 3, LessonKind.DROPPED_LETTER, "oc"),
        ("fuzzy crane", 1, LessonKind.DOUBLE_LETTER, "z"),
        ("jumpy crane", 1, LessonKind.WEAK_OPENER, ""),
        ("slate frond speak sepia", 2, LessonKind.PLACES, ""),
        ("crane jumbo lodge glove", 2, LessonKind.COMMON_LETTERS, ""),
        ("raise sushi sixty", 2, LessonKind.TEST_FIRST, ""),
        ("stare titan adopt about", 3, LessonKind.TELLING_LETTERS, ""),
    ],
)
def test_each_lesson_has_a_kind_and_a_cost(words, turn, kind, letters):
    lesson = coached(words).notes[turn - 1].lesson
    assert (lesson.kind, lesson.letters) == (kind, letters) and lesson.cost > 0.1


def test_look_alikes_are_counted_and_trying_one_is_no_blunder():
    note = coached("stare notch pithy fight light might").notes[3]
    assert note.lesson.trap == Trap("_ight", 4) and note.turn.skill >= 50


def test_a_word_that_fits_is_as_good_as_one_of_our_answers():
    ours, other = (coached(f"comic crumb munch {word}", "mucky").notes[3] for word in ("mucky", "mucus"))
    assert (ours.before, ours.turn.skill) == (other.before, other.turn.skill) == (2, 99)


def test_the_one_word_left_earns_full_marks_even_if_it_is_obscure():
    last = coached("slate fatal natal").notes[-1]
    assert (last.before, last.turn.skill, last.turn.luck) == (1, 99, None)


def test_only_a_weak_guess_against_the_odds_is_lucky():
    assert [note.lucky for note in coached("crane jumbo lodge glove").notes] == [False, False, True, False]


def test_every_claim_about_generated_games_is_true():
    report = generated.check(32)
    assert not report.faults
    assert max(report.all_headlines.values()) <= 32 / 4


@pytest.mark.parametrize(
    ("true", "false"),
    [("34 words", "35 words"), ("`CHIMP` was the only", "`CHIME` was the only"), ("It fitted", "It suited")],
)
def test_the_check_notices_a_false_or_unknown_sentence(true, false):
    game = Played("chimp", ("crane", "child", "chick", "chips", "chimp"))
    text = generated.reviewed(game)
    assert not list(faults_of_review(game, text)) and list(faults_of_review(game, text.replace(true, false)))


@pytest.mark.parametrize("words", ["adieu snort point joint", "audio stern tower", "stare cloud plumb"])
def test_no_better_word_for_a_sound_opener_a_trifle_or_a_win(words):
    coaching = coached(words)
    assert not any(note.lesson for note in coaching.notes) and not coaching.main_note


def test_few_words_are_named_and_many_are_counted():
    first, second, _ = coached("adieu story moist").notes
    assert (first.left, first.after > 50, first.after == second.before) == ((), True, True)
    assert {"hoist", "foist", "moist"} <= set(second.left) and len(second.left) == second.after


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
