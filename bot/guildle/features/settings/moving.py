"""A player's change of time zone. It takes no puzzle away, and reopens none that had closed for them."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.calendar import ONE_DAY, Calendar, deadline
from guildle.game.errors import Refusal
from guildle.game.kinds import Daily
from guildle.game.series import Puzzle
from guildle.services.draw import deal
from guildle.services.session import Session
from guildle.storage import games, servers


async def move(session: Session, zone: ZoneInfo | None) -> list[Daily]:
    """Returns the puzzles that a move east has jumped over, which keep their closing times."""
    zone_before, day_before = session.zone, session.today
    await session.update(timezone=zone, own_clock_from=await _first_open_day(session))
    if session.today <= day_before:
        await _carry_over(session, session.todays)
        return []
    skipped: list[Daily] = []
    for ahead in range((session.today - day_before).days):
        puzzle = Puzzle(session.series, day_before + ahead * ONE_DAY)
        game = await games.on(session.tx, session.player.id, puzzle.day, puzzle.series)
        if not (game and game.started):
            with suppress(Refusal):  # they played it before deleting their data
                dealt = await deal(session, puzzle, game, zone_before)
                game = dealt if game else replace(dealt, id=dealt.id + ahead)  # two games need two ids
        skipped += await _carry_over(session, game)
    return skipped


async def _carry_over(session: Session, game: Daily | None) -> list[Daily]:
    """Keep a live game open until the later of its two closing times."""
    if not (game and game.as_of(session.request.now).live):
        return []
    if game.day > session.today and not game.started:  # it is dealt again when its day comes
        await session.discard(game)
        return []
    game = replace(
        game,
        deadline=max(game.deadline or 0, deadline(game.day, session.zone)),
        own_clock=game.own_clock or session.player.is_own_clock(game.day),
    )
    await session.store(game)
    return [game]


async def _first_open_day(session: Session) -> date | None:
    """The first puzzle not yet closed in any zone that they have followed. None for a newcomer."""
    player, request = session.player, session.request
    if not await games.has_dailies(session.tx, player.id):
        return None
    homes = [] if player.timezone else await servers.of_player(session.tx, player.id)
    calendars = [request.resources.calendar_of(home) for home in homes] or [Calendar(session.zone)]
    closed = max(calendar.last_closed(request.now) for calendar in calendars)
    return max(closed + ONE_DAY, player.own_clock_from or closed)
