"""The best guesses for several boards at once."""

from collections.abc import Sequence
from itertools import pairwise
from math import log, prod
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from guildle.solver.best import Advice, Certainty, Prospect, advise, assess
from guildle.solver.patterns import Indices
from guildle.solver.playouts import MOST_WORDS, Figures, Playouts
from guildle.solver.position import Position

_ROUNDS = 96, 20, 6  # the guesses in each; the fewer there are, the more games each is played in
_GAMES_A_ROUND, _MARKINGS_A_ROUND = 10_000, 1_000_000
_GAMES_A_CASE = 6  # when the boards have few possible secrets between them
_FEW_TO_SPARE = 2  # turns; with more, a loss is too rare for the games played to measure
_GUESSES_PER_NAT = 0.35  # what a sample hides, fitted to whole games from their first turn


def advise_boards(boards: Sequence[Position], top: int) -> Advice:
    """``boards`` are the unsolved ones."""
    if len(boards) == 1:
        return advise(boards[0], top)
    playouts = Playouts(boards)
    columns = _shortlist(boards, playouts)
    for width, going_on in pairwise(_ROUNDS):
        if len(columns) > max(going_on, top):
            costs = [prospect.cost for prospect in _judged(boards, playouts, columns, width)]
            columns = columns[np.argsort(costs, kind="stable")[: max(going_on, top)]]
    prospects = sorted(_judged(boards, playouts, columns, _ROUNDS[-1]), key=attrgetter("cost"))
    certainty = Certainty.ESTIMATED if _words(boards) > MOST_WORDS else Certainty.SEARCHED
    return Advice(tuple(prospects[:top]), certainty, last_turn=False)


def assess_boards(boards: Sequence[Position], word: str) -> Prospect:
    """Any accepted word, judged in the same games as the advice."""
    if len(boards) == 1:
        return assess(boards[0], word)
    guess = boards[0].lexicon.index[word]
    playouts = Playouts(boards, also=[guess])
    return _judged(boards, playouts, playouts.words.searchsorted([guess]), _ROUNDS[-1])[0]


def _shortlist(boards: Sequence[Position], playouts: Playouts) -> Indices:
    """A word that is known must be played some time, and can tell the most now.

    Otherwise half are the words that sort the boards best, and half those that may also solve one.
    """
    words, position = playouts.words, boards[0]
    allowed = np.logical_or.reduce([board.suggestable for board in boards])[words]
    known = np.isin(words, [board.candidates[0] for board in boards if len(board.candidates) == 1])
    if (allowed & known).any():
        allowed &= known

    def best(merit: Figures, among: NDArray[np.bool_]) -> Indices:
        order = np.lexsort((position.preference[words], -merit.round(9)))
        return order[among[order]][: _ROUNDS[0] // 2]

    solving = best(playouts.clarity + playouts.hits * len(boards) / 2, allowed & (playouts.hits > 0))
    return np.array(list(dict.fromkeys([*solving, *best(playouts.clarity, allowed)])))


def _judged(boards: Sequence[Position], playouts: Playouts, columns: Indices, width: int) -> list[Prospect]:
    cases = prod(len(board.candidates) for board in boards)
    games = min(min(_GAMES_A_ROUND, _MARKINGS_A_ROUND // playouts.size) // width, _GAMES_A_CASE * cases)
    misses, turns = playouts.play(columns, games)
    left = boards[0].turns_left
    risks = (turns > left).mean(axis=1) * (left - len(boards) <= _FEW_TO_SPARE)
    certain = len(boards) + _GUESSES_PER_NAT * max(0, log(_words(boards) / playouts.size))
    guesses = playouts.words[columns]
    words, possible = (
        boards[0].lexicon.spell(guesses),
        np.isin(guesses, np.concatenate([board.candidates for board in boards])),
    )
    return [
        Prospect(word, certain + float(missed), float(risk), bool(fits))
        for word, missed, risk, fits in zip(words, misses, risks, possible, strict=True)
    ]


def _words(boards: Sequence[Position]) -> int:
    return sum(len(board.candidates) for board in boards)
