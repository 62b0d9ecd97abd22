"""The solving loop's choice of words, on a puzzle that needs no browser."""

from dataclasses import dataclass

from guildle.browser.solve import solve
from guildle.game.clues import Clue
from guildle.game.familiar import familiar_words
from guildle.solver.strategy import Strategy


@dataclass
class Opened:
    secret: str
    length: int = 5
    turns: int = 6

    def played(self):
        return [Clue.of(self.secret, "crane")]

    def play(self, word):
        return Clue.of(self.secret, word)


def obscure_guesses(**vocabulary):
    secrets = "moist", "dread", "later", "belly"
    games = [solve(Opened(secret), Strategy.best, False, print, **vocabulary) for secret in secrets]
    assert all(game.solved for game in games)
    return {clue.word for game in games for clue in game.clues} - set(familiar_words(5))


def test_any_word_is_played_unless_familiar_ones_are_asked_for():
    assert obscure_guesses()
    assert not obscure_guesses(familiar=True)
