from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guildle.game.clues import Clue, Revealed
from guildle.game.hard_mode import violation
from guildle.game.words import Tier, WordList, word_list
from guildle.solver import search
from guildle.solver.benchmark import Summary, play_all
from guildle.solver.best import Certainty, advise, assess
from guildle.solver.bounds import LOSS_PENALTY
from guildle.solver.groups import Tally, heaviest_of_groups
from guildle.solver.lexicon import Lexicon, lexicon
from guildle.solver.position import Position
from guildle.solver.review import review, solvers_game
from guildle.solver.strategy import Strategy, next_guess

small_lists = st.dictionaries(
    st.text("abcd", min_size=4, max_size=4),
    st.sampled_from([Tier.ANSWER, Tier.COMMON, Tier.INFLECTED, Tier.RARE]),
    min_size=2,
    max_size=9,
).filter(lambda tiers: Tier.ANSWER in tiers.values())


def exhaustive_costs(position):
    """Each guess's cost in guesses, the loss penalty included, found by trying everything."""
    weight = dict(zip(position.lexicon.spell(position.candidates), position.weights.tolist(), strict=True))

    def cost_of(guess, secrets, turns, revealed):
        groups = {}
        for secret in secrets:
            groups.setdefault(Clue.of(secret, guess), []).append(secret)
        later = (
            lowest(tuple(group), turns - 1, revealed and revealed.after(clue))
            for clue, group in groups.items()
            if not clue.solved
        )
        return sum(map(weight.get, secrets)) + sum(later)

    def allowed(secrets, revealed):
        words = position.lexicon.words
        if position.familiar:
            known = {word for word in words if position.lexicon.is_familiar[position.lexicon.index[word]]}
            words = known if known.intersection(secrets) else known.union(secrets)
        return [word for word in words if not (revealed and violation(revealed, word))]

    @cache
    def lowest(secrets, turns, revealed):
        if not turns:
            return (1 + LOSS_PENALTY) * sum(map(weight.get, secrets))
        return min(cost_of(guess, secrets, turns, revealed) for guess in allowed(secrets, revealed))

    start = tuple(weight), position.turns_left, position.demands
    guesses = allowed(weight, position.demands)
    return {guess: cost_of(guess, *start) / sum(weight.values()) for guess in guesses}


@given(small_lists, st.booleans(), st.booleans(), st.integers(0, 5))
def test_the_search_agrees_with_trying_everything(tiers, any_word, hard, turns_wasted):
    clues = (Clue.of("aaaa", "zzzz"),) * turns_wasted
    position = Position(Lexicon(WordList(tiers)), clues, any_word, hard)
    truth, advice = exhaustive_costs(position), advise(position, 3)
    slack = 0.005 if any_word else 1e-9
    assert advice.guesses[0].cost == pytest.approx(min(truth.values()), abs=slack)
    for guess in advice.guesses:
        assert guess.cost == pytest.approx(truth[guess.word], abs=slack)


@settings(max_examples=300)
@given(small_lists, st.booleans(), st.booleans(), st.integers(0, 5), st.data())
def test_so_does_the_search_in_familiar_words(tiers, chosen, hard, turns_wasted, data):
    words = Lexicon(WordList(tiers), data.draw(st.lists(st.sampled_from(sorted(tiers)), unique=True)))
    clues = (Clue.of("aaaa", "zzzz"),) * turns_wasted
    position = Position(words, clues, any_word=True, hard=hard, familiar=True, chosen=chosen)
    truth, advice = exhaustive_costs(position), advise(position, 3)
    assert advice.guesses[0].cost == pytest.approx(min(truth.values()), abs=0.005)
    for guess in advice.guesses:
        assert guess.cost == pytest.approx(truth[guess.word], abs=0.005)


def test_a_starved_search_never_claims_a_proof_that_it_lacks(monkeypatch):
    start = Position(lexicon(5))
    positions = [start.after(clue) for clue in {Clue.of(word, "crane") for word in word_list(5).answers}]
    positions = [position for position in positions if 10 < len(position.candidates) < 80]
    thorough = [advise(position, 1).guesses[0].cost for position in positions]
    monkeypatch.setattr(search, "NORMAL", search.Effort(choices=1, widths=(1,), work=0))
    starved = [advise(position, 1) for position in positions]
    beaten = [advice for advice, best in zip(starved, thorough, strict=True) if advice.guesses[0].cost > best]
    assert beaten
    assert {advice.certainty for advice in beaten} == {Certainty.SEARCHED}
    assert Certainty.PROVEN in {advice.certainty for advice in starved}


def test_the_turns_left_and_hard_mode_decide_between_a_probe_and_a_gamble():
    trap = Clue.of("night", "right")
    assert not advise(Position(lexicon(5), (trap,)), 1).guesses[0].possible
    last_turn = advise(Position(lexicon(5), (trap,) * 5), 5).guesses
    assert all(guess.possible and guess.risk > 0.5 for guess in last_turn)
    hard = advise(Position(lexicon(5), (trap,), hard=True), 20).guesses
    assert not any(violation(Revealed.by([trap]), guess.word) for guess in hard)


def test_a_rude_word_is_never_advised_even_when_it_is_all_that_fits():
    words = Lexicon(WordList({"late": Tier.ANSWER, "damn": Tier.OBSCENE}))
    position = Position(words, (Clue.of("damn", "late"),), any_word=True)
    assert advise(position, 5).guesses == ()


@settings(max_examples=60)
@given(small_lists, st.booleans(), st.data())
def test_guesses_taken_are_expected_plus_inaccuracy_minus_luck(tiers, any_word, data):
    start = Position(Lexicon(WordList(tiers)), any_word=any_word)
    secret = data.draw(st.sampled_from(start.lexicon.spell(start.candidates)))
    guesses = data.draw(st.lists(st.sampled_from(sorted(tiers)), min_size=1, max_size=6, unique=True))
    guesses = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
    result = review(start, [Clue.of(secret, guess) for guess in guesses])
    assert len(guesses) + result.unplayed == pytest.approx(
        result.expected + result.inaccuracy - result.luck_in_guesses
    )
    assert (result.unplayed == 0) == (secret in guesses)
    assert all(
        turn.inaccuracy >= 0 and 0 <= turn.skill <= 99 and 0 <= (turn.luck or 0) <= 99
        for turn in result.turns
    )


def test_luck_averages_out_over_the_possible_secrets():
    start = Position(lexicon(5), (Clue.of("shalt", "crane"),))
    secrets = start.lexicon.spell(start.candidates)
    turns = [review(start, [Clue.of(secret, "moist")]).turns[0] for secret in secrets]
    assert sum(turn.luck_in_guesses for turn in turns) / len(turns) == pytest.approx(0, abs=0.01)
    assert sum(turn.luck for turn in turns) / len(turns) == pytest.approx(49.5, abs=0.5)


@pytest.mark.parametrize("secret", ["dolly", "cynic", "those"])
def test_following_the_best_hint_earns_full_skill(secret):
    start = Position(lexicon(5))
    game = solvers_game(start, secret)
    assert game[-1].solved
    assert review(start, game).skill == 99
    assert assess(start, "fuzzy").turns > assess(start, game[0].word).turns + 0.3


def test_a_last_turn_among_hundreds_of_words_is_spent_on_one_of_them():
    clues = [Clue.of("crane", word) for word in ("fuzzy", "jiffy", "mummy", "puppy", "vivid", "salet")]
    position = Position(lexicon(5), tuple(clues[:5]))
    assert len(position.candidates) > 400
    for guess in advise(position, 5).guesses:
        assert guess.possible
        assert guess.risk == pytest.approx(1 - 1 / len(position.candidates))
    assert review(Position(lexicon(5)), clues).turns[-1].skill == 0  # SALET could not be the word


def test_a_gamble_is_not_as_good_as_a_certain_win():
    clues = [Clue.of("stork", word) for word in ("sixth", "slide", "organ", "venue", "storm", "stork")]
    gamble = review(Position(lexicon(5)), clues).turns[4]
    assert (gamble.best.risk, gamble.played.risk > 0, gamble.skill < 90) == (0, True, True)


def test_an_estimate_does_not_prefer_an_obscure_opener_by_a_hair():
    first, second = advise(Position(lexicon(5), any_word=True), 2).guesses
    assert (first.word, second.word) == ("slate", "reast")
    assert first.turns == pytest.approx(second.turns, abs=0.001)


@pytest.mark.parametrize("familiar", [False, True])
def test_hard_mode_loses_none_of_our_answers(familiar):
    start = Position(lexicon(5), hard=True, familiar=familiar)
    opener = next_guess(start, Strategy.best)
    assert opener == advise(start, 5).guesses[0].word
    games = Summary.of(opener, play_all(start, Strategy.best, opener, word_list(5).answers))
    assert (games.games, games.lost) == (len(start.candidates), 0)


def test_an_estimate_sees_a_trap_only_in_hard_mode():
    # After SLATE, BASTE, CASTE, HASTE, PASTE, TASTE and WASTE must be tried in turn, with five turns left.
    hard = Position(lexicon(5), hard=True)
    assert assess(hard, "slate").risk == pytest.approx(1 / len(hard.candidates))
    assert assess(Position(lexicon(5)), "slate").risk == 0


def test_where_every_opener_has_traps_the_advice_avoids_most_of_them():
    start = Position(lexicon(4), hard=True)

    def games(opener):
        return Summary.of(opener, play_all(start, Strategy.best, opener, word_list(4).answers))

    advised = advise(start, 1).guesses[0]
    careful, blind = games(advised.word), games(next_guess(Position(lexicon(4)), Strategy.best))
    assert careful.lost < 0.6 * blind.lost
    assert careful.total < blind.total
    assert assess(start, advised.word) == advised


def test_a_search_that_runs_out_of_work_has_tried_the_best_estimates():
    # Five guesses with lower bounds than RALLY's would use up all the work.
    position = Position(lexicon(5), (Clue.of("rally", "slate"),), any_word=True)
    assert advise(position, 1).guesses[0].cost < assess(position, "rally").cost + 0.01


def test_a_large_search_claims_no_proof_about_guesses_that_missed_the_final():
    position = Position(lexicon(5), (Clue.of("moody", "slate"),))
    found, proven = search.Search(position, search.NORMAL._replace(finalists=1)).best(1)
    assert len(position.candidates) >= 200
    assert found
    assert not proven


@pytest.mark.parametrize("hard", [False, True])
def test_more_work_never_finds_a_worse_plan(hard):
    position = Position(lexicon(4), (Clue.of("like", "tind"),), any_word=True, hard=hard)
    efforts = [search.Effort(20, (2, 10), work) for work in (0, 100, 400, 1600)]
    costs = [search.Search(position, effort).best(1)[0][0][1].cost for effort in efforts]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] < costs[0]


@pytest.mark.parametrize(("rows", "columns"), [(1, 5), (6, 40), (40, 300), (150, 2500)])
def test_groups_are_weighed_alike_whatever_the_size_of_the_table(rows, columns):
    draw = np.random.default_rng(rows)
    patterns = (draw.integers(0, rows + 1, (rows, columns)) * 14).astype(np.uint16)
    weights = draw.choice([3, 250, 1000], rows)
    expected = [weights[np.unique(column, return_index=True)[1]].sum() for column in patterns.T]
    assert heaviest_of_groups(patterns, weights).tolist() == expected


@pytest.mark.parametrize("kinds", [3, 64, 65, 243, 729])
def test_a_tally_counts_the_groups_of_any_rows_however_many_patterns_a_column_has(kinds):
    draw = np.random.default_rng(kinds)
    patterns = draw.integers(0, draw.integers(1, kinds + 1, 60), (400, 60)).astype(np.min_scalar_type(kinds))
    patterns[:, 0] = np.arange(400) % kinds
    tally = Tally(patterns)
    for size in (1, 30, 400):
        rows = tuple(draw.permutation(400)[:size].tolist())
        assert tally.groups(rows).tolist() == [len(set(column)) for column in patterns[list(rows)].T]
