"""Giving hints. ``agreed`` is the price that the player saw on what they pressed or typed."""

from dataclasses import replace

from guildle.features.hints.price import charge, games_helped, price_of
from guildle.features.hints.results import GivenHint, HintMenu, HintWarning, Price
from guildle.features.play import boards
from guildle.features.play.results import WhichGame
from guildle.game.clues import Clue
from guildle.game.errors import Reason, Refusal
from guildle.game.game import MAX_TURNS, Game
from guildle.game.words import language_of_words
from guildle.services.request import Request
from guildle.services.session import Session, open_session
from guildle.solver.hints import Hint, HintKind, Question, answer


async def menu(request: Request, game_id: int) -> HintMenu:
    async with open_session(request) as session:
        game = await _open(session, await session.own_game(game_id))
        return HintMenu(game, await price_of(session, [game]))


async def for_game(
    request: Request, kind: HintKind, game_id: int | None = None, agreed: Price = Price.POINT, page: int = 0
) -> GivenHint | WhichGame | HintWarning:
    async with open_session(request) as session:
        game = await boards.choose_or_ask(session, game_id)
        if isinstance(game, WhichGame):
            return game
        game = await _open(session, game)
        if (price := await price_of(session, [game])) > agreed:
            return HintWarning([game], kind, None, price)
    hint = await _answer(request, Question.about(game, kind))
    return GivenHint(hint, game, game.clues, await charge(request, [game]), page, game.hard)


async def for_clues(
    request: Request,
    kind: HintKind,
    clues: tuple[Clue, ...],
    agreed: Price = Price.FREE,
    page: int = 0,
    *,
    hard: bool = False,
) -> GivenHint | HintWarning:
    """A hint for a game played elsewhere. It costs as usual if the rows are really from a game here."""
    if len(clues) > MAX_TURNS:
        raise Refusal(Reason.TOO_MANY_ROWS, rows=len(clues))
    async with open_session(request) as session:
        helped = games_helped(session, clues)
        if (price := await price_of(session, helped)) > agreed:
            return HintWarning(helped, kind, clues, price, hard)
    words = [clue.word for clue in clues]
    language = helped[0].language if helped else language_of_words(words, session.language)
    hard = hard or any(game.hard for game in helped)
    hint = await _answer(
        request,
        Question.from_elsewhere(kind, clues, hard=hard, language=language),
    )
    return GivenHint(hint, None, clues, await charge(request, helped), page, hard)


async def _open(session: Session, game: Game) -> Game:
    if not game.live:
        raise Refusal(Reason.HINT_TOO_LATE)
    return await session.make_current(game)


async def _answer(request: Request, question: Question) -> Hint:
    workers = request.resources.workers
    lane = workers.searches if question.kind is HintKind.best else workers.quick
    return await lane.run(request.player_id, answer, replace(question, top=None))
