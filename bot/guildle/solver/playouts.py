"""Judging guesses for several boards, by playing many possible games to their end at once.

Each board takes one guess however it is played, so what matters is the misses: guesses that solve no board.
After the guess that is being judged, every game goes on with the word that is likeliest to solve a board.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from guildle.solver.estimate import spread
from guildle.solver.groups import heaviest_of_groups
from guildle.solver.patterns import Indices
from guildle.solver.position import Position

Figures = NDArray[np.float64]

MOST_WORDS = 1200  # on all the boards together; beyond that, a sample stands for them
_TIE_BREAK = 1e-3


class Playouts:
    """Its table has a row for each candidate of each board, and a column for each word that may be played."""

    def __init__(self, boards: Sequence[Position], also: Sequence[int] = ()) -> None:
        total = sum(len(board.candidates) for board in boards)
        samples = [spread(board, max(30, MOST_WORDS * len(board.candidates) // total)) for board in boards]
        candidates = np.concatenate([words for words, _ in samples])
        playable = np.logical_or.reduce([board.suggestable for board in boards])
        playable[candidates] = playable[list(also)] = True
        self.words = np.flatnonzero(playable)  # of the columns
        self.size = len(candidates)
        self._patterns = boards[0].lexicon.patterns(candidates, self.words)
        self._column = self.words.searchsorted(candidates)  # of each row's own word
        self._share = np.concatenate([weights / weights.sum() for _, weights in samples])
        self._board = np.repeat(np.arange(len(boards)), [len(words) for words, _ in samples])
        self._rows = [np.flatnonzero(self._board == board) for board in range(len(boards))]
        #: For each column, the chance that it solves a board.
        self.hits: Figures = np.minimum(1, np.bincount(self._column, self._share, len(self.words)))
        #: And the chance that a board's likeliest word is right after it, added over the boards.
        self.clarity: Figures = np.sum(
            [
                heaviest_of_groups(self._patterns[rows], weights) / weights.sum()
                for rows, (_, weights) in zip(self._rows, samples, strict=True)
            ],
            axis=0,
        )

    def play(self, columns: Indices, games: int) -> tuple[Figures, Indices]:
        """For each of these first guesses, the misses to be expected, and the turns that each game took."""
        secrets = self._deal(games)
        first = self._patterns[:, columns].T.copy()
        # Each word that is still possible in a game is one entry of game, row and secret.
        fitting = first[:, None] == np.repeat(first[:, secrets], list(map(len, self._rows)), axis=2)
        game, row = np.divmod(np.flatnonzero(fitting), self.size)
        secret = secrets.take(game % len(secrets) * len(self._rows) + self._board[row])
        played = np.repeat(columns, len(secrets))
        misses, turns = 1 - self.hits[played], np.ones(len(played), np.intp)
        while True:
            guess, marked, width = played[game], self._patterns.ravel(), len(self.words)
            fits = marked[row * width + guess] == marked[secret * width + guess]
            kept = np.flatnonzero(fits & (self._column[secret] != guess))
            game, row, secret = game[kept], row[kept], secret[kept]
            if not len(game):
                return misses.reshape(len(columns), -1).mean(axis=1), turns.reshape(len(columns), -1)
            going, words, chances = self._likeliest(game, row)
            played[going] = words
            misses[going] += 1 - chances  # which varies far less than whether it did miss
            turns[going] += 1

    def _likeliest(self, game: Indices, row: Indices) -> tuple[Indices, Indices, Figures]:
        """The games that are still going, the column that each plays next, and that word's chance."""
        board, column = game * len(self._rows) + self._board[row], self._column[row]
        chance = self._share[row] / np.bincount(board, self._share[row])[board]
        starts = np.flatnonzero(np.diff(game, prepend=-1))
        entries = np.diff(starts, append=len(game))
        appeal = chance * (1 + _TIE_BREAK * self.clarity[column])
        is_best = appeal == np.repeat(np.maximum.reduceat(appeal, starts), entries)
        chosen = np.maximum.reduceat(column * is_best, starts)
        chances = np.add.reduceat(chance * (column == np.repeat(chosen, entries)), starts)
        return game[starts], chosen, np.minimum(1, chances)

    def _deal(self, games: int) -> Indices:
        """A row for each game, with a secret for each board. Every word gets its fair share of the games."""
        random, marks = np.random.RandomState(0), (np.arange(games) + 0.5) / games
        dealt = [
            random.permutation(rows[self._share[rows].cumsum().searchsorted(marks)]) for rows in self._rows
        ]
        secrets = np.stack(dealt, axis=1)
        distinct = (np.diff(np.sort(self._column[secrets])) != 0).all(axis=1)
        return secrets[distinct] if distinct.any() else secrets
