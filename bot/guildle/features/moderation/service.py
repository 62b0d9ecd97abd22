"""Leaving a player or a result off a server's boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product

from guildle.game.errors import Refusal
from guildle.game.series import ALL, GUILDLE, PASTED, Series, series_for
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
    series: Series
    undone: bool
    staying: Sequence[Series] = ()  # those in which that day's result was not removed


async def remove(
    request: Request, player_id: int, when: str | None, source: str | None, *, undo: bool
) -> Removal:
    """Leave a player, or one of their results, off this server's boards; or put them back."""
    request.managed_server()
    viewer = await look_up(request)
    resources, server, scope = request.resources, viewer.server, viewer.scope
    day = read_day(when, viewer.today) if when else None  # the admin's own days, as on their leaderboard
    chosen = series_for(source or (GUILDLE if day else ALL.source), scope.series)
    async with resources.transaction() as tx:
        if not (day or undo) and chosen in (scope.series, ALL):
            await challenges.cancel_open(tx, request.now, server_id=server.id, setter_id=player_id)
        await tx.lock(server.id)
        name = await members.name(tx, server.id, player_id)
        if name is None:
            if not day and await _remove_erased(tx, server.id, player_id, chosen, undo=undo):
                return Removal("", None, chosen, undo)
            raise Refusal("They have not played in this server.")
        staying = await (_undo if undo else _remove)(tx, scope.of(chosen), player_id, day)
        await recount(tx, scope.of(chosen), player_id, day)
        await posts.touch_results(tx, server.id, day)
        await posts.touch_challenges(tx, server.id)
    resources.wake(ROLE_JOB)
    return Removal(name, day, chosen, undo, staying or ())


async def _remove(tx: Transaction, scope: Scope, player_id: int, day: date | None) -> list[Series]:
    """Returns the other games in which they have a result that day."""
    source = scope.series.source
    if await members.removals_in(tx, scope.server_id, player_id) & set(
        product((source, ALL.source), (day, None))
    ):
        if day:
            raise Refusal("That result is already off the boards.")
        raise Refusal("They are already off the boards.")
    staying = await _other_results(tx, scope.on(day), player_id) if day else []
    await members.set_removed(tx, scope.server_id, player_id, source, day, removed=True)
    return staying


async def _undo(tx: Transaction, scope: Scope, player_id: int, day: date | None) -> None:
    source, removals = scope.series.source, await members.removals_in(tx, scope.server_id, player_id)
    if day and removals & {(source, None), (ALL.source, None)}:
        raise Refusal("They are off the boards altogether. Use undo without a date.")
    if partly := scope.series != ALL and (ALL.source, day) in removals:  # they stay off every other game's
        await members.lift_removal(tx, scope.server_id, player_id, ALL.source, day)
        for each in GUILDLE, *PASTED:
            await members.set_removed(tx, scope.server_id, player_id, each, day, removed=True)
    if not await members.set_removed(tx, scope.server_id, player_id, source, day, removed=False):
        raise Refusal("There is no such removal to undo.")
    if day and partly and not await results.listing(tx, scope.on(day), [player_id]):
        raise Refusal("They have no result in that game that day. To undo for every game, add source:all.")


async def _remove_erased(
    tx: Transaction, server_id: int, player_id: int, chosen: Series, *, undo: bool
) -> bool:
    """Remove or restore a player who has deleted their data. Returns whether that was possible."""
    if undo:
        return await erasures.drop_removals(tx, player_id, server_id)
    if erased := await erasures.find(tx, player_id):
        await erasures.add_removal(tx, player_id, server_id, chosen.source)
    return bool(erased)


async def _other_results(db: Connection, day: Scope, player_id: int) -> list[Series]:
    """Refuses unless they have a result in the chosen game."""
    chosen, played = day.series, list(await results.series_played(db, day, [player_id]))
    others = [each for each in played if chosen != ALL and each.source != chosen.source]
    if others != played:
        return others
    if played:
        raise Refusal(
            "They have no {series} result on this server's boards for {day}. "
            "To remove their {other} one, add source:{option}.",
            series=chosen.name,
            day=day.first.isoformat(),
            other=played[0].name,
            option=played[0].source,
        )
    raise Refusal("They have no result on this server's boards for {day}.", day=day.first.isoformat())
