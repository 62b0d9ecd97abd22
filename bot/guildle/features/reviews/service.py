"""Reviewing finished games, ours or anyone's."""

from dataclasses import dataclass, replace
from datetime import date

from guildle.game.errors import Refusal
from guildle.game.game import Game, Outcome
from guildle.game.kinds import Retold
from guildle.game.rules import Price, Rules
from guildle.game.series import NYT, Puzzle
from guildle.game.words import DAILY_LENGTH
from guildle.parsing.retelling import Retelling, pack_grid, retell_result, unpack_grid
from guildle.render.look import Look
from guildle.services.hint_price import charge, help_with
from guildle.services.request import Request
from guildle.services.rivals import Rival, rivals_in, rivals_on
from guildle.services.session import look_of, look_up, open_session, own_game
from guildle.solver.coach import Coaching, coach, coach_game
from guildle.solver.review import can_judge, opening_position
from guildle.storage import games, results


@dataclass(frozen=True)
class GameReview:
    game: Game | None  # None if it was played elsewhere and is not kept
    secret: str
    coaching: Coaching
    look: Look
    others: list[Rival]
    paid: Price = Price.FREE
    told: Retelling | None = None


@dataclass(frozen=True)
class ReviewWarning:
    """The words are really those of a live game, so a review would be a hint."""

    game: Retelling
    price: Price


@dataclass(frozen=True)
class SharedResult:
    """An NYT result, as its receipt's Review button holds it."""

    day: date
    turns: int
    hard: bool
    grid: int  # packed


@dataclass(frozen=True)
class WordsRefused:
    result: SharedResult
    refusal: Refusal
    typed: str


async def review_game(request: Request, game_id: int | None = None) -> GameReview:
    """The game behind a button, or else the last one finished."""
    viewer, db = await look_up(request), request.db
    if game_id is None:
        game = await games.last_finished(db, request.player_id, request.now)
    else:
        game = await own_game(db, request, game_id)
    if game is None or game.live:
        raise Refusal("Finish a game first, and I will go through it with you.")
    if not game.guesses:
        raise Refusal("That game has no guesses to review.")
    if not can_judge(game):
        raise Refusal("I cannot review that game: one of its words has since left my list.")
    coaching = await request.resources.workers.searches.run(request.player_id, coach_game, game)
    return GameReview(game, game.answers[0], coaching, viewer.look, await rivals_in(viewer, game))


async def review_words(
    request: Request, game: Retelling, agreed: Price = Price.FREE
) -> GameReview | ReviewWarning:
    """It costs as a hint does if the rows are really from a live game here."""
    # A review says which words were left after each row.
    helped, price = await help_with(request, [game.clues[:rows] for rows in range(1, len(game.clues) + 1)])
    if price.weight > agreed.weight:
        return ReviewWarning(game, price)
    coaching = await request.resources.workers.searches.run(request.player_id, coach_retelling, game)
    return GameReview(
        None, game.secret, coaching, await look_of(request), [], await charge(request, helped), game
    )


async def review_result(
    request: Request, result: SharedResult, words: str
) -> GameReview | ReviewWarning | WordsRefused:
    try:
        game = retell_result(words, result.turns, unpack_grid(result.grid, DAILY_LENGTH), hard=result.hard)
    except Refusal as refusal:
        return WordsRefused(result, refusal, words)
    review = await review_words(request, game)
    if isinstance(review, ReviewWarning):
        return review
    kept = await _keep(request, result, game, review.coaching)
    return replace(review, game=kept, others=await rivals_on(await look_up(request), Puzzle(NYT, result.day)))


async def unreviewed_result(request: Request) -> SharedResult | None:
    """The player's latest pasted Wordle, if it is newer than their last game and has no words yet."""
    result = await results.latest(request.db, request.player_id, NYT)
    if result is None or result.game_id:
        return None
    last = await games.last_finished(request.db, request.player_id, request.now)
    if last and (last.ends_at or 0) >= result.ends_at:
        return None
    return SharedResult(result.day, result.turns_or_loss, result.hard, result.grid or pack_grid(()))


async def _keep(request: Request, result: SharedResult, told: Retelling, coaching: Coaching) -> Game | None:
    """Only the words of the player's own counted result are kept."""
    async with open_session(request) as session:
        reported = await results.reported(session.tx, request.player_id, Puzzle(NYT, result.day))
        if all(each.turns_or_loss != result.turns for each in reported):
            return None
        game = replace(
            session.new_game(Retold, Rules(told.secret, told.language), series=NYT, replay_of=result.day),
            hard=told.hard,
            guesses=told.guesses,
            outcome=Outcome.WON if told.secret in told.guesses else Outcome.LOST,
            finished_at=request.now,
            rated=True,
            skill=coaching.review.skill,
            luck=coaching.review.luck,
        )
        await games.replace_retold(session.tx, game)
    return game


def coach_retelling(game: Retelling, *, familiar: bool = True) -> Coaching:
    start = opening_position(game.secret, game.guesses, hard=game.hard, language=game.language)
    return coach(replace(start, familiar=familiar), game.clues, game.secret)
