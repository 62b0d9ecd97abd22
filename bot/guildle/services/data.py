"""Exporting and deleting data."""

import asyncio
from datetime import timedelta

from guildle.game.calendar import DAY, ONE_DAY
from guildle.game.people import Erasure
from guildle.game.standings import Source
from guildle.render import exports
from guildle.render.cards import Attachment
from guildle.services import challenges, scopes
from guildle.services.context import Job, Visit
from guildle.services.drafts import outdate_posts
from guildle.storage import challenges as stored_challenges
from guildle.storage import erasures, games, members, nyt, players, posts, results

_CHUNK = timedelta(days=7)


async def export_player(visit: Visit) -> Attachment:
    """Asking stores nothing, so that a player can check that a deletion worked."""
    async with visit.context.database.transaction() as tx:
        data = exports.PlayerData(
            await players.lock(tx, visit.player_id),
            await players.names(tx, visit.player_id),
            await members.removals_of(tx, visit.player_id),
            [game.as_of(visit.now) for game in await games.of_player(tx, visit.player_id)],
            await stored_challenges.set_by(tx, visit.player_id),
            await games.coop_guesses_by(tx, visit.player_id),
            await results.listing(tx, scopes.all_own_nyt(visit), [visit.player_id]),
            await nyt.links_to(tx, visit.player_id),
            await erasures.find(tx, visit.player_id),
        )
    return await visit.context.workers.run(exports.player_file, data)


async def delete_player(visit: Visit) -> None:
    async with visit.context.database.transaction() as tx:
        await players.lock(tx, visit.player_id)
        played = [game for game in await games.of_player(tx, visit.player_id) if game.started or game.live]
        for game in played:
            if game.touched_at > visit.now - 2 * DAY:  # older posts no longer change
                await outdate_posts(tx, game)
        await posts.touch_coops(tx, visit.player_id)
        await challenges.cancel_open(tx, visit.now, setter_id=visit.player_id)
        days = [game.day for game in played if game.day and game.started]
        earlier = await erasures.find(tx, visit.player_id)
        days += [earlier.played_through] if earlier and earlier.played_through else []
        await erasures.save(tx, visit.player_id, Erasure(visit.now, max(days, default=None)))
        await nyt.blank_linked_lines(tx, visit.player_id)
        await players.delete(tx, visit.player_id)
    visit.context.wake(Job.POSTS)


async def export_server(visit: Visit) -> Attachment:
    """A week at a time, so that a large server's history never holds up the event loop."""
    scope = await scopes.of_server(visit.context, visit.managed_server(), visit.now)
    parts, first = [], scope.first
    while first <= scope.last:
        week = scope.between(first, min(first + _CHUNK - ONE_DAY, scope.last))
        for source in Source:
            found = await results.listing(visit.context.database.reader, week.of(source))
            parts.append(exports.csv_rows(source, found))
        first += _CHUNK
    return await asyncio.to_thread(exports.server_file, parts)
