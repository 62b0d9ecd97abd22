"""Leaderboards and statistics."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from guildle.game.calendar import ONE_DAY, oldest_live_day
from guildle.game.errors import Refusal
from guildle.game.record import Record
from guildle.game.standings import BoardQuery, Period, Source, ranked
from guildle.render.views import Leaderboard, Page, Stats
from guildle.services import scopes
from guildle.services.context import Visit
from guildle.services.seat import seated
from guildle.storage import members, results

PAGE_SIZE = 10


async def leaderboard(
    visit: Visit, query: BoardQuery, page: int = 0, asked_on: date | None = None, asker_id: int | None = None
) -> Leaderboard:
    visit.server()
    async with seated(visit) as seat:
        today = asked_on or seat.today
    all_time = (await scopes.of_seat(seat)).of(query.source)
    scope = all_time if query.period is Period.all else all_time.between(*query.period.span(today))
    standings = ranked(
        await results.tallies(visit.context.database.reader, replace(scope, hard_only=query.hard_only))
    )
    shown = Page.of(standings, page, PAGE_SIZE)
    asker_id = asker_id or visit.player_id
    own = [entry for entry in standings if entry.tally.player_id in (asker_id, visit.player_id)]
    streakers = () if query.period.one_day else {entry.tally.player_id for entry in (*own, *shown.entries)}
    records = await _records(visit, all_time, streakers)
    closed_early = query == BoardQuery() and scope.calendar.last_closed(visit.now) >= today == seat.today
    streaks = {player: record.streak for player, record in records.items()}
    return Leaderboard(query, today, shown, asker_id, own, closed_early, streaks)


async def stats(visit: Visit, player_id: int | None, source: Source) -> Stats:
    """In a server, of the results that count there; in a DM, of all one's own."""
    player_id = player_id or visit.player_id
    async with seated(visit) as seat:
        name: str | None = visit.name
        if player_id != visit.player_id:
            name = await members.name(seat.tx, visit.server(), player_id)
    if name is None:
        raise Refusal("They have not played in this server.")
    records = await _records(visit, (await scopes.of_seat(seat)).of(source), [player_id])
    return Stats(name, source, records[player_id], seat.player.high_contrast)


async def _records(visit: Visit, scope: results.Scope, player_ids: Collection[int]) -> dict[int, Record]:
    found = await results.listing(visit.context.database.reader, scope, player_ids) if player_ids else []
    # Outside a server, a puzzle may still be open in any of the player's servers.
    last_closed = (
        scope.calendar.last_closed(visit.now) if scope.server else oldest_live_day(visit.now) - ONE_DAY
    )
    if scope.source is Source.nyt:  # the official app reports a day only on the next
        last_closed -= ONE_DAY
    return {
        player_id: Record.of([result for result in found if result.player_id == player_id], last_closed)
        for player_id in player_ids
    }
