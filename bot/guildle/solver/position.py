"""What a player knows at one moment of a game."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from guildle.game.clues import Clue, Revealed
from guildle.game.rules import CLASSIC_TURNS
from guildle.solver.lexicon import Lexicon
from guildle.solver.patterns import Indices
from guildle.solver.pool import Pool


@dataclass(frozen=True)
class Position:
    lexicon: Lexicon
    clues: tuple[Clue, ...] = ()
    any_word: bool = False  # the secret may be any accepted word, not only an answer
    hard: bool = False
    polite: bool = True  # a rude word is not suggested even when it may be the secret
    rejected: frozenset[str] = frozenset()  # words that this game turned out not to accept
    familiar: bool = False  # advise only in words that an ordinary adult knows
    chosen: bool = False  # with any_word: a friend chose the secret, so a plural is as likely as any word
    pool: Pool | None = None  # in a review, what the secret may be; it overrules any_word and chosen
    welcome: frozenset[str] = frozenset()  # unfamiliar words that may be advised all the same
    turn_limit: int = CLASSIC_TURNS

    def after(self, clue: Clue) -> "Position":
        return replace(self, clues=(*self.clues, clue))

    @property
    def turns_left(self) -> int:
        """At least one, so that a game can be played on until it is solved."""
        return max(1, self.turn_limit - len(self.clues))

    @cached_property
    def candidates(self) -> Indices:
        """The words still possible, likeliest first, but those that may be advised before the rest."""
        if self.pool:
            fitting = self.lexicon.narrow(self.pool.words, self.clues)
        else:
            fitting = self.lexicon.fitting(self.clues, any_word=self.any_word)
        fitting = fitting[self._accepted[fitting]]
        return fitting[np.lexsort((-self._likelihood[fitting], ~self.in_vocabulary[fitting]))]

    @cached_property
    def weights(self) -> NDArray[np.int64]:
        """How likely each candidate is, in the smallest whole numbers."""
        weights = self._likelihood[self.candidates]
        smallest: NDArray[np.int64] = weights // np.gcd.reduce(weights)
        return smallest

    @property
    def usual(self) -> NDArray[np.bool_]:
        """The sort of word that such a secret nearly always is."""
        return self.lexicon.is_familiar if self.chosen else self.lexicon.is_answer

    @cached_property
    def demands(self) -> Revealed | None:
        """What hard mode requires of the next guess, if it is on."""
        return Revealed.by(self.clues) if self.hard else None

    @cached_property
    def in_vocabulary(self) -> NDArray[np.bool_]:
        """Any other word is played only when it could be the secret and none of these could."""
        if not self.familiar:
            return np.ones(len(self.lexicon.words), np.bool_)
        return self.lexicon.is_familiar | self._among(self.welcome)

    @cached_property
    def playable(self) -> NDArray[np.bool_]:
        """The vocabulary's words worth considering from here on. A rude one only as the secret itself."""
        playable = self.lexicon.obeying(self.demands)
        playable &= self.lexicon.is_polite & self._accepted
        playable[self.candidates] = True
        return playable & self.in_vocabulary

    @cached_property
    def options(self) -> NDArray[np.bool_]:
        """What may be played on this turn."""
        return self.with_last_resorts(self.playable, self.candidates)

    @property
    def suggestable(self) -> NDArray[np.bool_]:
        return self.options & self.lexicon.is_polite if self.polite else self.options

    @property
    def preference(self) -> Indices:
        """Each word's rank when guesses tie."""
        return self.lexicon.familiar_preference if self.familiar else self.lexicon.preference

    def with_last_resorts(self, allowed: NDArray[np.bool_], left: Indices) -> NDArray[np.bool_]:
        """The allowed words, and also those left if none of them is in the vocabulary."""
        if self.in_vocabulary[left].any():
            return allowed
        widened = allowed.copy()
        widened[left] = True
        return widened

    @property
    def _likelihood(self) -> NDArray[np.int64]:
        if self.pool:
            return np.ones_like(self.lexicon.weights)
        return self.lexicon.chosen_weights if self.chosen else self.lexicon.weights

    @cached_property
    def _accepted(self) -> NDArray[np.bool_]:
        return ~self._among(self.rejected)

    def _among(self, words: frozenset[str]) -> NDArray[np.bool_]:
        among = np.zeros(len(self.lexicon.words), np.bool_)
        among[[self.lexicon.index[word] for word in words]] = True
        return among
