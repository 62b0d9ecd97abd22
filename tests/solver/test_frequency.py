import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from guildle import mark
from guildle.game.clues import Clue
from guildle.game.words import Tier, WordList
from guildle.solver.frequency import rank, telling_letter
from guildle.solver.lexicon import Lexicon
from guildle.solver.patterns import Marker, decode
from guildle.solver.position import Position


@given(
    st.integers(4, 7).flatmap(
        lambda n: st.lists(st.text("abcz", min_size=n, max_size=n), min_size=1, max_size=6)
    )
)
def test_fast_marking_agrees_with_mark(words):
    marker, length = Marker(words), len(words[0])
    rows = marker.as_guesses(words)
    for column, guess in enumerate(words):
        expected = [mark(secret, guess) for secret in words]
        assert [decode(int(p), length) for p in rows[:, column]] == expected
        assert [decode(int(p), length) for p in marker.as_secrets(guess, np.arange(len(words)))] == expected


def test_answers_come_first_ties_go_alphabetically_and_nothing_rude_is_offered():
    answers = dict.fromkeys(["tell", "tale", "late"], Tier.ANSWER)
    lexicon = Lexicon(WordList({**answers, "teal": Tier.RARE, "damn": Tier.OBSCENE}))
    ranking = rank(Position(lexicon, any_word=True))
    assert ranking == [("late", 12, False), ("tale", 12, False), ("tell", 10, False), ("teal", 5, True)]


def test_a_secret_that_is_no_longer_an_answer_is_still_found():
    lexicon = Lexicon(WordList({"late": Tier.ANSWER, "teal": Tier.RARE}))
    assert lexicon.spell(lexicon.fitting([Clue.of("teal", "late")], any_word=False)) == ["teal"]


def test_the_telling_letter_is_untried_and_halves_the_words():
    assert telling_letter(["bald", "bold", "cold", "gold"], "ld") == ("b", 2, 4)
    assert telling_letter(["late"], "tale") is None
