"""Leaderboards and statistics."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.features.standings import running_totals
from guildle.features.standings.results import Leaderboard, Stats
from guildle.game.calendar import ONE_DAY, Calendar, newest_day, oldest_live_day, read_day
from guildle.game.errors import Reason, Refusal
from guildle.game.page import Page
from guildle.game.record import Record, Result
from guildle.game.standings import BoardQuery, Period, RankBy, Source, minimum_games, ranked
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.storage import members, players, results, totals
from guildle.storage.engine.database import Connection

PAGE_SIZE = 10


async def leaderboard(
    request: Request,
    query: BoardQuery,
    page: int = 0,
    asked_on: date | None = None,
    asker_id: int | None = None,
) -> Leaderboard:
    """``asked_on`` is the day that the period is counted from: the asker's own today, unless given."""
    server_id = request.server()
    if query.source is Source.nyt and query.rank_by is RankBy.skill:
        raise Refusal(Reason.NO_SKILL_FOR_NYT)
    viewer, db = await look_up(request), request.resources.database.reader
    day = asked_on or viewer.today
    query = replace(query, language=query.language or viewer.language)
    all_time = (await scopes.of_player(viewer, query.language)).of(query.source)
    scope = all_time if query.period is Period.all else all_time.between(*query.period.span(day))
    scope = replace(scope, hard_only=query.hard_only)
    if query.source is Source.guildle and query.period in running_totals.PERIODS:
        tallies = await totals.tallies(db, server_id, scope, with_skill=query.rank_by is RankBy.skill)
    else:
        tallies = await results.tallies(db, scope)
    if query.rank_by is RankBy.skill:
        private = await members.keeping_words_private(db, [tally.player_id for tally in tallies])
        tallies = [tally for tally in tallies if tally.player_id not in private]
    standings = ranked(tallies, query.rank_by)
    shown = Page.of(standings, page, PAGE_SIZE)
    asker_id = asker_id or request.player_id
    own = [entry for entry in standings if entry.tally.player_id in (asker_id, request.player_id)]
    streakers = () if query.period.one_day else {entry.tally.player_id for entry in (*own, *shown.entries)}
    found = await results.listing(db, all_time, streakers) if streakers else []
    records = await _records(db, all_time, found, streakers)
    follows_server = query == BoardQuery() and viewer.player.timezone is None
    return Leaderboard(
        query,
        day,
        viewer.today,
        shown,
        asker_id,
        own,
        closed_early=follows_server and scope.calendar.last_closed(request.now) >= day == viewer.today,
        streaks={player: record.streak for player, record in records.items()},
        minimum=minimum_games(tallies, query.rank_by),
        too_few=len(tallies) - len(standings),
    )


async def leaderboard_on(request: Request, query: BoardQuery, when: str) -> Leaderboard:
    day = read_day(when, (await look_up(request)).today)
    if day > newest_day(request.now):
        raise Refusal(Reason.DAY_NOT_BEGUN, day=day)
    return await leaderboard(request, replace(query, period=Period.today), asked_on=day)


async def stats(request: Request, player_id: int | None, source: Source) -> Stats:
    """In a server, of the results that count there; in a DM, of all one's own."""
    player_id = player_id or request.player_id
    viewer, db = await look_up(request), request.resources.database.reader
    name = (
        request.name
        if player_id == request.player_id
        else await members.name(db, request.server(), player_id)
    )
    if name is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    scope = (await scopes.of_player(viewer)).of(source)
    found = await results.listing(db, scope, [player_id])
    if not found and request.server_id:
        removals = await members.removals_of(db, player_id)
        if any(removal[:2] == (request.server_id, source) for removal in removals):
            raise Refusal(Reason.OFF_THE_BOARDS)
    if not found and (nyt_only := await results.listing(db, scope.of(Source.nyt), [player_id])):
        scope, found = scope.of(Source.nyt), nyt_only
    private = request.server_id is not None and await members.keeping_words_private(db, [player_id])
    rated = [] if private else [result for result in found if result.skill is not None]
    record = (await _records(db, scope, found, [player_id]))[player_id]
    return Stats(name, scope.source, scope.language, record, viewer.player.high_contrast, rated)


async def _records(
    db: Connection, scope: results.Scope, found: Sequence[Result], player_ids: Collection[int]
) -> dict[int, Record]:
    zones = await players.own_zones(db, player_ids) if player_ids else {}
    return {
        player_id: Record.of(
            [result for result in found if result.player_id == player_id],
            _last_closed(scope, zones.get(player_id)),
        )
        for player_id in player_ids
    }


def _last_closed(scope: results.Scope, own_zone: ZoneInfo | None) -> date:
    """The latest puzzle that a player can no longer keep a streak with."""
    if own_zone:
        day = Calendar(own_zone).last_closed(scope.now)
    else:  # outside a server, it may still be open in any of theirs
        day = scope.calendar.last_closed(scope.now) if scope.server else oldest_live_day(scope.now) - ONE_DAY
    return day - ONE_DAY if scope.source is Source.nyt else day  # the official app reports a day on the next
