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
    before, left_behind, now = session.zone, session.today, session.request.now
    await session.update(timezone=zone, own_clock_from=await _first_open_day(session))
    days = [left_behind + ahead * ONE_DAY for ahead in range((session.today - left_behind).days)]
    skipped: list[Daily] = []
    for day in days or [left_behind]:
        game = await games.on(session.tx, session.player.id, day, session.series)
        if days and not (game and game.started):
            with suppress(Refusal):  # they played it before deleting their data
                dealt = await deal(session, Puzzle(session.series, day), game, before)
                game = dealt if game else replace(dealt, id=dealt.id + len(skipped))  # two need two ids
        if game and game.as_of(now).live:
            game = replace(game, deadline=max(game.deadline or 0, deadline(day, session.zone)))
            await session.store(
                game := replace(game, own_clock=game.own_clock or session.player.is_own_clock(day))
            )
            skipped += [game] * bool(days)
    return skipped


async def _first_open_day(session: Session) -> date | None:
    """The first puzzle that has closed on none of their clocks so far. A newcomer has missed none."""
    player, request = session.player, session.request
    if not await games.has_dailies(session.tx, player.id):
        return None
    homes = [] if player.timezone else await servers.of_player(session.tx, player.id)
    calendars = [request.resources.calendar_of(home) for home in homes] or [Calendar(session.zone)]
    closed = max(calendar.last_closed(request.now) for calendar in calendars)
    return max(closed + ONE_DAY, player.own_clock_from or closed)
