"""Exporting and deleting data."""

from guildle.features.challenges import service as challenges
from guildle.features.privacy import files
from guildle.features.privacy.results import ExportFile, PlayerData
from guildle.game.calendar import DAY
from guildle.game.kinds import Daily
from guildle.game.people import Erasure
from guildle.services import scopes
from guildle.services.posts import outdate_posts
from guildle.services.request import Request
from guildle.services.resources import Job
from guildle.storage import challenges as stored_challenges
from guildle.storage import erasures, games, members, nyt, players, posts, results


async def export_player(request: Request) -> ExportFile:
    """Asking stores nothing, so that a player can check that a deletion worked."""
    async with request.resources.database.snapshot() as tx:
        data = PlayerData(
            await players.get(tx, request.player_id),
            await players.names(tx, request.player_id),
            await members.removals_of(tx, request.player_id)
            + await erasures.kept_removals(tx, request.player_id),
            [game.as_of(request.now) for game in await games.of_player(tx, request.player_id)],
            await stored_challenges.set_by(tx, request.player_id),
            await games.coop_guesses_by(tx, request.player_id),
            await results.listing(tx, scopes.all_own_nyt(request), [request.player_id]),
            await nyt.links_to(tx, request.player_id),
            await erasures.find(tx, request.player_id),
        )
    return await request.resources.workers.quick.run(request.player_id, files.player_file, data)


async def delete_player(request: Request) -> None:
    async with request.resources.transaction() as tx:
        await players.lock(tx, request.player_id)
        await challenges.cancel_open(tx, request.now, setter_id=request.player_id)
        await stored_challenges.forget_words_of(tx, request.player_id)
        # Locks go in the order that a guess takes them: the player, challenges, channels, then posts.
        for channel_id in sorted({game.channel_id for game in await games.coops_of(tx, request.player_id)}):
            await tx.lock(channel_id)
        played = [game for game in await games.of_player(tx, request.player_id) if game.started or game.live]
        for game in played:
            if (
                not game.is_daily() and game.touched_at > request.now - 2 * DAY
            ):  # older posts no longer change
                await outdate_posts(request.resources, tx, game)
        for server_id in sorted(await players.names(tx, request.player_id)):
            await posts.touch_results(tx, server_id)
        await posts.touch_coops(tx, request.player_id)
        days = [game.day for game in played if isinstance(game, Daily) and game.started]
        earlier = await erasures.find(tx, request.player_id)
        days += [earlier.played_through] if earlier and earlier.played_through else []
        await erasures.save(tx, request.player_id, Erasure(request.now, max(days, default=None), request.id))
        await nyt.blank_linked_lines(tx, request.player_id)
        await erasures.keep_removals(tx, request.player_id)
        await games.hand_over_coops(tx, request.player_id)
        await players.delete(tx, request.player_id)
    request.resources.wake(Job.POSTS)
