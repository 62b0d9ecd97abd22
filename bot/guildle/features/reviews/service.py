"""Reviewing finished games, ours or anyone's."""

from dataclasses import dataclass, replace
from datetime import date

from guildle.game.calendar import HOUR
from guildle.game.errors import Refusal
from guildle.game.game import Game, Outcome
from guildle.game.grid import pack_grid, unpack_grid
from guildle.game.kinds import Retold
from guildle.game.results import Result
from guildle.game.rules import Price, Rules
from guildle.game.series import NYT, Puzzle
from guildle.game.words import DAILY_LENGTH
from guildle.parsing.retelling import Retelling, retell_result
from guildle.render.look import Look
from guildle.services.hint_price import charge, help_with
from guildle.services.request import Request
from guildle.services.rivals import Rival, rivals_in
from guildle.services.session import look_up, open_session, own_game
from guildle.solver.coach import Coaching, coach, coach_game
from guildle.solver.review import opening_position
from guildle.solver.variant_review import Step, review_variant
from guildle.storage import games, results
from guildle.storage.rows import first

_STILL_REMEMBERED = 48 * HOUR  # a game's words


@dataclass(frozen=True)
class SharedResult:
    """An NYT result, as its receipt's Review button holds it."""

    day: date
    turns: int
    hard: bool
    grid: int  # packed

    @classmethod
    def of(cls, result: Result) -> "SharedResult":
        return cls(result.day, result.turns_or_loss, result.hard, result.grid or pack_grid(()))


@dataclass(frozen=True)
class WordsWanted:
    result: SharedResult
    last_game_id: int | None


@dataclass(frozen=True)
class GameReview:
    game: Game | None  # None if it was played elsewhere and is not kept
    secret: str
    coaching: Coaching
    look: Look
    others: list[Rival]
    paid: Price = Price.FREE
    told: Retelling | None = None
    unreviewed: SharedResult | None = None


@dataclass(frozen=True)
class VariantReview:
    game: Game
    steps: list[Step]
    unreviewed: SharedResult | None = None


@dataclass(frozen=True)
class ReviewWarning:
    """The words are really those of a live game, so a review would be a hint."""

    game: Retelling
    price: Price
    nyt_day: date | None


@dataclass(frozen=True)
class WordsRefused:
    result: SharedResult
    refusal: Refusal
    typed: str


async def review_latest(request: Request) -> GameReview | VariantReview | WordsWanted:
    """The last game finished here, or a Wordle pasted since. Each leads to the other."""
    last = first(await games.finished(request.db, request.player_id, request.now, limit=1))
    pasted = await results.latest(request.db, request.player_id, NYT)
    if pasted is None or pasted.game_id:
        return await _review(request, last)
    if last is None or pasted.ends_at > (last.ends_at or 0):
        return WordsWanted(SharedResult.of(pasted), last.id if last else None)
    recent = request.now - pasted.ends_at < _STILL_REMEMBERED
    return replace(await _review(request, last), unreviewed=SharedResult.of(pasted) if recent else None)


async def review_game(request: Request, game_id: int) -> GameReview | VariantReview:
    return await _review(request, await own_game(request.db, request, game_id))


async def review_typed(request: Request, game: Retelling) -> GameReview | ReviewWarning:
    """Words that give the grid of the player's latest pasted Wordle are that game's."""
    pasted = await results.latest(request.db, request.player_id, NYT)
    if pasted and pasted.grid == pack_grid(clue.marks for clue in game.clues):
        return await review_words(request, replace(game, said_hard=pasted.hard), pasted.day)
    return await review_words(request, game)


async def review_result(
    request: Request, result: SharedResult, words: str
) -> GameReview | ReviewWarning | WordsRefused:
    # The button may be that of a bare score, whose grid came in another message.
    stored = await results.reported(request.db, request.player_id, Puzzle(NYT, result.day))
    grid = first(each.grid for each in stored if each.turns_or_loss == result.turns) or result.grid
    try:
        game = retell_result(words, result.turns, unpack_grid(grid, DAILY_LENGTH), hard=result.hard)
    except Refusal as refusal:
        return WordsRefused(result, refusal, words)
    return await review_words(request, game, result.day)


async def review_words(
    request: Request, game: Retelling, nyt_day: date | None = None, agreed: Price = Price.FREE
) -> GameReview | ReviewWarning:
    """It costs as a hint does if the rows are really from a live game here."""
    # A review says which words were left after each row.
    helped, price = await help_with(request, [game.clues[:rows] for rows in range(1, len(game.clues) + 1)])
    if price.weight > agreed.weight:
        return ReviewWarning(game, price, nyt_day)
    coaching = await request.resources.workers.searches.run(request.player_id, coach_retelling, game)
    viewer, paid = await look_up(request), await charge(request, helped)
    kept = await _keep(request, nyt_day, game, coaching) if nyt_day else None
    others = await rivals_in(viewer, kept) if kept else []
    return GameReview(kept, game.secret, coaching, viewer.look, others, paid, game)


async def _review(request: Request, game: Game | None) -> GameReview | VariantReview:
    if game is None or game.live:
        raise Refusal("Finish a game first, and I will go through it with you.")
    if not game.guesses:
        raise Refusal("That game has no guesses to review.")
    if not game.is_classic:
        steps = await request.resources.workers.searches.run(request.player_id, review_variant, game)
        return VariantReview(game, steps)
    viewer = await look_up(request)
    coaching = await request.resources.workers.searches.run(request.player_id, coach_game, game)
    return GameReview(game, game.answers[0], coaching, viewer.look, await rivals_in(viewer, game))


async def _keep(request: Request, day: date, told: Retelling, coaching: Coaching) -> Game | None:
    """Only the words of the player's own counted result are kept."""
    async with open_session(request) as session:
        game = replace(
            session.new_game(Retold, Rules(told.secret, told.language), series=NYT, replay_of=day),
            hard=told.hard,
            guesses=told.guesses,
            outcome=Outcome.WON if told.secret in told.guesses else Outcome.LOST,
            finished_at=request.now,
            rated=True,
            skill=coaching.review.skill,
            luck=coaching.review.luck,
        )
        if not any(map(game.explains, await results.reported(session.tx, game.player_id, game.compared_on))):
            return None
        await games.replace_retold(session.tx, game)
    return game


def coach_retelling(game: Retelling, *, familiar: bool = True) -> Coaching:
    start = opening_position(game.secret, game.guesses, hard=game.hard, language=game.language)
    return coach(replace(start, familiar=familiar), game.clues, game.secret)
