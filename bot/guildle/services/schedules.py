"""Healing the schedules once a clock that ran ahead has been put right."""

from dataclasses import replace

from guildle.services import scopes
from guildle.services.context import Context, Job
from guildle.storage import players, schedules, servers


async def heal(context: Context) -> None:
    now = context.now()
    async with context.database.transaction() as tx:
        for player_id in await schedules.players_ahead(tx, now):
            if player := await players.lock(tx, player_id):
                await players.save(tx, player.reminded_after(now, context.default_zone))
        for server_id in await schedules.servers_ahead(tx, now):
            server = await servers.lock(tx, server_id)
            due = (await scopes.calendar_of(tx, context, server)).last_recap_due(server.recap_hour, now)
            announced = min(due, server.announced_through or due)
            await servers.save(
                tx, replace(server, recapped_through=due, announced_through=announced, recap_at=0)
            )
        await schedules.pull_back(tx, now)
    for job in (Job.RECAPS, Job.POSTS, Job.REMINDERS):
        context.wake(job)
