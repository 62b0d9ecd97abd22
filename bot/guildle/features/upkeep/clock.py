"""Healing the schedules once a clock that ran ahead has been put right."""

from dataclasses import replace

from guildle.game.calendar import DAY
from guildle.services import scopes
from guildle.services.resources import Job, Resources
from guildle.storage import games, players, schedules, servers


async def heal(resources: Resources) -> None:
    now = resources.now()
    async with resources.transaction() as tx:
        for player_id in await schedules.players_ahead(tx, now):
            if player := await players.lock(tx, player_id):
                await players.save(tx, player.reminded_after(now, resources.default_zone))
        for server_id in await schedules.servers_ahead(tx, now):
            server = await servers.lock(tx, server_id)
            due = (await scopes.calendar_of(tx, resources, server)).last_recap_due(server.recap_hour, now)
            announced = min(due, server.announced_through or due)
            await servers.save(
                tx, replace(server, recapped_through=due, announced_through=announced, recap_at=0)
            )
        await schedules.pull_back(tx, now)
        for game in await games.unsettled_touched_after(tx, now + schedules.FAR):
            if game.deadline and not game.is_daily() and schedules.was_started_ahead(game):
                await games.save(tx, replace(game.cut_short(now + DAY), touched_at=now))
        resources.wake(Job.RECAPS, Job.CHALLENGES, Job.COOP, Job.POSTS, Job.REMINDERS, Job.TOTALS)
