"""Advice in familiar words, and the weights for a word that a friend chose."""

from dataclasses import replace

import pytest

from guildle.game.clues import Clue
from guildle.game.familiar import familiar_words
from guildle.game.words import LENGTHS, Tier, WordList, word_list
from guildle.solver.best import Certainty, advise, assess
from guildle.solver.frequency import rank
from guildle.solver.lexicon import Lexicon, lexicon
from guildle.solver.position import Position
from guildle.solver.review import review


def advised(position, top=5):
    return [guess.word for guess in advise(position, top).guesses]


def after(secret, *guesses, **rules):
    clues = tuple(Clue.of(secret, guess) for guess in guesses)
    return Position(lexicon(len(secret)), clues, any_word=True, familiar=True, **rules)


@pytest.mark.parametrize("length", LENGTHS)
def test_every_answer_is_familiar_and_nothing_rude_is(length):
    words, familiar = word_list(length), set(familiar_words(length))
    assert set(words.answers) < familiar < set(words.tiers)
    assert not any(map(words.is_rude, familiar))


def test_plain_inflections_are_familiar_and_obscure_words_are_not():
    known = {"cats", "boats", "fangs", "tacos", "emoji", "walked", "alpacas"}
    unknown = {"wast", "shtik", "dowps", "slipt", "byrls", "clipt", "beeves", "vanning"}
    assert {word for word in known | unknown if word in familiar_words(len(word))} == known


def test_a_lexicon_overrules_its_list_on_answers_and_rude_words():
    tiers = {"cats": Tier.INFLECTED, "damn": Tier.OBSCENE, "late": Tier.ANSWER, "tael": Tier.RARE}
    assert Lexicon(WordList(tiers), ["cats", "damn"]).is_familiar.tolist() == [True, False, True, False]


@pytest.mark.parametrize(
    ("secret", "guess"),
    [("bold", "tale"), ("moist", "crane"), ("crane", "fuzzy"), ("garden", "spoilt"), ("kitchen", "balance")],
)
def test_advice_is_familiar_whether_searched_or_estimated(secret, guess):
    position = after(secret, guess)
    offered = {*advised(position), *(entry.word for entry in rank(position))}
    assert secret in offered
    assert offered <= set(familiar_words(len(secret)))


def test_an_estimated_last_turn_is_spent_on_a_familiar_word():
    position = after("crane", *["fuzzy"] * 5)
    assert advise(position, 1).certainty is Certainty.ESTIMATED
    assert set(advised(position, 3000)) <= set(familiar_words(5))


def test_an_obscure_word_is_offered_once_no_familiar_word_fits():
    tiers = {"late": Tier.ANSWER, "cats": Tier.INFLECTED, "cays": Tier.COMMON, "cams": Tier.RARE}
    start = Position(Lexicon(WordList(tiers), ["cats"]), any_word=True, familiar=True)
    assert set(advised(start)) == {entry.word for entry in rank(start)} == {"late", "cats"}
    later = start.after(Clue.of("cams", "cats"))
    assert advised(later) == ["cays", "cams"]
    assert {entry.word for entry in rank(later)} == {"cays", "cams"}


def test_the_commoner_of_two_equal_guesses_comes_first():
    words = Lexicon(WordList(dict.fromkeys(["bale", "sale"], Tier.ANSWER)), ["sale", "bale"])
    assert advised(Position(words, familiar=True)) == ["sale", "bale"]
    assert advised(Position(words)) == ["bale", "sale"]


def test_an_obscure_guess_is_still_judged_and_may_beat_the_advice():
    tiers = dict.fromkeys(["bill", "fill", "hill", "mill", "pill"], Tier.ANSWER) | {"bfhm": Tier.RARE}
    position = Position(Lexicon(WordList(tiers)), familiar=True)
    assert (assess(position, "bfhm").turns, advise(position, 1).guesses[0].turns) == (2, 3)


def test_a_friends_plural_is_as_likely_as_an_answer():
    start = Position(lexicon(5), any_word=True, familiar=True, chosen=True)
    weight = dict(zip(start.lexicon.spell(start.candidates), start.weights.tolist(), strict=True))
    assert weight["tacos"] == weight["crane"] > 50 * weight["shtik"] > 0
    game = [Clue.of("tacos", guess) for guess in ("crane", "patch", "tacos")]
    for familiar in (True, False):
        # Not full marks: TACKS would have told the other words apart better.
        assert review(replace(start, familiar=familiar), game).turns[-1].skill >= 75
    assert review(replace(start, chosen=False), game).turns[-1].loss > 0.75
