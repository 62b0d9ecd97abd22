"""Whether the coach finds planted habits, and no others: python -m benchmarks.habits [PLAYERS]"""

import sys
from collections import Counter
from collections.abc import Callable
from random import Random

from benchmarks.claims import Words, familiar, is_plural, narrowed
from guildle.game.clues import Clue
from guildle.game.marking import Mark, mark
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import word_list
from guildle.solver.coach import coach
from guildle.solver.habits import Habit, habits_in
from guildle.solver.lessons import LessonKind
from guildle.solver.review import opening_position

GAMES = 30
_KNOWN = tuple(sorted(familiar(5)))
_SINGULAR = tuple(word for word in _KNOWN if not is_plural(word))
_OPENERS = "crane", "slate", "stare", "raise", "least", "trace"
_LAPSES = 0.5  # the share of turns on which a habit takes over, if it can


class Seen:
    """What the clues so far show, in the terms that people think in."""

    def __init__(self, secret: str, guesses: Words) -> None:
        tiles = [
            (place, word[place], colour)
            for word in guesses
            for place, colour in enumerate(mark(secret, word))
        ]
        self.turn = len(guesses)
        self.left, self.with_plurals = narrowed(_SINGULAR, secret, guesses), narrowed(_KNOWN, secret, guesses)
        self.greens = [(place, letter) for place, letter, colour in tiles if colour is Mark.GREEN]
        self.yellows = [(place, letter) for place, letter, colour in tiles if colour is Mark.YELLOW]
        self.found = {letter for _place, letter in self.greens + self.yellows}
        self.grey = set("".join(guesses)) - self.found

    def keeps_colours(self, word: str) -> bool:
        return self.found <= set(word) and all(word[place] == letter for place, letter in self.greens)

    def has_grey(self, word: str) -> bool:
        return not self.grey.isdisjoint(word)

    def leaves_a_yellow(self, word: str) -> bool:
        return any(word[place] == letter for place, letter in self.yellows)


#: The words that a habit would have its player choose among.
URGES: dict[LessonKind, Callable[[Seen], list[str]]] = {
    LessonKind.PLURAL: lambda seen: list(filter(is_plural, seen.with_plurals)),
    LessonKind.GREY_LETTER: lambda seen: list(filter(seen.has_grey, filter(seen.keeps_colours, _SINGULAR))),
    LessonKind.SAME_PLACE: lambda seen: [
        word
        for word in filter(seen.keeps_colours, _SINGULAR)
        if seen.leaves_a_yellow(word) and not seen.has_grey(word)
    ],
    LessonKind.DOUBLE_LETTER: lambda seen: [
        word for word in seen.left if len(set(word)) < 5 < len(seen.left)
    ],
    LessonKind.DROPPED_LETTER: lambda seen: [
        word
        for word in (_SINGULAR if len(seen.left) > 2 else ())
        if seen.found - set(word) and not (seen.has_grey(word) or seen.leaves_a_yellow(word))
    ],
}


def sound_guess(seen: Seen, *, tests_look_alikes: bool) -> str:
    """A word that fits, with the most telling letters; or among look-alikes, one that tests them."""
    left = seen.left
    holders = Counter(letter for word in left for letter in set(word))

    def worth(word: str) -> int:
        return sum(min(holders[letter], len(left) - holders[letter]) for letter in set(word))

    shared = sum(len({word[at] for word in left}) == 1 for at in range(5))
    if not (tests_look_alikes and shared >= 3 and len(left) > 3 and seen.turn < CLASSIC_TURNS - 1):
        return max(left, key=worth)
    return max((*left, *_SINGULAR), key=lambda word: (worth(word), word in left, not seen.has_grey(word)))


def played(secret: str, opener: str, planted: LessonKind | None, random: Random) -> Words:
    guesses: Words = (opener,)
    while guesses[-1] != secret and len(guesses) < CLASSIC_TURNS:
        seen = Seen(secret, guesses)
        urged = URGES[planted](seen) if planted in URGES and random.random() < _LAPSES else ()
        sound = sound_guess(seen, tests_look_alikes=planted is not LessonKind.LOOK_ALIKES)
        guesses += (random.choice([word for word in urged if word not in guesses] or [sound]),)
    return guesses


def habits_found(planted: LessonKind | None, seed: int) -> list[Habit]:
    random, coached = Random(seed), []
    opener = random.choice(("quick", "jumpy", "vouch") if planted is LessonKind.WEAK_OPENER else _OPENERS)
    for secret in random.sample([word for word in word_list(5).answers if word in _SINGULAR], GAMES):
        guesses = played(secret, opener, planted, random)
        clues = [Clue.of(secret, word) for word in guesses]
        coached.append(coach(opening_position(secret, guesses, hard=False), clues, secret))
    return habits_in(coached)


def main(players: int = 100) -> None:
    for planted in None, *URGES, LessonKind.LOOK_ALIKES, LessonKind.WEAK_OPENER:
        told = Counter(habit.kind.value for seed in range(players) for habit in habits_found(planted, seed))
        print(f"{planted or 'sound'}: of {players} players, told of {dict(told.most_common())}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
