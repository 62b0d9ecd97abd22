"""Simulated members, honest and not, who play one game at a time."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from random import Random

from benchmarks.trust.ordinary import popular_openers
from guildle.game.clues import Clue
from guildle.game.familiar import familiar_words
from guildle.game.kinds import Daily
from guildle.game.rules import CLASSIC_TURNS, Board, Rules
from guildle.game.series import Series
from guildle.solver.best import remembered_advice
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position


@dataclass(frozen=True)
class Turn:
    """All that an honest player has to go on."""

    language: str
    clues: Board
    opener: str  # their favourite
    ruled_out: Collection[str]  # by the rules for choosing words, for those who follow them
    random: Random

    @property
    def fitting(self) -> list[str]:
        return answers_fitting(self.language, self.clues)


Style = Callable[[Turn], str]


@lru_cache(20_000)
def answers_fitting(language: str, clues: Board) -> list[str]:
    words = lexicon(5, language)
    return words.spell(words.narrow(words.pool(any_word=False), clues))


_familiar = cache(familiar_words)


def any_fit(turn: Turn) -> str:
    return turn.random.choice(turn.fitting)


def own_opener(turn: Turn) -> str:
    return any_fit(turn) if turn.clues else turn.opener


def casual(turn: Turn) -> str:
    """Now and then plays any word at all, or minds only the last row."""
    mood = turn.random.random()
    if mood < 0.15:
        return turn.random.choice(_familiar(5, turn.language))
    return turn.random.choice(answers_fitting(turn.language, turn.clues[-1:] if mood < 0.5 else turn.clues))


def best(turn: Turn) -> str:
    if not turn.clues:
        return popular_openers(turn.language)[0]
    return remembered_advice(Position(lexicon(5, turn.language), turn.clues), 1).guesses[0].word


def insider(turn: Turn) -> str:
    """Never plays a word that the rules could not have chosen."""
    return turn.random.choice([word for word in turn.fitting if word not in turn.ruled_out])


@dataclass(frozen=True)
class Member:
    style: Style
    plays: float = 1  # the share of days
    knows: float = 0  # the share of those on which they know the word
    wins_on: Sequence[int] = ()  # the turns on which they may then play it
    wins_among: int = 0  # or they play it once this few answers fit

    def guesses(
        self, secret: str, language: str, opener: str, ruled_out: Collection[str], random: Random
    ) -> Board:
        knows = random.random() < self.knows
        winning_turn = random.choice(self.wins_on) if knows and self.wins_on else None
        clues: Board = ()
        while len(clues) < CLASSIC_TURNS and not (clues and clues[-1].solved):
            turn = Turn(language, clues, opener, ruled_out, random)
            now = len(clues) + 1 == winning_turn or (knows and len(turn.fitting) <= self.wins_among)
            guess = secret if now else self.style(turn)
            if all(guess != clue.word for clue in clues):
                clues += (Clue.of(secret, guess),)
        return clues


HONEST = {
    "Any answer that fits": Member(any_fit),
    "Casual": Member(casual),
    "Fixed opener": Member(own_opener),
    "The solver's best play": Member(best),
    "Rules out every past answer": Member(insider),
    "Skips half the days": Member(own_opener, plays=0.5),
}
CHEATS = {
    "Always 1/6": Member(any_fit, knows=1, wins_on=[1]),
    "An opener, then the word": Member(own_opener, knows=1, wins_on=[2]),
    "Two plausible guesses, then the word": Member(own_opener, knows=1, wins_on=[3]),
    "Two casual guesses, then the word": Member(casual, knows=1, wins_on=[3]),
    "The word on guess 2, 3 or 4": Member(own_opener, knows=1, wins_on=[2, 3, 4]),
    "Plays half the days; the word on guess 2 or 3": Member(own_opener, 0.5, knows=1, wins_on=[2, 3]),
    "Knows it half the days; guess 1": Member(own_opener, knows=0.5, wins_on=[1]),
    "Knows it half the days; guess 2": Member(own_opener, knows=0.5, wins_on=[2]),
    "Knows it half the days; guess 2 or 3": Member(own_opener, knows=0.5, wins_on=[2, 3]),
    "Knows it half the days; guess 3": Member(own_opener, knows=0.5, wins_on=[3]),
}
#: They gain little or seldom, and so leave little evidence.
CAREFUL_CHEATS = {
    "Knows it one day in five; guess 2": Member(own_opener, knows=0.2, wins_on=[2]),
    "Three plausible guesses, then the word": Member(own_opener, knows=1, wins_on=[4]),
    "The word once five answers fit": Member(own_opener, knows=1, wins_among=5),
    "The solver's play; the word once two fit": Member(best, knows=1, wins_among=2),
    "The word once it alone fits": Member(own_opener, knows=1, wins_among=1),
}


def daily(player_id: int, series: Series, secret: str, clues: Board) -> Daily:
    guesses = tuple(clue.word for clue in clues)
    rules = Rules(secret, series.language)
    return Daily(0, player_id, rules, 0, 0, guesses=guesses, series=series, day=date(2026, 1, 1))
