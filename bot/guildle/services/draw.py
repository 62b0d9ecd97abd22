"""Choosing secret words, and dealing the day's game."""

from dataclasses import replace
from random import Random
from typing import Any

from guildle.game.calendar import deadline
from guildle.game.errors import Refusal
from guildle.game.kinds import Daily
from guildle.game.rules import Rules
from guildle.game.series import Puzzle, series_named
from guildle.game.words import DAILY_LENGTH, word_list
from guildle.services.session import Session
from guildle.storage import erasures, puzzles
from guildle.storage.engine.database import Transaction


async def deal_daily(session: Session) -> Daily:
    """Today's game, drawing its word if nobody has yet. A new one is not stored until it is opened."""
    request, puzzle, todays = session.request, session.puzzle, session.todays
    if todays and todays.started:
        return todays
    clock: dict[str, Any] = {
        "deadline": deadline(puzzle.day, session.zone),
        "own_clock": bool(session.player.timezone),
    }
    if todays:  # only a guess starts the game and fixes its deadline; looking at the board does not
        session.unsettled = [game for game in session.unsettled if game.id != todays.id]
        return replace(todays, **clock, hard=session.player.hard_mode, outcome=None, finished_at=None)
    if (erasure := await erasures.find(session.tx, request.player_id)) and erasure.bars(puzzle.day):
        raise Refusal("You played this puzzle before deleting your data. The next one is yours to play.")
    word = await daily_word(session.tx, puzzle, request.now, request.resources.random)
    return session.new_game(
        Daily, Rules(word, puzzle.series.language), **clock, series=puzzle.series, day=puzzle.day
    )


async def daily_word(tx: Transaction, puzzle: Puzzle, now: int, random: Random) -> str:
    """The puzzle's word, drawn when first needed and not repeated until the answers are used up."""
    while (word := await puzzles.word_of(tx, puzzle)) is None:
        answers = set(word_list(DAILY_LENGTH, puzzle.series.language).answers)
        cycle, used = await puzzles.current_cycle(tx, puzzle.series)
        if answers <= used:
            cycle, used = cycle + 1, set()
        unused = answers - used
        in_play = {*await puzzles.live_words(tx, puzzle.series, now), *await puzzles.other_live_words(tx)}
        await puzzles.propose(tx, puzzle, cycle, random.choice(sorted(unused - in_play or unused)))
    return word


async def random_word(session: Session, length: int, language: str) -> str:
    """For any other game: never a daily word that someone could still score on."""
    live = await puzzles.live_words(session.tx, series_named(language), session.request.now)
    answers = word_list(length, language).answers
    return session.request.resources.random.choice([word for word in answers if word not in live])
