"""Choosing secret words, and dealing the day's game."""

import asyncio
from dataclasses import replace
from random import Random
from zoneinfo import ZoneInfo

from guildle.game.calendar import deadline
from guildle.game.errors import Refusal
from guildle.game.kinds import Daily
from guildle.game.rules import Rules, Variant
from guildle.game.series import Puzzle, series_named
from guildle.game.words import DAILY_LENGTH, word_list
from guildle.services.session import Session
from guildle.solver.difficulty import fair_words
from guildle.storage import erasures, games, puzzles
from guildle.storage.engine.database import Connection, Transaction

_EVENED_OUT_OVER = 1000  # games, for personal words


async def deal_daily(session: Session) -> Daily:
    """Today's game. A new one is not stored until it is opened."""
    if session.todays and session.todays.started:
        return session.todays
    return await deal(session, session.puzzle, session.todays, session.zone)


async def deal(session: Session, puzzle: Puzzle, unstarted: Daily | None, zone: ZoneInfo) -> Daily:
    """The player's game of that puzzle. One that has no guess yet gets a new deadline and hard mode."""
    request, player = session.request, session.player
    own_clock = player.is_own_clock(puzzle.day)
    closes = deadline(puzzle.day, zone)
    if unstarted:
        session.unsettled = [game for game in session.unsettled if game.id != unstarted.id]
        kept = unstarted.own_clock and unstarted.as_of(request.now).live  # a move must not take it away
        return replace(
            unstarted,
            deadline=closes,
            own_clock=own_clock or kept,
            hard=player.hard_mode,
            outcome=None,
            finished_at=None,
        )
    if (erasure := await erasures.find(session.tx, player.id)) and erasure.bars(puzzle.day):
        raise Refusal("You played this puzzle before deleting your data. The next one is yours to play.")
    rules = await daily_rules(session.tx, puzzle, player.id, request.now, request.resources.random)
    return session.new_game(
        Daily, rules, series=puzzle.series, day=puzzle.day, deadline=closes, own_clock=own_clock
    )


async def daily_rules(tx: Transaction, puzzle: Puzzle, player_id: int, now: int, random: Random) -> Rules:
    if puzzle.series.personal:
        return Rules(await personal_word(tx, puzzle, player_id, random), puzzle.series.language)
    return Rules(await daily_word(tx, puzzle, now, random), puzzle.series.language)


async def personal_word(db: Connection, puzzle: Puzzle, player_id: int, random: Random) -> str:
    """A word of middling difficulty that nobody around them has today, while there are enough of those."""
    before = await games.words_dealt(db, player_id, puzzle.series, _EVENED_OUT_OVER)
    taken = await games.words_of_neighbours(db, player_id, puzzle)
    return random.choice(await asyncio.to_thread(fair_words, puzzle.series.language, before, taken))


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


async def random_rules(session: Session, variant: Variant, length: int, language: str) -> Rules:
    """For any other game: never a daily word that someone could still score on."""
    live = await puzzles.live_words(session.tx, series_named(language), session.request.now)
    answers = [word for word in word_list(length, language).answers if word not in live]
    drawn = session.request.resources.random.sample(answers, variant.boards)
    return Rules(" ".join(drawn), language, variant.adversary)
