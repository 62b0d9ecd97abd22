"""Exporting and deleting data."""

from dataclasses import replace

from guildle.features.privacy import files
from guildle.features.privacy.files import ExportFile, PlayerData
from guildle.game.series import ALL
from guildle.people.player import Erasure
from guildle.people.server import Server
from guildle.services.champions import ROLE_JOB
from guildle.services.request import Request
from guildle.storage import challenges, erasures, finals, games, members, nyt, players, posts, results, seats


async def export_player(request: Request) -> ExportFile:
    """Asking stores nothing, so that a player can check that a deletion worked."""
    own = replace(request.resources.scope_of(Server(0), request.now), server=None)
    async with request.resources.database.snapshot() as tx:
        every_result = await results.listing(tx, own.of(ALL), [request.player_id])
        data = PlayerData(
            await players.get(tx, request.player_id),
            await players.names(tx, request.player_id),
            await members.removals_of(tx, request.player_id)
            + await erasures.kept_removals(tx, request.player_id),
            [game.as_of(request.now) for game in await games.of_player(tx, request.player_id)],
            await challenges.set_by(tx, request.player_id),
            await games.shared_guesses_by(tx, request.player_id),
            [result for result in every_result if result.series.pasted],
            await nyt.links_to(tx, request.player_id),
            await erasures.find(tx, request.player_id),
            await finals.of_player(tx, request.player_id),
            await seats.of_player(tx, request.player_id),
        )
    return await request.resources.workers.quick.run(request.player_id, files.player_file, data)


async def delete_player(request: Request) -> None:
    async with request.resources.transaction() as tx:
        await players.lock(tx, request.player_id)
        await challenges.cancel_open(tx, request.now, setter_id=request.player_id)
        await challenges.forget_words_of(tx, request.player_id)
        # Locks go in the order that a guess takes them: the player, challenges, channels, then posts.
        shared = await games.shared_with(tx, request.player_id)
        for channel_id in sorted({game.channel_id or 0 for game in shared}):
            await tx.lock(channel_id)
        await posts.touch_player(tx, request.player_id)
        played = await games.of_player(tx, request.player_id)
        days = [game.puzzle.day for game in played if game.puzzle and game.started]
        earlier = await erasures.find(tx, request.player_id)
        days += [earlier.played_through] if earlier and earlier.played_through else []
        await erasures.save(tx, request.player_id, Erasure(request.now, max(days, default=None), request.id))
        await nyt.blank_linked_lines(tx, request.player_id)
        await erasures.keep_removals(tx, request.player_id)
        await games.hand_over_shared(tx, request.player_id)
        await players.delete(tx, request.player_id)
    request.resources.wake(ROLE_JOB)
