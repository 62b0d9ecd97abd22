"""Unranked games, on a random word or a past puzzle's."""

from dataclasses import replace
from datetime import date
from math import ceil

from guildle.features.play import boards
from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.game.calendar import HOUR, over_at
from guildle.game.clues import fits
from guildle.game.errors import Refusal
from guildle.game.game import of_kind
from guildle.game.kinds import Practice
from guildle.game.rules import CLASSIC, Rules, Variant
from guildle.game.series import Puzzle, own_series
from guildle.game.words import DAILY_LENGTH
from guildle.parsing.dates import no_puzzle_on, read_day
from guildle.services import draw
from guildle.services.guards import check_pace
from guildle.services.request import Request
from guildle.services.session import Session, open_session, own_game
from guildle.storage import games, puzzles
from guildle.storage.rows import first


async def practise(
    request: Request,
    length: int | None = None,
    when: str | None = None,
    language: str | None = None,
    variant: Variant | None = None,
    usual_length: int = DAILY_LENGTH,
    usual_variant: Variant = CLASSIC,
) -> OwnBoard | SharedBoard:
    """Start a practice game, or reopen the unfinished one unless a different one is asked for."""
    async with open_session(request) as session:
        day = read_day(when, session.today) if when else None
        if day and variant not in (None, CLASSIC):
            raise Refusal("A daily puzzle has one word. Leave out either the date, or boards and adversary.")
        rules = await _past_rules(session, day, length, language) if day else None
        if game := first(of_kind(Practice, session.live_games)):
            asked = length, day, language, variant
            has = game.rules.length, game.replay_of, game.rules.language, game.rules.variant
            if all(wanted in (None, it) for wanted, it in zip(asked, has, strict=True)):
                return await boards.show(session, game)
        if in_the_way := await _make_room(session):
            return in_the_way
        language = language or session.player.language or session.series.language
        rules = rules or await draw.random_rules(
            session, variant or usual_variant, length or usual_length, language
        )
        return await boards.show(session, session.new_game(Practice, rules, replay_of=day))


async def practise_position(request: Request, game_id: int, rows: int) -> OwnBoard | SharedBoard:
    """The first rows of a finished game, with another word that gives them the same colours."""
    past = await own_game(request.db, request, game_id)
    clues, answers = past.clues[:rows], past.answers
    # Live daily words are not left out here. With so few to draw from, a player could tell which was.
    others = [word for word in past.rules.words.answers if word not in answers and fits(word, clues)]
    rules = Rules(request.resources.random.choice(others or answers), past.rules.language)
    async with open_session(request) as session:
        if in_the_way := await _make_room(session):
            return in_the_way
        game = session.new_game(Practice, rules, guesses=past.guesses[:rows], rows_given=rows)
        await games.add_with_guesses(session.tx, game := replace(game, hard=past.hard))
        return await boards.show(session, game)


async def _make_room(session: Session) -> OwnBoard | SharedBoard | None:
    """A player has one practice game at a time. Returns its board, if it has to be finished first."""
    for game in of_kind(Practice, session.live_games):
        if game.turns > game.rows_given:
            return await boards.show(
                session,
                game,
                Refusal("You already have this practice game. Finish it, or use /wordle giveup."),
            )
        await session.discard(game)
    await check_pace(session)
    return None


async def _past_rules(session: Session, day: date, length: int | None, language: str | None) -> Rules:
    """The word of the daily game that was played here that day. A personal word is the player's own."""
    if length not in (None, DAILY_LENGTH):
        raise Refusal("A daily puzzle has 5 letters. Give either a length or a date.")
    if (wait := over_at(day) - session.request.now) > 0:
        raise Refusal(
            "The puzzle of {day} can still be played somewhere. You can replay it in {n} hour.",
            "The puzzle of {day} can still be played somewhere. You can replay it in {n} hours.",
            day=day,
            n=ceil(wait / HOUR),
        )
    played_here = [session.series] if session.player.language and not session.request.server_id else []
    for series in (
        *played_here,
        *session.scope.schedule.on(day),
        own_series(language or session.series.language),
    ):
        if language in (None, series.language):
            if game := await games.on(session.tx, session.player.id, day, series):
                return game.rules
            if word := await puzzles.word_of(session.tx, Puzzle(series, day)):
                return Rules(word, series.language)
    if session.series.personal:
        raise Refusal("You did not play on {day}, so you had no word that day.", day=day)
    raise no_puzzle_on(day)
