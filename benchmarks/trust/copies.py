"""How often disguised rows of a live game are seen through, and another game's are mistaken for them."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from string import ascii_lowercase
from typing import NamedTuple

from benchmarks.trust.players import Member, answers_fitting, daily, own_opener
from guildle.game.clues import Clue
from guildle.game.kinds import Daily
from guildle.game.languages import ENGLISH
from guildle.game.marking import Mark
from guildle.game.rules import Board
from guildle.game.series import own_series
from guildle.game.words import word_list
from guildle.solver.lexicon import lexicon
from guildle.solver.overlap import helped_by

GAMES = 2000
PAGE = 12  # the words that a hint shows at once

Trick = Callable[[Daily, Random], Board]


class Outcome(NamedTuple):
    caught: float
    gave_away: float  # free, with the word among at most a page of answers


def live_games(count: int, random: Random, opener: str = "crane") -> Iterator[Daily]:
    """Each is stopped at a random turn before its end."""
    while count:
        secret = random.choice(word_list(5).answers)
        if rows := Member(own_opener).guesses(secret, ENGLISH, opener, (), random)[:-1]:
            count -= 1
            yield daily(0, own_series(ENGLISH), secret, rows[: random.randint(1, len(rows))])


def reordered(game: Daily, random: Random) -> Board:
    return game.clues[::-1]


def grey_letter_changed(game: Daily, random: Random) -> Board:
    """In every row that has one, to a letter that the player has no reason to think is in the word."""
    found = {letter for clue in game.clues for letter in clue.letters(Mark.GREEN, Mark.YELLOW)}

    def changed(clue: Clue) -> Clue:
        if not (greys := [at for at, colour in enumerate(clue.marks) if colour is Mark.GREY]):
            return clue
        at = random.choice(greys)
        letter = random.choice(sorted(set(ascii_lowercase) - found - {clue.word[at]}))
        return clue._replace(word=clue.word[:at] + letter + clue.word[at + 1 :])

    return tuple(map(changed, game.clues))


def equivalent_words(game: Daily, random: Random) -> Board:
    """For each row, the likest other word that earns its colours. A row with none is left out."""
    words = lexicon(5)
    patterns = words.marker.as_guesses([game.rules.secret])[0]
    rows = []
    for clue in game.clues:
        alike = words.spell((patterns == patterns[words.index[clue.word]]).nonzero()[0])
        if others := [word for word in alike if word not in game.guesses]:
            likest = max(others, key=lambda word: sum(map(str.__eq__, word, clue.word)))
            rows.append(clue._replace(word=likest))
    return tuple(rows)


def last_row_disguised(game: Daily, random: Random) -> Board:
    return equivalent_words(game, random)[-1:]


def first_row_dropped(game: Daily, random: Random) -> Board:
    rows = equivalent_words(game, random)
    return rows[1:] or rows


TRICKS: dict[str, Trick] = {
    "Rows reordered": reordered,
    "One grey letter changed in each row": grey_letter_changed,
    "An equivalent word in each row": equivalent_words,
    "The same, without the first row": first_row_dropped,
    "The same, the last row alone": last_row_disguised,
}


def outcome(trick: Trick, games: int, random: Random) -> Outcome:
    caught = gave_away = 0
    for game in live_games(games, random):
        rows = trick(game, random)
        listed = answers_fitting(ENGLISH, rows)
        if helped_by([game], [rows]):
            caught += 1
        elif game.rules.secret in listed and len(listed) <= PAGE:
            gave_away += 1
    return Outcome(caught / games, gave_away / games)


def mistaken(games: int, random: Random, opener: str, *, review: bool = False) -> float:
    """The share of unrelated games taken for the live one. A review asks about every turn at once."""
    pairs = zip(live_games(games, random), live_games(games, random, opener), strict=True)
    return fmean(
        bool(
            helped_by([live], [other.clues[: n + 1] for n in range(other.turns)] if review else [other.clues])
        )
        for live, other in pairs
    )


def report() -> None:
    for name, trick in TRICKS.items():
        caught, gave_away = outcome(trick, GAMES, Random(0))
        print(f"{name}: {caught:.1%} caught, {gave_away:.1%} gave the word away")
    for name, opener in ("another opener", "adieu"), ("a like opener", "crate"), ("the same opener", "crane"):
        hint, review = (mistaken(GAMES, Random(0), opener, review=each) for each in (False, True))
        print(f"An unrelated game with {name}: mistaken in {hint:.1%} of hints and {review:.1%} of reviews")
