"""Leaderboards and statistics."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from guildle.features.standings.results import Leaderboard, Stats
from guildle.game.calendar import ONE_DAY, oldest_live_day
from guildle.game.errors import Reason, Refusal
from guildle.game.page import Page
from guildle.game.record import Record
from guildle.game.standings import BoardQuery, Period, Source, ranked
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.storage import members, results

PAGE_SIZE = 10


async def leaderboard(
    request: Request,
    query: BoardQuery,
    page: int = 0,
    asked_on: date | None = None,
    asker_id: int | None = None,
) -> Leaderboard:
    request.server()
    viewer = await look_up(request)
    today = asked_on or viewer.today
    all_time = (await scopes.of_player(viewer)).of(query.source)
    scope = all_time if query.period is Period.all else all_time.between(*query.period.span(today))
    standings = ranked(
        await results.tallies(request.resources.database.reader, replace(scope, hard_only=query.hard_only))
    )
    shown = Page.of(standings, page, PAGE_SIZE)
    asker_id = asker_id or request.player_id
    own = [entry for entry in standings if entry.tally.player_id in (asker_id, request.player_id)]
    streakers = () if query.period.one_day else {entry.tally.player_id for entry in (*own, *shown.entries)}
    records = await _records(request, all_time, streakers)
    closed_early = query == BoardQuery() and scope.calendar.last_closed(request.now) >= today == viewer.today
    streaks = {player: record.streak for player, record in records.items()}
    return Leaderboard(query, today, shown, asker_id, own, closed_early, streaks)


async def stats(request: Request, player_id: int | None, source: Source) -> Stats:
    """In a server, of the results that count there; in a DM, of all one's own."""
    player_id = player_id or request.player_id
    viewer = await look_up(request)
    name: str | None = request.name
    if player_id != request.player_id:
        name = await members.name(request.resources.database.reader, request.server(), player_id)
    if name is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    scope, db = (await scopes.of_player(viewer)).of(source), request.resources.database.reader
    found = await results.listing(db, scope, [player_id])
    private = request.server_id is not None and await members.keeping_words_private(db, [player_id])
    rated = [] if private else [result for result in found if result.skill is not None]
    return Stats(name, source, Record.of(found, _last_closed(scope)), viewer.player.high_contrast, rated)


async def _records(request: Request, scope: results.Scope, player_ids: Collection[int]) -> dict[int, Record]:
    found = await results.listing(request.resources.database.reader, scope, player_ids) if player_ids else []
    return {
        player_id: Record.of(
            [result for result in found if result.player_id == player_id], _last_closed(scope)
        )
        for player_id in player_ids
    }


def _last_closed(scope: results.Scope) -> date:
    # Outside a server, a puzzle may still be open in any of the player's servers.
    day = scope.calendar.last_closed(scope.now) if scope.server else oldest_live_day(scope.now) - ONE_DAY
    return day - ONE_DAY if scope.source is Source.nyt else day  # the official app reports a day on the next
