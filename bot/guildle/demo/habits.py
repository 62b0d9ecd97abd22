"""How the generated members play."""

from dataclasses import dataclass
from random import Random

from guildle.game.clues import Revealed
from guildle.game.game import Game
from guildle.game.scales import Measure, Scale
from guildle.solver.lexicon import lexicon

_SECONDS_A_TURN = 15, 120


@dataclass(frozen=True)
class Habits:
    openers: tuple[str, ...]
    care: float  # the chance that a guess heeds every clue, and not only the coloured letters
    turnout: float  # the share of days played
    hinting: float = 0  # the chance of a hint, on each turn from the fourth
    pastes: str = ""  # the codes of the other games that they play

    def figure_in(self, scale: Scale, random: Random) -> int:
        """A result of a game that the demo cannot play. The more careful do better."""
        usual = {Measure.SECONDS: 45, Measure.GUESSES: 8 if scale.is_open_ended else 2}.get(scale.measure, 1)
        return min(scale.loss, scale.best + round(random.gammavariate(3, usual / self.care / 3)))

    def moves(self, game: Game, random: Random) -> list[Game]:
        """The game after each guess, to its end."""
        words = lexicon(game.rules.length, game.rules.language)
        plausible = fitting = words.pool(any_word=False)
        openers = [word for word in self.openers if word in words.index] or game.rules.words.answers
        word, states = random.choice(openers), []
        while True:
            game = game.play(word, game.player_id, game.touched_at + random.randint(*_SECONDS_A_TURN))
            states.append(game)
            if not game.live:
                return states
            uses_colours = words.obeying(Revealed.by(game.clues))
            plausible = plausible[uses_colours[plausible] & (plausible != words.index[word])]
            fitting = words.narrow(fitting, game.clues[-1:])
            word = random.choice(words.spell(fitting if random.random() < self.care else plausible))
            if game.turns >= 3 and random.random() < self.hinting:
                game = game.take_hint(game.turns)
