"""Leaving a player or a result off a server's boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from guildle.game.errors import Refusal
from guildle.game.series import GUILDLE, Series, every_series, series_for
from guildle.parsing.dates import read_day
from guildle.services.champions import ROLE_JOB, recount
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.storage import challenges, erasures, members, posts, results
from guildle.storage.engine.database import Connection, Transaction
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
    request.managed_server()
    viewer = await look_up(request)
    resources, server, scope = request.resources, viewer.server, viewer.scope
    day = read_day(when, viewer.today) if when else None  # the admin's own days, as on their leaderboard
    everything = every_series(scope.series)
    chosen = [series_for(source or GUILDLE, scope.series)] if source or day else everything
    async with resources.transaction() as tx:
        if not (day or undo) and chosen[0].source == GUILDLE:
            await challenges.cancel_open(tx, request.now, server_id=server.id, setter_id=player_id)
        await tx.lock(server.id)
        name = await members.name(tx, server.id, player_id)
        if name is None:
            if not day and await _remove_erased(tx, server.id, player_id, chosen, undo=undo):
                return Removal("", None, chosen, undo)
            raise Refusal("They have not played in this server.")
        removals = await members.removals_of(tx, player_id)
        if not undo and day and {(server.id, chosen[0].source, each) for each in (day, None)} & set(removals):
            raise Refusal("That result is already off the boards.")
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
        if day and undo and (server.id, chosen[0].source, None) in removals:
            raise Refusal("They are off the boards altogether. Use undo without a date.")
        await recount(tx, scope, player_id, day)
        await posts.touch_results(tx, server.id, day)
        await posts.touch_challenges(tx, server.id)
    resources.wake(ROLE_JOB)
    return Removal(name, day, chosen, undo, staying)


async def _remove_erased(
    tx: Transaction, server_id: int, player_id: int, chosen: list[Series], *, undo: bool
) -> bool:
    """Deleting one's data is no way to escape a removal. False if they have not, or none is to undo."""
    if undo:
        return await erasures.drop_removals(tx, player_id, server_id)
    if erased := await erasures.find(tx, player_id):
        for series in chosen:
            await erasures.add_removal(tx, player_id, server_id, series.source)
    return bool(erased)


async def _other_results(db: Connection, day: Scope, player_id: int, chosen: Series) -> list[Series]:
    """Refuses unless they have a result in the chosen series."""
    offered = dict.fromkeys([*day.schedule.on(day.first), *every_series(day.series)])
    played = [each for each in offered if await results.listing(db, day.of(each), [player_id])]
    if any(each.source == chosen.source for each in played):
        return [each for each in played if each.source != chosen.source]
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
