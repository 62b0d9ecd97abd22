"""How surprising a player's finds are, whatever their skill.

Someone who does not know the word cannot tell it from the unused answers that fit their clues. So a guess
that is one of ten such answers wins one time in ten, for a novice and an expert alike. The evidence against
a player is what a gambler would have won by betting, at those odds, on their guesses being right. An honest
player makes that gambler's stake grow a thousandfold only one time in a thousand, however long they play.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, groupby
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from guildle.game.game import Game
from guildle.game.series import Series
from guildle.game.words import Tier
from guildle.solver.difficulty import INSIDERS_EDGE
from guildle.solver.lexicon import lexicon

_PERSONAL_EDGE = 1.25 * INSIDERS_EDGE  # an honest player may also remember their own recent words
_LAST_TURN = 4  # a later win is no better than average, and every extra bet thins the stake
_TURNS = range(1, _LAST_TURN + 1)

# The stake is split between ways to cheat: knowing the word on some share of days, and playing it on any
# turn from a first to a last. Each row has the chance of playing it on each turn, if it is still unplayed.
_WAYS = np.array(
    [
        [
            knows / (last - first + 1 - knows * (turn - first)) if first <= turn <= last else 0
            for turn in _TURNS
        ]
        for knows in (0.2, 0.5, 0.75, 0.97)
        for first, last in combinations_with_replacement(_TURNS, 2)
    ]
)

#: Each series' passes through the answers, the latest first, with their words in the order drawn.
Cycles = Sequence[tuple[Series, Sequence[str]]]


@dataclass(frozen=True)
class Finds:
    """A player's guesses on one turn of their games, counting those that could have been the word."""

    turn: int
    found: int
    expected: float  # by chance


@dataclass(frozen=True)
class Luck:
    games: int
    odds: float  # against an honest player doing as well
    oddest: Finds | None


def luck_of(played: Sequence[Game], cycles: Cycles = ()) -> Luck:
    tries: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    winnings = np.zeros((_LAST_TURN, len(_WAYS)))  # as logarithms
    for game in played:
        edge = _PERSONAL_EDGE if game.puzzle and game.puzzle.series.personal else 1
        for turn, chance, won in _tries(game, _spent(game, cycles)):
            tries[turn].append((chance, won))
            winnings[turn - 1] += _bet(_WAYS[:, turn - 1], edge * chance, won)
    if not tries:
        return Luck(len(played), 1, None)
    odds = np.exp(winnings.sum(axis=0).clip(max=100)).mean()
    oddest = max(tries, key=lambda turn: winnings[turn - 1].max())
    chances, wins = zip(*tries[oddest], strict=True)
    return Luck(len(played), float(odds), Finds(oddest, sum(wins), sum(chances)))


def luck_by_player(played: Sequence[Game], cycles: Cycles) -> dict[int, Luck]:
    by_player = groupby(sorted(played, key=attrgetter("player_id")), attrgetter("player_id"))
    return {player_id: luck_of(list(theirs), cycles) for player_id, theirs in by_player}


def _spent(game: Game, cycles: Cycles) -> NDArray[np.intp]:
    """The words that were drawn before the game's own in its cycle, and so could not have been it."""
    words, secret = lexicon(game.rules.length, game.rules.language), game.answers[0]
    theirs = (
        drawn for series, drawn in cycles if game.puzzle and series == game.puzzle.series and secret in drawn
    )
    drawn = next(theirs, [secret])
    return np.array([words.index.get(word, -1) for word in drawn[: drawn.index(secret)]], np.intp)


def _tries(game: Game, spent: NDArray[np.intp]) -> Iterator[tuple[int, float, bool]]:
    """Each early turn on which the guess could have been the word, its chance of that, and whether it was."""
    words = lexicon(game.rules.length, game.rules.language)
    if game.rules.words.tiers.get(game.answers[0]) is not Tier.ANSWER:  # it has since left the answers
        return
    fitting = words.pool(any_word=False)
    fitting = fitting[~np.isin(fitting, spent)]
    for turn, clue in enumerate(game.clues[:_LAST_TURN], 1):
        if words.index.get(clue.word, -1) in fitting:
            yield turn, 1 / len(fitting), clue.solved
        fitting = words.narrow(fitting, [clue])


def _bet(staked: NDArray[np.float64], chance: float, won: bool) -> NDArray[np.float64]:
    """The logarithm of each stake's growth. Nothing is bet on what an honest player could be sure of."""
    return np.log(1 - staked + won * staked / chance) if chance < 1 else np.zeros_like(staked)
