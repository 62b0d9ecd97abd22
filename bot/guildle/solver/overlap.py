"""Telling when rows "from elsewhere" are really about a live game, without looking at its word."""

from collections.abc import Sequence

from guildle.game.game import Game
from guildle.game.rules import Board, is_solved
from guildle.solver.lexicon import lexicon

_BEYOND_CHANCE = 20  # so that at most about one unrelated game in this many could pass for the live one


def helped_by(live: Sequence[Game], asked: Sequence[Board]) -> list[Game]:
    """The games that advice on any of these boards would help with."""
    return [
        game for game in live if any(_is_about(game, own, clues) for own in game.boards for clues in asked)
    ]


def _is_about(game: Game, own: Board, clues: Board) -> bool:
    """They share a row, or the words that fit both are a good part of each, or far beyond chance."""
    if is_solved(own):
        return False
    if set(own) & set(clues):
        return True
    if not (own and clues) or len(clues[0].word) != game.rules.length:
        return False
    words = lexicon(game.rules.length, game.rules.language)
    pool = words.pool(any_word=game.chosen)
    possible = words.narrow(pool, own)
    fitting, both = len(words.narrow(pool, clues)), len(words.narrow(possible, clues))
    by_chance = len(possible) * fitting / len(pool)
    return both > 0 and (4 * both >= max(fitting, len(possible)) or both >= _BEYOND_CHANCE * by_chance)
