"""How surprising a player's finds are, whatever their skill.

Someone who does not know the word cannot tell it from the other answers that fit their clues. So a guess
that is one of ten such answers wins one time in ten, for a novice and an expert alike. The evidence against
a player is what a gambler would have won by betting, at those odds, on their guesses being right. An honest
player makes that gambler's stake grow a thousandfold only one time in a thousand, however long they play.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import exp, log
from operator import attrgetter
from statistics import fmean

from guildle.game.game import Game
from guildle.game.words import Tier
from guildle.solver.lexicon import lexicon

_SHARES_KNOWN = 0.1, 0.25, 0.5, 0.75, 0.97  # how often a cheat might play the word on a given turn
_EDGE = 1.25  # allowed to an honest player, who may remember some past answers


@dataclass(frozen=True)
class Finds:
    """A player's guesses on one turn of their games, counting those that could have been the word."""

    turn: int
    found: int
    expected: float  # by chance
    log_odds: float


@dataclass(frozen=True)
class Luck:
    games: int
    odds: float  # against an honest player doing as well
    oddest: Finds | None


def luck_of(played: Sequence[Game]) -> Luck:
    tries: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for game in played:
        for turn, chance, won in _tries(game):
            tries[turn].append((chance, won))
    finds = [_finds(turn, each) for turn, each in tries.items()]
    log_odds = sum(each.log_odds for each in finds)
    return Luck(len(played), exp(min(log_odds, 100)), max(finds, key=attrgetter("log_odds"), default=None))


def luck_by_player(played: Sequence[Game]) -> dict[int, Luck]:
    by_player = groupby(sorted(played, key=attrgetter("player_id")), attrgetter("player_id"))
    return {player_id: luck_of(list(theirs)) for player_id, theirs in by_player}


def _tries(game: Game) -> Iterator[tuple[int, float, bool]]:
    """Each turn on which the guess could have been the word, its chance of that, and whether it was."""
    words = lexicon(game.rules.length, game.rules.language)
    if game.rules.words.tiers.get(game.answers[0]) is not Tier.ANSWER:  # it has since left the answers
        return
    fitting = words.pool(any_word=False)
    for turn, clue in enumerate(game.clues, 1):
        if words.index.get(clue.word, -1) in fitting:
            yield turn, 1 / len(fitting), clue.solved
        fitting = words.narrow(fitting, [clue])


def _finds(turn: int, tries: Sequence[tuple[float, bool]]) -> Finds:
    """Half of the stake is held back, and the rest is split between the ways that a cheat might play."""
    bets = [
        sum(log(1 - share + won * share / min(1, _EDGE * chance)) for chance, won in tries)
        for share in _SHARES_KNOWN
    ]
    best = max(0, *bets)  # taken out, so that the sum cannot overflow
    winnings = exp(-best) / 2 + fmean(exp(bet - best) for bet in bets) / 2
    return Finds(turn, sum(won for _, won in tries), sum(chance for chance, _ in tries), best + log(winnings))
