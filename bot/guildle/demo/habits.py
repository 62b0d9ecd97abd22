"""How the generated members play."""

from dataclasses import dataclass
from random import Random

from guildle.game.clues import Revealed
from guildle.game.game import Game
from guildle.game.marking import mark
from guildle.game.words import word_list

_SECONDS_A_TURN = 15, 120


@dataclass(frozen=True)
class Habits:
    openers: tuple[str, ...]
    care: float  # the chance that a guess heeds every clue, and not only the coloured letters
    turnout: float  # the share of days played
    hinting: float = 0  # the chance of a hint, on each turn from the fourth
    plays_nyt: bool = False

    def moves(self, game: Game, random: Random) -> list[Game]:
        """The game after each guess, to its end."""
        plausible = fitting = list(word_list(game.length).answers)
        word, states = random.choice(self.openers), []
        while True:
            game = game.play(word, game.touched_at + random.randint(*_SECONDS_A_TURN))
            states.append(game)
            if not game.live:
                return states
            clue, known = game.clues[-1], Revealed.by(game.clues)
            plausible = [other for other in plausible if other != word and _uses(known, other)]
            fitting = [other for other in fitting if _uses(known, other) and mark(other, word) == clue.marks]
            word = random.choice(fitting if random.random() < self.care else plausible)
            if game.turns >= 3 and random.random() < self.hinting:
                game = game.take_hint(game.turns)


def _uses(known: Revealed, word: str) -> bool:
    return all(map(word.__contains__, known.letters)) and all(
        word[at] == letter for at, letter in known.greens
    )
