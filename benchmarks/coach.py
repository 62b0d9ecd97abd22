"""Checks every sentence of generated games' reviews and hints: python -m benchmarks.coach [GAMES [SHOWN]]"""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random

from benchmarks.claims import Played, Words, familiar, faults_of_review, is_plural, narrowed
from benchmarks.hint_claims import Asked, faults_of_hint
from guildle.features.hints.render import hint_card
from guildle.features.hints.service import GivenHint
from guildle.features.reviews.render_coaching import review_body
from guildle.game.clues import Clue, Revealed
from guildle.game.hard_mode import violation
from guildle.game.languages import ENGLISH
from guildle.game.rules import CLASSIC_TURNS, Price
from guildle.game.words import Tier, word_list
from guildle.render.look import Look
from guildle.solver.coach import coach
from guildle.solver.hints import HintKind, Question, answer
from guildle.solver.review import opening_position

_OPENERS = "crane", "slate", "adieu", "audio", "stare", "house", "raise", "tears", "salet", "tarse"
_KNOWN = tuple(sorted(familiar(5)))
_SINGULAR = tuple(word for word in _KNOWN if not is_plural(word))

#: The words that a player would choose among, given the secret's colours for the guesses so far.
Player = Callable[[str, Words, Random], Words]
PLAYERS: dict[str, Player] = {
    "careful": lambda secret, guesses, random: narrowed(_SINGULAR, secret, guesses),
    "tries plurals": lambda secret, guesses, random: narrowed(_KNOWN, secret, guesses),
    "forgets a row": lambda secret, guesses, random: narrowed(
        _KNOWN, secret, guesses[-1:] if random.random() < 0.4 else guesses
    ),
    "tests letters": lambda secret, guesses, random: (
        tuple(word for word in _SINGULAR if len(set(word) - set(guesses[0])) == 5)
        if len(guesses) == 1
        else narrowed(_SINGULAR, secret, guesses)
    ),
}


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    headlines: dict[str, Counter[str]] = field(default_factory=lambda: {name: Counter() for name in PLAYERS})
    reviews: list[str] = field(default_factory=list)

    @property
    def all_headlines(self) -> Counter[str]:
        return sum(self.headlines.values(), Counter())


def generated(player: Player, random: Random) -> Played:
    """One secret in five is not our answer. Some games are hard, abandoned or set by a friend."""
    tiers = word_list(5).tiers
    tier = random.choices([Tier.ANSWER, Tier.COMMON, Tier.INFLECTED, Tier.RARE], [80, 12, 5, 3])[0]
    secret = random.choice([word for word in tiers if tiers[word] is tier])
    hard, chosen = random.random() < 0.15, random.random() < 0.05
    turns = 2 if random.random() < 0.02 else CLASSIC_TURNS
    guesses: Words = (random.choice(_OPENERS if random.random() < 0.75 else _KNOWN),)
    while len(guesses) < turns and guesses[-1] != secret:
        shown = Revealed.by([Clue.of(secret, word) for word in guesses])
        ideas = (word for word in player(secret, guesses, random) if word not in guesses)
        allowed = [word for word in ideas if not (hard and violation(shown, word))]
        guesses += (random.choice(allowed or narrowed(tuple(tiers), secret, guesses)),)
    return Played(secret, guesses, chosen, hard)


def reviewed(game: Played) -> str:
    start = opening_position(game.secret, game.guesses, hard=game.hard, chosen=game.chosen)
    clues = [Clue.of(game.secret, word) for word in game.guesses]
    return review_body(coach(start, clues, game.secret), game.secret, Look())


def hint_faults(game: Played, random: Random) -> Iterator[str]:
    """Of one hint of any kind, at any turn, in our game or one played elsewhere."""
    game = replace(game, guesses=game.guesses[: random.randrange(1, max(2, len(game.guesses)))])
    if game.secret in game.guesses:
        return
    ours = game.secret in word_list(5).answers and random.random() < 0.6
    clues, kind = tuple(Clue.of(game.secret, word) for word in game.guesses), random.choice(list(HintKind))
    hint = answer(Question(kind, clues, any_word=not ours, hard=game.hard, top=None))
    asked, pages = Asked(game, ours=ours), range(hint.remaining // 12 + 1 if kind is HintKind.words else 1)
    texts = {hint_card(GivenHint(hint, None, clues, ENGLISH, Price.FREE, page), kind).text for page in pages}
    for text in texts:
        yield from faults_of_hint(asked, text)
    if kind is HintKind.words and set(re.findall(r"`(\w+)`", "".join(texts).lower())) != asked.polite:
        yield "the pages do not hold the words that fit"


def check(games: int, seed: int = 29) -> Report:
    random, report, names = Random(seed), Report(), list(PLAYERS)
    for number in range(games):
        name = names[number % len(names)]
        game = generated(PLAYERS[name], random)
        text = reviewed(game)
        report.reviews.append(text)
        report.headlines[name][re.sub(r"\d[\d,]* words?", "N words", text.split("**")[1])] += 1
        faults = [*faults_of_review(game, text), *hint_faults(game, random)]
        report.faults += [f"{game}: {fault}" for fault in faults]
    return report


def main(games: int = 3000, shown: int = 0) -> None:
    report = check(games)
    for text in report.reviews[:shown]:
        print(text, end="\n\n----\n")
    print(*report.faults, f"{len(report.faults)} false claims in {games} games", sep="\n")
    for headline, count in report.all_headlines.most_common():
        print(f"{count / games:6.1%} {headline}")
    for name, headlines in report.headlines.items():
        [(headline, count)] = headlines.most_common(1)
        print(f"{name}: {count / headlines.total():.1%} {headline}")
    vague = sum("sooner, on average" in text for text in report.reviews)
    print(f"{vague / games:.1%} name a better word without a figure")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
