"""Reviewing finished games, ours or anyone's."""

from dataclasses import replace
from datetime import date

from guildle.features.challenges import service as challenges
from guildle.features.hints.price import charge, games_helped, price_of
from guildle.features.hints.results import Price
from guildle.features.reviews.ratings import can_judge
from guildle.features.reviews.results import GameReview, ReviewWarning, SharedResult, WordsRefused
from guildle.game.errors import Reason, Refusal
from guildle.game.game import Game
from guildle.game.kinds import Attempt, Daily
from guildle.game.languages import ENGLISH
from guildle.game.retelling import Retelling, retell_result, unpack_grid
from guildle.game.standings import Source
from guildle.game.words import DAILY_LENGTH
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.session import look_up, open_session, own_game
from guildle.solver.coach import Coaching, coach
from guildle.solver.review import opening_position, start_of
from guildle.storage import games, results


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
    if not can_judge(game):
        raise Refusal(Reason.WORD_LEFT_LIST)
    coaching = await request.resources.workers.searches.run(request.player_id, _coach_ours, game)
    return GameReview(game, game.secret, coaching, viewer.look, await _others_in(request, game))


async def review_words(
    request: Request, game: Retelling, *, hard: bool = False, agreed: Price = Price.FREE
) -> GameReview | ReviewWarning:
    """It costs as a hint does if the rows are really from a live game here."""
    async with open_session(request) as session:
        helped = games_helped(session, game.clues)
        if (price := await price_of(session, helped)) > agreed:
            return ReviewWarning(game, price, hard)
    coaching = await request.resources.workers.searches.run(request.player_id, _coach_elsewhere, game, hard)
    return GameReview(None, game.secret, coaching, session.look, [], await charge(request, helped))


async def review_result(
    request: Request, result: SharedResult, words: str
) -> GameReview | ReviewWarning | WordsRefused:
    try:
        game = retell_result(words, result.turns, unpack_grid(result.grid, DAILY_LENGTH))
    except Refusal as refusal:
        return WordsRefused(result, refusal, words)
    review = await review_words(request, game, hard=result.hard)
    if isinstance(review, ReviewWarning):
        return review
    return replace(review, others=await _others_on(request, Source.nyt, result.day))


async def _others_in(request: Request, game: Game) -> list[int]:
    if isinstance(game, Daily):
        return await _others_on(request, Source.guildle, game.day, game.language)
    if not (isinstance(game, Attempt) and request.server_id):
        return []
    db = request.resources.database.reader
    entries = await challenges.entries(db, game.challenge_id, request.server_id, request.now)
    others = (entry.game for entry in entries if entry.finished and entry.game.id != game.id)
    return [other.turns_or_loss for other in others]


async def _others_on(request: Request, source: Source, day: date, language: str = ENGLISH) -> list[int]:
    if request.server_id is None:
        return []
    scope = (await scopes.of_server(request.resources, request.server_id, request.now, language)).of(source)
    found = await results.listing(request.resources.database.reader, scope.between(day, day))
    return [each.turns_or_loss for each in found if each.player_id != request.player_id]


def _coach_ours(game: Game) -> Coaching:
    return coach(start_of(game), game.clues, game.secret)


def _coach_elsewhere(game: Retelling, hard: bool) -> Coaching:
    return coach(
        opening_position(game.secret, hard=hard, elsewhere=True, language=game.language),
        game.clues,
        game.secret,
    )
