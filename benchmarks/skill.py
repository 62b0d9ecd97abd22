"""Skill and luck, averaged over simulated players: python -m benchmarks.skill [GAMES]"""

import sys
from collections.abc import Callable
from random import Random
from statistics import fmean

from guildle.game.clues import Clue
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import word_list
from guildle.solver.best import CHOICES, remembered_advice
from guildle.solver.position import Position
from guildle.solver.review import Review, opening_position, review

Player = Callable[[Position, Random], str]


def consistent(position: Position, random: Random) -> str:
    """Any word that fits the clues, of those that a review counts."""
    return random.choice(position.lexicon.spell(position.candidates))


def careless(position: Position, random: Random) -> str:
    """Half the time, minds only the last row."""
    if random.random() < 0.5:
        return consistent(position, random)
    played = {clue.word for clue in position.clues}
    fitting = position.lexicon.spell(position.lexicon.fitting(position.clues[-1:], any_word=False))
    return random.choice([word for word in fitting if word not in played])


def solver(position: Position, random: Random) -> str:
    return remembered_advice(position, CHOICES).guesses[0].word


def play(player: Player, secret: str, random: Random) -> tuple[Clue, ...]:
    position = opening_position(secret, hard=False)
    while len(position.clues) < CLASSIC_TURNS and not (position.clues and position.clues[-1].solved):
        position = position.after(Clue.of(secret, player(position, random)))
    return position.clues


def reviews(player: Player, games: int) -> list[Review]:
    random = Random(15)
    secrets = random.sample(word_list(5).answers, games)
    return [review(opening_position(secret, hard=False), play(player, secret, random)) for secret in secrets]


if __name__ == "__main__":
    for each in (careless, consistent, solver):
        judged = reviews(each, int(sys.argv[1]) if sys.argv[1:] else 300)
        skill, luck = fmean(game.skill for game in judged), fmean(game.luck for game in judged)
        print(f"{each.__name__}: skill {skill:.1f}, luck {luck:.1f}")
