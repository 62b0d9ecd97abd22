"""Leaving a player or a result off a server's boards."""

from guildle.features.moderation.results import Removal
from guildle.game.calendar import day_at, read_day
from guildle.game.errors import Reason, Refusal
from guildle.game.standings import Source
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage import erasures, members, posts, results, totals
from guildle.storage.engine.database import Connection


async def remove(
    request: Request, player_id: int, when: str | None, source: Source | None, *, undo: bool
) -> Removal:
    """Leave a player, or one of their results, off this server's boards; or put them back."""
    resources, server_id = request.resources, request.managed_server()
    scope = await scopes.of_server(resources, server_id, request.now)
    day = read_day(when, day_at(request.now, scope.calendar.zone)) if when else None
    source = source or (Source.guildle if day else None)
    async with resources.transaction() as tx:
        await totals.forget(tx, server_id, player_id)
        name = await members.name(tx, server_id, player_id)
        if name is None:
            if undo and not day and await erasures.drop_removals(tx, player_id, server_id):
                return Removal("", None, None, undo)
            raise Refusal(Reason.NOT_A_PLAYER)
        played = await _series_played(tx, scope.between(day, day), player_id) if day and not undo else []
        if day and not undo and source not in played:
            raise Refusal(
                Reason.ONLY_AN_NYT_RESULT if Source.nyt in played else Reason.NO_RESULT_THAT_DAY, day=day
            )
        changed = [
            await members.set_removed(tx, server_id, player_id, each, day, removed=not undo)
            for each in ([source] if source else Source)
        ]
        if not any(changed):
            raise Refusal(Reason.NO_SUCH_REMOVAL if undo else Reason.ALREADY_REMOVED)
        if day and source and undo and await members.is_removed(tx, server_id, player_id, source, day):
            raise Refusal(Reason.REMOVED_ALTOGETHER)
        await posts.touch_results(tx, server_id, day)
        resources.wake(Job.POSTS)
    return Removal(name, day, source, undo, other_stays=len(played) > 1)


async def _series_played(db: Connection, scope: results.Scope, player_id: int) -> list[Source]:
    return [source for source in Source if await results.listing(db, scope.of(source), [player_id])]
