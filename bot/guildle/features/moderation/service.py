"""Leaving a player or a result off a server's boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from guildle.game.calendar import day_at
from guildle.game.errors import Refusal
from guildle.game.series import GUILDLE, Series, every_series, series_for
from guildle.parsing.dates import read_day
from guildle.services.request import Request
from guildle.storage import erasures, members, posts, results, servers
from guildle.storage.engine.database import Connection
from guildle.storage.results import Scope


@dataclass(frozen=True)
class Removal:
    name: str
    day: date | None
    series: Sequence[Series]
    undone: bool
    staying: Sequence[Series] = ()  # the others in which they have a result that day


async def remove(
    request: Request, player_id: int, when: str | None, source: str | None, *, undo: bool
) -> Removal:
    """Leave a player, or one of their results, off this server's boards; or put them back."""
    resources = request.resources
    server = await servers.get(request.db, request.managed_server())
    scope = resources.scope_of(server, request.now)
    day = read_day(when, day_at(request.now, scope.calendar.zone)) if when else None
    everything = every_series(scope.series)
    chosen = [series_for(source or GUILDLE, scope.series)] if source or day else everything
    async with resources.transaction() as tx:
        name = await members.name(tx, server.id, player_id)
        if name is None:
            if undo and not day and await erasures.drop_removals(tx, player_id, server.id):
                return Removal("", None, everything, undo)
            raise Refusal("They have not played in this server.")
        staying = await _other_results(tx, scope.on(day), player_id, chosen[0]) if day and not undo else []
        changed = [
            await members.set_removed(tx, server.id, player_id, each.source, day, removed=not undo)
            for each in chosen
        ]
        if not any(changed):
            raise (
                Refusal("There is no such removal to undo.")
                if undo
                else Refusal("They are already off the boards.")
            )
        if day and undo and (server.id, chosen[0].source, None) in await members.removals_of(tx, player_id):
            raise Refusal("They are off the boards altogether. Use undo without a date.")
        await posts.touch_results(tx, server.id, day)
    return Removal(name, day, chosen, undo, staying)


async def _other_results(db: Connection, day: Scope, player_id: int, chosen: Series) -> list[Series]:
    """Refuses unless they have a result in the chosen series."""
    played = [
        each for each in every_series(day.series) if await results.listing(db, day.of(each), [player_id])
    ]
    if chosen in played:
        return [each for each in played if each != chosen]
    if played:
        raise Refusal(
            "They have no {series} result on this server's boards for {day}. "
            "To remove their {other} one, add source:{option}.",
            series=chosen.short_name,
            day=day.first.isoformat(),
            other=played[0].short_name,
            option=played[0].source,
        )
    raise Refusal("They have no result on this server's boards for {day}.", day=day.first.isoformat())
