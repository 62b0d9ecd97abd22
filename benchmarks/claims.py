"""Reading a review as its player would, and checking each sentence against the clues.

Nothing here uses the solver: words come from the lists, and colours from ``mark``. A sentence that
no pattern knows is an error, so a new one cannot go unchecked.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from guildle.game.familiar import familiar_words
from guildle.game.marking import Mark, mark
from guildle.game.words import Tier, word_list

Words = tuple[str, ...]
Claims = dict[str, Callable[..., object]]

_SLOTS = {
    "<w>": r"`(\w+)`",
    "<ws>": r"((?:`\w+`(?:, and |, | and | → )?)+)",
    "<ls>": r"((?:[A-Z](?:, and |, | and )?)+)",
    "<n>": r"([\d,]*\d)",
    "<p>": r"(?:under |over )?(\d+)%",
}


@cache
def familiar(length: int) -> frozenset[str]:
    return frozenset(familiar_words(length))


def is_plural(word: str) -> bool:
    return word_list(len(word)).tiers.get(word) is Tier.INFLECTED


def fits(word: str, secret: str, guesses: Sequence[str]) -> bool:
    return all(mark(word, guess) == mark(secret, guess) for guess in guesses)


@lru_cache(32)
def _colours(guess: str, words: Words) -> list[tuple[Mark, ...]]:
    return [mark(word, guess) for word in words]


def narrowed(words: Words, secret: str, guesses: Sequence[str]) -> Words:
    for guess in guesses:
        seen = mark(secret, guess)
        words = tuple(word for word, row in zip(words, _colours(guess, words), strict=True) if row == seen)
    return words


@dataclass(frozen=True)
class Played:
    secret: str
    guesses: Words
    chosen: bool = False
    hard: bool = False

    @cached_property
    def counted(self) -> Words:
        """As the manual defines them."""
        tried = (w for n, w in enumerate(self.guesses) if n and fits(w, self.secret, self.guesses[:n]))
        words = {*familiar(len(self.secret)), *tried, self.secret}
        return tuple(sorted(word for word in words if self.has_plurals or not is_plural(word)))

    @property
    def has_plurals(self) -> bool:
        return self.chosen or is_plural(self.secret)


class Moment:
    """One turn of a game."""

    def __init__(self, game: Played, turn: int) -> None:
        self.game, self.earlier, self.word = game, game.guesses[:turn], game.guesses[turn]
        self.before = narrowed(game.counted, game.secret, self.earlier)
        self.after = narrowed(self.before, game.secret, [self.word])
        self.better = ""  # the word that "it" stands for
        self.won = self.word == game.secret
        self.rows = [list(zip(word, mark(game.secret, word), strict=True)) for word in self.earlier]
        self.found = {letter for row in self.rows for letter, colour in row if colour is not Mark.GREY}

    def fits(self, word: str) -> bool:
        return fits(word, self.game.secret, self.earlier)

    def sizes(self, word: str) -> list[int]:
        return list(Counter(_colours(word, self.before)).values())

    def average(self, word: str) -> int:
        return round((sum(size**2 for size in self.sizes(word)) - (word in self.before)) / len(self.before))

    def misplaced(self, letter: str) -> bool:
        return any(
            row[at] == (letter, Mark.YELLOW)
            for row in self.rows
            for at, c in enumerate(self.word)
            if c == letter
        )

    def allows(self, word: str) -> bool:
        """Whether advice may name this word."""
        known = word in familiar(len(word)) or word in self.before
        greens = (
            word[at] == c for row in self.rows for at, (c, colour) in enumerate(row) if colour is Mark.GREEN
        )
        legal = not self.game.hard or (all(greens) and self.found <= set(word))
        return known and legal and word != self.word and not word_list(len(word)).is_rude(word)


def _colourings(guess: str, words: Sequence[str]) -> int:
    return len({mark(word, guess) for word in words})


_ABOUT_A_TURN: Claims = {
    r"(?:⭐ )?A (?:top|sound|fine) (?:opener|choice)": lambda t: not t.won,
    "It fitted every clue": lambda t: t.fits(t.word),
    "It tested <ls>": lambda t, ls: all(
        c in t.word and 0 < sum(c in w for w in t.before) < len(t.before) for c in ls
    ),
    "It ruled out no word": lambda t: t.before == t.after,
    "That left <ws>": lambda t, ws: tuple(ws) == t.after,
    "That left <n> words? of <n>": lambda t, n, of: (n, of) == (len(t.after), len(t.before)),
    "You were lucky: that left only <w>": lambda t, w: (
        t.after == (w,) and 2 * t.sizes(t.word).count(1) < len(t.before)
    ),
    "Solved: it was the one word left": lambda t: t.won and len(t.before) == 1,
    "Solved(?: with a gamble)?: it was one of <n> words left": lambda t, n: t.won and len(t.before) == n > 1,
    "Playing <w> here was better: see above": lambda t, w: t.allows(w),
    "<n> words fitted <w>, and <w> tried just one": lambda t, n, shape, w: (
        w == t.word
        and w in t.before
        and n == sum(bool(re.match(shape.replace("_", "."), e)) for e in t.before)
    ),
    "<w> fitted, but plurals and regular verb tenses are never the answer": lambda t, w: (
        w == t.word and t.fits(w) and is_plural(w) and not t.game.has_plurals
    ),
    "The letters? <ls> (?:was|were) already ruled out": lambda t, ls: all(
        c in t.word and c in "".join(t.earlier) and c not in t.game.secret for c in ls
    ),
    "You knew that <ls> (?:was not in that place|were not in those places)": lambda t, ls: all(
        map(t.misplaced, ls)
    ),
    "<w> did not fit the clues": lambda t, w: w == t.word and not t.fits(w),
    "<w> left out <ls>, which you had found": lambda t, w, ls: w == t.word and set(ls) <= t.found - set(w),
    "<w> repeated <ls>": lambda t, w, ls: w == t.word and all(w.count(c) > 1 for c in ls),
    "It tells <ws> apart, which <w> cannot": lambda t, ws, w: (
        set(ws) <= set(t.before) and _colourings(t.better, ws) == len(ws) > _colourings(w, ws) == 1
    ),
    "It tries <ls> in place <n>, as in <n> of the <n> words": lambda t, ls, at, n, of: (
        t.better[at - 1] == ls[0] != t.word[at - 1]
        and sum(w[at - 1] == ls[0] for w in t.before) == n < of == len(t.before)
    ),
    "It tries <ls>, which is in <n> of the <n> words": lambda t, ls, n, of: (
        ls[0] in set(t.better) - set(t.word) and sum(ls[0] in w for w in t.before) == n < of == len(t.before)
    ),
    "<w> was the only word left": lambda t, b: t.before == (b,),
    "<w> was better: it fitted every clue": lambda t, b: t.allows(b) and t.fits(b) and t.word not in t.before,
    "<w> was better: with it your chance of winning was <p>, not <p>": lambda t, b, good, bad: (
        t.allows(b) and good > bad and _chance_is(t, b, good) and _chance_is(t, t.word, bad)
    ),
    "<w> was better: its colours would have told you the word for certain": lambda t, b: (
        t.allows(b) and max(t.sizes(b)) == 1 < max(t.sizes(t.word))
    ),
    "<w> was better: on average it leaves <n> words?, not <n>": lambda t, b, few, more: (
        t.allows(b) and t.average(b) == few < more == t.average(t.word)
    ),
    "<w> was better: it had a chance to win at once": lambda t, b: b in t.before and t.word not in t.before,
    "<w> was better: it identifies <n> of the <n> words, and yours <n>": lambda t, b, n, of, fewer: (
        t.allows(b) and of == len(t.before) and t.sizes(b).count(1) == n > fewer == t.sizes(t.word).count(1)
    ),
    "<w> would have led to the word sooner, on average": lambda t, b: t.allows(b),
}


def _chance_is(turn: Moment, word: str, percent: int) -> bool:
    """Exactly, with two turns left: one word of each group can be tried. Earlier, that is the least."""
    least = 100 * len(turn.sizes(word)) / len(turn.before)
    return abs(percent - least) <= 1 if len(turn.earlier) == 4 else percent >= least - 1


def false_claims(text: str, claims: Claims, subject: object) -> Iterator[str]:
    while text := text.strip():
        for claim, holds in claims.items():
            slots = re.findall(r"<\w+>", claim)
            if found := re.match(re.sub(r"<\w+>", lambda slot: _SLOTS[slot[0]], claim) + r"(\.|$)", text):
                if not holds(subject, *map(_value, slots, found.groups())):
                    yield found[0]
                text = text[found.end() :]
                break
        else:
            yield f"unchecked: {text}"
            return


def _value(slot: str, text: str) -> object:
    if slot in ("<n>", "<p>"):
        return int(text.replace(",", ""))
    return text.lower() if slot == "<w>" else [each.lower() for each in re.findall("[A-Z]+", text)]


def faults_of_review(game: Played, text: str) -> Iterator[str]:
    """Of a review in English, with plain rows."""
    headline, _scores, *rest = text.split("\n\n")
    moments = [Moment(game, turn) for turn in range(len(game.guesses))]
    if lesson := re.search(r"Guess (\d): (.*)", headline):
        moment = moments[int(lesson[1]) - 1]
        moment.better = "".join(re.findall(r"`(\w+)` here was better", text)).lower()
        yield from false_claims(lesson[2], _ABOUT_A_TURN, moment)
    for moment, paragraph in zip(moments, rest, strict=False):
        row, _, remarks = paragraph.partition("\n")
        yield from false_claims(remarks, _ABOUT_A_TURN, moment)
        skill = int(row.split("skill ")[1].split()[0])
        if moment.word in moment.before and skill < (99 if len(moment.before) == 1 else 50):
            yield f"a word that could have won is a blunder: {row}"
        if ("luck" in row) != (len(moment.before) > 1):
            yield f"luck and the count disagree: {row}"
    mine, won = len(re.findall(r"`\w+`", "".join(rest[len(moments) :]))), moments[-1].won
    for words, holds in {
        "You beat me": won and len(moments) < mine,
        "As quick as": won and len(moments) == mine,
        "hole in one": won and len(moments) == 1,
        "was a sound one": won and "was better" not in text,
        "The game stopped": not won and f"with {len(moments[-1].after):,} word" in headline,
    }.items():
        if words in headline and not holds:
            yield headline
