"""Whether the coach finds planted habits, and no others: python -m benchmarks.habits [PLAYERS]"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from benchmarks.claims import Words, familiar, is_plural, narrowed
from guildle.game.clues import Clue
from guildle.game.marking import Mark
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

#: The words that a habit would have its player choose among, given the clues and the words that fit.
Urge = Callable[[Sequence[Clue], Words], Sequence[str]]


def _letters(clues: Sequence[Clue], *marks: Mark) -> set[str]:
    return {letter for clue in clues for letter, mark in zip(*clue, strict=True) if mark in marks}


def _keeping_colours(clues: Sequence[Clue]) -> list[str]:
    """Words with the greens in place and the yellows somewhere, whatever else the clues say."""
    found = _letters(clues, Mark.GREEN, Mark.YELLOW)
    greens = [(at, clue.word[at]) for clue in clues for at in range(5) if clue.marks[at] is Mark.GREEN]
    return [word for word in _SINGULAR if found <= set(word) and all(word[at] == it for at, it in greens)]


def _grey(clues: Sequence[Clue]) -> set[str]:
    return _letters(clues, Mark.GREY) - _letters(clues, Mark.GREEN, Mark.YELLOW)


def _leaves_a_yellow(word: str, clues: Sequence[Clue]) -> bool:
    return any(
        word[at] == clue.word[at] and clue.marks[at] is Mark.YELLOW for clue in clues for at in range(5)
    )


URGES: dict[LessonKind, Urge] = {
    LessonKind.PLURAL: lambda clues, left: [
        word for word in narrowed(_KNOWN, left[0], tuple(clue.word for clue in clues)) if is_plural(word)
    ],
    LessonKind.GREY_LETTER: lambda clues, left: [
        word for word in _keeping_colours(clues) if _grey(clues) & set(word)
    ],
    LessonKind.SAME_PLACE: lambda clues, left: [
        word
        for word in _keeping_colours(clues)
        if _leaves_a_yellow(word, clues) and not _grey(clues) & set(word)
    ],
    LessonKind.DOUBLE_LETTER: lambda clues, left: [word for word in left if len(set(word)) < 5 < len(left)],
    LessonKind.DROPPED_LETTER: lambda clues, left: [
        word
        for word in (_SINGULAR if len(left) > 2 else ())
        if _letters(clues, Mark.GREEN, Mark.YELLOW) - set(word)
        if not (_grey(clues) & set(word) or _leaves_a_yellow(word, clues))
    ],
}


def sound_guess(left: Words, clues: Sequence[Clue], *, tests_look_alikes: bool) -> str:
    """A word that fits, with the most telling letters; or among look-alikes, one that tests them."""
    holders = Counter(letter for word in left for letter in set(word))

    def worth(word: str) -> int:
        return sum(min(holders[letter], len(left) - holders[letter]) for letter in set(word))

    shared = sum(len({word[at] for word in left}) == 1 for at in range(5))
    if not (tests_look_alikes and shared >= 3 and len(left) > 3 and len(clues) < CLASSIC_TURNS - 1):
        return max(left, key=worth)
    grey = _grey(clues)
    return max((*left, *_SINGULAR), key=lambda word: (worth(word), word in left, grey.isdisjoint(word)))


def played(secret: str, opener: str, planted: LessonKind | None, random: Random) -> Words:
    guesses: Words = (opener,)
    while guesses[-1] != secret and len(guesses) < CLASSIC_TURNS:
        left, clues = narrowed(_SINGULAR, secret, guesses), [Clue.of(secret, word) for word in guesses]
        urged = URGES[planted](clues, left) if planted in URGES and random.random() < _LAPSES else ()
        sound = sound_guess(left, clues, tests_look_alikes=planted is not LessonKind.LOOK_ALIKES)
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
