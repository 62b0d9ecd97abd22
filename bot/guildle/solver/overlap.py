"""Telling when rows "from elsewhere" are really about a live game, without looking at its word."""

from collections.abc import Sequence

from guildle.game.game import Game
from guildle.game.rules import Board
from guildle.solver.lexicon import lexicon

_FEW = 50  # words


def helped_by(live: Sequence[Game], asked: Sequence[Board]) -> list[Game]:
    """The games that advice on any of these boards would help with."""
    return [game for game in live if any(_is_about(game, clues) for clues in asked)]


def _is_about(game: Game, clues: Board) -> bool:
    """They share a row, or a good part of the words that fit them could be the game's word."""
    if set(game.clues) & set(clues):
        return True
    if not (game.clues and clues) or len(clues[0].word) != game.rules.length:
        return False
    words = lexicon(game.rules.length, game.rules.language)
    pool = words.pool(any_word=game.chosen)
    possible = words.narrow(pool, game.clues)
    fitting, both = len(words.narrow(pool, clues)), len(words.narrow(possible, clues))
    # While many words are possible, another game's last few will often be among them by chance.
    return 0 < fitting <= 4 * both and len(possible) <= max(_FEW, 4 * both)
