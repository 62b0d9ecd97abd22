"""The background work that follows from servers' settings."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from zoneinfo import ZoneInfo

from guildle.features.recap import service as recap
from guildle.game.series import own_series
from guildle.people.access import ChannelAccess, Obstacle, Trouble
from guildle.people.server import Server
from guildle.services.resources import Resources
from guildle.solver.difficulty import middling_words
from guildle.storage import installation, posts, servers

RESUMING_JOB, WEIGHING_JOB = "resuming posts", "weighing words"


async def resume_mended(resources: Resources, access_to: Callable[[int, int], ChannelAccess]) -> None:
    """Resume the posts wherever the cause is seen to have gone. Discord's refusals wait for an admin."""
    for seen in await servers.paused(resources.db):
        if seen.paused and seen.paused.trouble is not Trouble.REFUSED and seen.channel_id:
            obstacle = access_to(seen.id, seen.channel_id).obstacle
            if obstacle is None or obstacle.trouble is Trouble.FORBIDDEN:
                await _change_pause(resources, seen, obstacle)


async def _change_pause(resources: Resources, seen: Server, obstacle: Obstacle | None) -> None:
    if obstacle != seen.paused:
        async with resources.transaction() as tx:
            if await servers.lock(tx, seen.id) == seen:
                await servers.save(tx, replace(seen, paused=obstacle))
        resources.wake(posts.JOB, recap.JOB)


async def weigh_words(resources: Resources) -> None:
    """Work out how hard the words are, so that the first to be dealt a personal one need not wait."""
    for language in {
        resources.language_of(server) for server in await servers.with_personal_words(resources.db)
    }:
        await asyncio.to_thread(middling_words, language)


async def follow_defaults(resources: Resources) -> None:
    """If the host has changed TIMEZONE or WORD_LANGUAGE, it is as if each server that follows them had."""
    async with resources.transaction() as tx:
        zone = await installation.swap(tx, "timezone", resources.default_zone.key)
        language = await installation.swap(tx, "language", resources.default_language)
        for server_id in sorted(await servers.known(tx)) if zone or language else ():
            server = await servers.lock(tx, server_id)
            if zone and server.timezone is None:
                server = server.leaving_zone(ZoneInfo(zone), resources.now())
            if language and server.language is None:
                server = server.leaving_series(own_series(language, server.daily), resources.now())
            await servers.save(tx, server)
