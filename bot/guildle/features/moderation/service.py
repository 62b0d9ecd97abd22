"""Leaving a player or a result off a server's boards."""

from dataclasses import replace
from datetime import date

from guildle.features.moderation.results import Removal
from guildle.game.calendar import ONE_DAY, day_at
from guildle.game.errors import Reason, Refusal
from guildle.game.standings import Source
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage import members, posts, results


async def remove(
    request: Request, player_id: int, when: str | None, source: Source | None, *, undo: bool
) -> Removal:
    """Leave a player, or one of their results, off this server's boards; or put them back."""
    resources, server_id = request.resources, request.managed_server()
    scope = await scopes.of_server(resources, server_id, request.now)
    day = _read_day(when, day_at(request.now, scope.calendar.zone)) if when else None
    sources = [source] if source else [Source.guildle] if day else list(Source)
    async with resources.transaction() as tx:
        name = await members.name(tx, server_id, player_id)
        if name is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        if day and not undo:
            that_day = replace(scope, first=day, last=day, source=sources[0])
            if not await results.listing(tx, that_day, [player_id]):
                raise Refusal(Reason.NO_RESULT_THAT_DAY, day=day)
        changed = [
            await members.set_removed(tx, server_id, player_id, each, day, removed=not undo)
            for each in sources
        ]
        if not any(changed):
            raise Refusal(Reason.NO_SUCH_REMOVAL if undo else Reason.ALREADY_REMOVED)
        if day and undo and await members.is_removed(tx, server_id, player_id, sources[0], day):
            raise Refusal(Reason.REMOVED_ALTOGETHER)
        await posts.touch_all_days(tx, server_id)
    resources.wake(Job.POSTS)
    return Removal(name, day, source, undo)


def _read_day(text: str, today: date) -> date:
    named = {"today": today, "yesterday": today - ONE_DAY}
    try:
        day = named.get(text.strip().lower()) or date.fromisoformat(text.strip())
    except ValueError:
        day = date.min
    if not date(2021, 1, 1) <= day <= today + 2 * ONE_DAY:
        raise Refusal(Reason.NOT_A_DATE, typed=text, today=today)
    return day
