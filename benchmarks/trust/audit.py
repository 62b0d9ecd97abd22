"""Whom the audit names after a month in a server of 500."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

from benchmarks.trust.ordinary import popular_openers
from benchmarks.trust.players import CAREFUL_CHEATS, CHEATS, HONEST, Member, daily, insider
from guildle.features.audit.service import Suspect
from guildle.game.kinds import Daily
from guildle.game.languages import ENGLISH
from guildle.game.series import DailyWords, own_series
from guildle.game.words import word_list
from guildle.solver.difficulty import fair_words
from guildle.solver.luck import Cycles, Luck, luck_by_player, luck_of

MEMBERS = 500
DAYS = 30
SEEDS = range(10)
OF_EACH_CHEAT = 5


def is_named(luck: Luck, members: int = MEMBERS) -> bool:
    return Suspect(0, "", luck, luck.odds / members).is_named


def shared_games(
    members: Sequence[Member],
    random: Random,
    language: str = ENGLISH,
    earlier_days: int = 365,
    days: int = DAYS,
) -> tuple[list[Daily], Cycles]:
    """Everyone's games, and the words drawn. A member's id is their place in the list."""
    secrets = random.sample(word_list(5, language).answers, earlier_days + days)
    openers = random.choices(popular_openers(language), k=len(members))
    past, series = set(secrets[:earlier_days]), own_series(language)
    played = []
    for secret in secrets[earlier_days:]:
        played += [
            daily(who, series, secret, member.guesses(secret, language, openers[who], past, random))
            for who, member in enumerate(members)
            if random.random() < member.plays
        ]
        past.add(secret)
    return played, [(series, secrets)]


def personal_games(member: Member, random: Random, days: int = DAYS) -> list[Daily]:
    """One member's games, where an insider works out exactly which words they may be dealt."""
    series, answers = own_series(ENGLISH, DailyWords.personal), set(word_list(5).answers)
    played: list[Daily] = []
    for _ in range(days):
        dealable = fair_words(ENGLISH, [game.rules.secret for game in reversed(played)], set())
        secret = random.choice(dealable)
        clues = member.guesses(secret, ENGLISH, "crane", answers.difference(dealable), random)
        played.append(daily(0, series, secret, clues))
    return played


def report() -> None:
    _whole_server()
    _two_months()
    _long_memories()
    _personal_words()


def _whole_server() -> None:
    kinds = HONEST | CHEATS | CAREFUL_CHEATS
    cheats = [*CHEATS, *CAREFUL_CHEATS] * OF_EACH_CHEAT
    roster = cheats + list(islice(cycle(HONEST), MEMBERS - len(cheats)))
    named, turns = defaultdict(list), defaultdict(list)
    for seed in SEEDS:
        played, cycles = shared_games([kinds[kind] for kind in roster], Random(seed))
        started = time.process_time()
        luck = luck_by_player(played, cycles)
        seconds = time.process_time() - started
        for game in played:
            turns[roster[game.player_id]].append(game.turns)
        for who, each in luck.items():
            named[roster[who]].append(is_named(each, len(luck)))
        caught = fmean(is_named(each, len(luck)) for who, each in luck.items() if roster[who] in CHEATS)
        honest = [each for who, each in luck.items() if roster[who] in HONEST]
        print(
            f"Seed {seed}: named {caught:.0%} of those who often know the word and "
            f"{sum(is_named(each, len(luck)) for each in honest)} of {len(honest)} honest players "
            f"(the luckiest had odds of {max(each.odds for each in honest):,.0f}); "
            f"{len(played):,} games in {seconds:.1f} s of CPU"
        )
    for kind in kinds:
        print(f"  {kind}: {sum(named[kind])} of {len(named[kind])} named, {fmean(turns[kind]):.2f} guesses")


def _two_months() -> None:
    """The audit looks back that far. The cheats are those of the server above."""
    roster = [*CHEATS, *CAREFUL_CHEATS] * OF_EACH_CHEAT
    kinds, named = CHEATS | CAREFUL_CHEATS, Counter[str]()
    for seed in SEEDS:
        played, cycles = shared_games([kinds[kind] for kind in roster], Random(seed), days=2 * DAYS)
        named.update(roster[who] for who, luck in luck_by_player(played, cycles).items() if is_named(luck))
    for kind in kinds:
        print(f"After {2 * DAYS} days. {kind}: {named[kind]} of {OF_EACH_CHEAT * len(SEEDS)} named")


def _long_memories() -> None:
    for language, years in (ENGLISH, 3), (ENGLISH, 4), (ENGLISH, 5), ("nl", 1), ("nl", 1.5), ("nl", 2):
        played, cycles = shared_games([Member(insider)] * 100, Random(0), language, int(years * 365))
        named = sum(map(is_named, luck_by_player(played, cycles).values()))
        print(f"Honest, and rules out {years} years of past answers in {language}: {named} of 100 named")


def _personal_words() -> None:
    random = Random(0)
    for kind, member in ("Honest insider", Member(insider)), *list(CHEATS.items())[:3]:
        luck = [luck_of(personal_games(member, random, 2 * DAYS)) for _ in range(100)]
        print(
            f"Personal words for {2 * DAYS} days. {kind}: {sum(map(is_named, luck))} of 100 named, "
            f"longest odds {max(each.odds for each in luck):.2g}"
        )
