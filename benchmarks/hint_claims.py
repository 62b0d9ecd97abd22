"""Checking each sentence of a hint against the clues, as claims.py does for a review."""

import re
from collections.abc import Iterator
from functools import cache

from benchmarks.claims import Claims, Played, Words, false_claims, familiar, narrowed
from guildle.game.words import Tier, word_list


@cache
def _accepted(length: int) -> Words:
    return tuple(word for word, tier in word_list(length).tiers.items() if tier is not Tier.DOUBTFUL)


class Asked:
    """The words that fit a game so far."""

    def __init__(self, game: Played, *, ours: bool) -> None:
        self.listed = word_list(len(game.secret))
        fitting = set(narrowed(_accepted(len(game.secret)), game.secret, game.guesses))
        self.left = fitting & set(self.listed.answers) if ours else fitting
        self.common = self.left & familiar(len(game.secret))
        self.others = fitting & familiar(len(game.secret)) - self.left
        self.tried = set("".join(game.guesses))
        self.polite = {word for word in self.left if not self.listed.is_rude(word)}

    def holding(self, letter: str) -> int:
        return sum(letter in word for word in self.left) if letter not in self.tried else -1


_ABOUT_A_HINT: Claims = {
    "<n> words? left": lambda a, n: n == len(a.left) == len(a.common),
    "<n> words? left, none common": lambda a, n: n == len(a.left) and not a.common,
    "<n> words left, <n> of them common": lambda a, n, some: (n, some) == (len(a.left), len(a.common)),
    "<n> more familiar words? fits?, but .* not among my answers": lambda a, n: n == len(a.others),
    "<n> more fits?, but (?:it is|they are) rude": lambda a, n: n == len(a.left - a.polite),
    "Nothing that fits is a word I would suggest": lambda a: not a.polite,
    r"(?:Less likely: |Obscure: )?`\w+`(?: `\w+`)*": lambda a: True,  # all the pages are checked together
    r"I would play <w>\. It is the only one left": lambda a, w: a.left == {w},
    r"I would play <w>\. It could be the word": lambda a, w: w in a.left,
    r"I would play <w>\. It cannot be the word: it only tests letters": lambda a, w: w not in a.left,
    r"I would play <w>\. Last turn: its chance of winning is <p>": lambda a, w, p: (
        w in a.left and (p < 100 or len(a.left) == 1)
    ),
    "It will probably end the game": lambda a: True,  # forecasts are tested with the search
    "Expect to finish in about <n> guesses, counting this one": lambda a, n: 1 < n <= len(a.left),
    "Your chance of winning is then <p>": lambda a, p: True,
    "Next best:": lambda a: True,
    "<w> could be it(?: · wins .*)?": lambda a, w: w in a.left,
    "<w> only tests letters(?: · wins .*)?": lambda a, w: w not in a.left,
    "You have already tried every letter you need": lambda a: set("".join(a.left)) <= a.tried,
    "Try <ls>: it is in the word": lambda a, ls: a.holding(ls[0]) == len(a.left),
    "Try <ls>: it is in all of them": lambda a, ls: a.holding(ls[0]) == len(a.left),
    "Try <ls>: it is in <n> of the <n> words": lambda a, ls, n, of: (
        (n, of) == (a.holding(ls[0]), len(a.left))
    ),
    "Try <ls>: it is in <n> of the <n> likeliest words": lambda a, ls, n, of: (
        (n, of)
        == (sum(ls[0] in w for w in a.left & set(a.listed.answers)), len(a.left & set(a.listed.answers)))
    ),
}


def faults_of_hint(asked: Asked, text: str) -> Iterator[str]:
    if asked.others and "not among my answers" not in text:
        yield "the other words that fit are not mentioned"
    for line in re.sub(r"(I would play .*)\n", r"\1 ", text.replace("**", "")).splitlines():
        yield from false_claims(line, _ABOUT_A_HINT, asked)
