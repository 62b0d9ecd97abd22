"""How alike in difficulty members' months of personal words are, and what inside knowledge is worth."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.trust.audit import DAYS, personal_games
from benchmarks.trust.ordinary import ORDINARY, Habits, mean_guesses
from benchmarks.trust.players import Member, any_fit, insider
from guildle.game.languages import ENGLISH, languages
from guildle.game.words import word_list
from guildle.solver.difficulty import fair_words, middling_words

PLAYS = 1200
SEEDS = range(3)
KNOWS_THE_ANSWERS = Habits(12, 0, answers_only=True)


class Evenness(NamedTuple):
    furthest: float  # any member's mean from the server's
    spread: float  # from the easiest month to the hardest
    within: float  # the share of members within 0.1 guesses of the server's mean

    @classmethod
    def of(cls, months: Sequence[Sequence[str]], guesses: Mapping[str, float]) -> "Evenness":
        means = [fmean(guesses[word] for word in month) for month in months]
        server = fmean(means)
        distances = [abs(mean - server) for mean in means]
        return cls(max(distances), max(means) - min(means), fmean(each <= 0.1 for each in distances))


def personal_months(members: int, language: str, random: Random, earlier_days: int = 0) -> list[list[str]]:
    """Members play in the same order every day, so the last always chooses from what is left."""
    dealt: list[list[str]] = [[] for _ in range(members)]
    for _ in range(earlier_days + DAYS):
        taken: set[str] = set()
        for before in dealt:
            before.insert(0, random.choice(fair_words(language, before, taken)))
            taken.add(before[0])
    return [words[:DAYS] for words in dealt]


def random_months(members: int, language: str, random: Random) -> list[list[str]]:
    return [random.sample(word_list(5, language).answers, DAYS) for _ in range(members)]


def worth_of_others_words(known: int, random: Random, trials: int, plays: int) -> float:
    """The guesses saved by ruling out that many other members' words, for someone who knows the deal."""
    dealable = sorted(middling_words(ENGLISH))
    never = set(word_list(5).answers).difference(dealable)
    alone = mean_guesses(KNOWS_THE_ANSWERS, ENGLISH, plays, never)
    saved = []
    for _ in range(trials):
        told = mean_guesses(KNOWS_THE_ANSWERS, ENGLISH, plays, never.union(random.sample(dealable, known)))
        saved.append(fmean(alone[word] - guesses for word, guesses in told.items()))
    return fmean(saved)


def report() -> None:
    for language in sorted(languages(), key=lambda code: code != ENGLISH):
        _evenness(language)
    for known in 1, 5:
        print(f"Knowing {known} others' words saves {worth_of_others_words(known, Random(0), 10, 240):.4f}")
    _worth_of_the_rules()


def _evenness(language: str) -> None:
    players = {name: mean_guesses(habits, language, PLAYS) for name, habits in ORDINARY.items()}
    for members in 30, 500:
        print(f"{language}, {members} members, worst of {len(SEEDS)} seeds: furthest, spread, within 0.1")
        deals = {  # the first month with one seed, and the second with the others
            "personal": [personal_months(members, language, Random(n), DAYS * bool(n)) for n in SEEDS],
            "random": [random_months(members, language, Random(n)) for n in SEEDS],
        }
        for name, guesses in players.items():
            figures = []
            for deal, servers in deals.items():
                furthest, spread, within = zip(*(Evenness.of(each, guesses) for each in servers), strict=True)
                figures.append(f"{deal} {max(furthest):.3f} {max(spread):.3f} {min(within):.1%}")
            print(f"  {name}: {'; '.join(figures)}")


def _worth_of_the_rules() -> None:
    never = set(word_list(5).answers).difference(middling_words(ENGLISH))
    outside, inside = (
        mean_guesses(KNOWS_THE_ANSWERS, ENGLISH, PLAYS, ruled_out) for ruled_out in ((), never)
    )
    saved = fmean(outside[word] - inside[word] for word in inside)
    print(f"Knowing which words are ever dealt saves {saved:.2f}")
    random = Random(0)
    without, with_rules = (
        fmean(game.turns for _ in range(300) for game in personal_games(Member(style), random))
        for style in (any_fit, insider)
    )
    print(f"Also working out each day's choice, over {300 * DAYS:,} games, saves {without - with_rules:.2f}")
