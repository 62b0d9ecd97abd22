"""Reviewing finished games."""

from guildle.features.reviews.results import GameReview
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.look import Look
from guildle.game.words import Tier, word_list
from guildle.services.request import Request
from guildle.services.session import look_up, own_game
from guildle.solver.lexicon import lexicon
from guildle.solver.position import Position
from guildle.solver.review import review, solvers_game
from guildle.storage import games


async def review_game(request: Request, game_id: int | None = None) -> GameReview:
    """The game behind a button, or else the last one finished."""
    viewer, db = await look_up(request), request.resources.database.reader
    if game_id is None:
        game = await games.last_finished(db, request.player_id, request.now)
    else:
        game = await own_game(db, request, game_id)
    if game is None or game.live:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    if not game.guesses:
        raise Refusal(Reason.NO_GUESSES)
    return await request.resources.workers.run(_reviewed, game, viewer.look)


def opening_position(game: Game) -> Position:
    """What the player knew before their first guess."""
    words = word_list(game.length)
    if not all(word in words for word in (game.secret, *game.guesses)):
        raise Refusal(Reason.WORD_LEFT_LIST)
    any_word = game.any_word or words.tiers[game.secret] is not Tier.ANSWER
    return Position(lexicon(game.length), any_word=any_word, hard=game.hard)


def _reviewed(game: Game, look: Look) -> GameReview:
    start = opening_position(game)
    return GameReview(game, review(start, game.clues), solvers_game(start, game.secret), look)
