"""Nothing in the league or among the champions is doubled or lost."""

import asyncio
from contextlib import asynccontextmanager

from guildle.storage.rows import day_number
from tests.process.conftest import both_databases, on_postgres, until_delivered
from tests.process.crowning import MONDAY, OWNER, WEEK, play
from tests.support import eventually, newest_secret

# Ties go to the lower id, so 1 to 6 make the top division and finish in order, as 7 to 12 do below them.
TWELVE = {user: 1 if user == 1 else 2 if user <= 6 else 3 for user in range(1, 13)}
SECOND_WEEK = [{1, 2, 3, 4, 7, 8}, {5, 6, 9, 10, 11, 12}]
ONE_SHARD = {"SHARD_COUNT": "2", "SHARD_IDS": "0"}
OTHER_SERVER = 1 << 22  # on the other shard


async def divisions(database, monday):
    query = "SELECT division, player_id FROM seats WHERE week = $1"
    rows = await database.reader.run(query, day_number(monday.date()))
    return [{user for each, user in rows if each == number} for number in sorted({row[0] for row in rows})]


async def division_winners(database):
    return sorted(user for (user,) in await database.reader.run("SELECT player_id FROM seats WHERE won"))


def recaps(discord):
    return [post.text for post in discord.posts if post.text.startswith("Recap")]


@asynccontextmanager
async def held_up(database, lock):
    """Gives a function that starts a request, and returns once it waits for a lock. All then go at once."""
    tasks = []

    async def start(request):
        tasks.append(asyncio.create_task(request))
        await until_waiting(database, len(tasks))
        return tasks[-1]

    async with database.transaction() as tx:
        await tx.run(lock)
        yield start
    for reply in await asyncio.gather(*tasks):
        assert "Error" not in reply.text


async def until_waiting(database, count):
    waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    await eventually(database, f"SELECT 1 FROM {waiting} HAVING COUNT(*) >= {count}")


SERVERS_LOCK = "SELECT pg_advisory_xact_lock(10)"
WINNERS_SEAT = "SELECT 1 FROM seats WHERE player_id = 1 FOR UPDATE"  # stops the turning of a week half-way


@both_databases
async def test_a_restart_and_three_weeks_of_downtime(launch, database):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=OWNER, channel=10)
        await play(discord, database, TWELVE)
        await until_delivered(database)
        await discord.restart(now=MONDAY)
        await discord.until(lambda: recaps(discord))
        await until_delivered(database)
        await discord.restart()
        await play(discord, database, {7: 1, 5: 2})
        await until_delivered(database)
        await discord.restart(now=MONDAY + 3 * WEEK)
        await discord.until(lambda: len(recaps(discord)) == 2)
        await until_delivered(database)

        first, second = recaps(discord)
        assert "Promoted: **user7** and **user8**\n⬇️ Relegated: **user5** and **user6**" in first
        assert "Champion of the week of 5 Jan: **user7**" in second
        assert await divisions(database, MONDAY) == SECOND_WEEK
        assert 5 in (await divisions(database, MONDAY + WEEK))[0]
        assert await division_winners(database) == [1, 5, 7, 7]
        champions = (await discord.slash("wordle champions")).text
        assert (champions.count("user1"), champions.count("user7")) == (1, 1)
        assert "Titles: 🥇 1 week · 🏅 2 divisions" in (await discord.slash("wordle stats", user=7)).text


@on_postgres
async def test_two_processes_turn_the_same_week_and_post_one_recap(launch, database):
    async with launch(ONE_SHARD, guilds=(10, OTHER_SERVER)) as discord:
        await discord.slash("wordle-admin setup", user=OWNER, channel=10)
        await play(discord, database, TWELVE)
        await until_delivered(database)
        await discord.kill()
        async with held_up(database, WINNERS_SEAT):
            await discord.start(now=MONDAY)
            await until_waiting(database, 1)
            await discord.spawn()  # as during a rolling upgrade, so both hear the command
            asking = asyncio.create_task(discord.slash("wordle league", user=7))
            await until_waiting(database, 2)
        assert "Division 1 of 2" in (await asking).text
        await discord.until(lambda: recaps(discord))
        await until_delivered(database)
        [recap] = recaps(discord)
        assert "Promoted: **user7** and **user8**" in recap
        assert await divisions(database, MONDAY) == SECOND_WEEK
        assert await division_winners(database) == [1, 7]


@on_postgres
async def test_requests_at_once_turn_the_week_crown_its_champion_and_seat_newcomers_once(launch, database):
    async with launch() as discord:
        await play(discord, database, TWELVE)
        await discord.skip_to(MONDAY)
        async with held_up(database, SERVERS_LOCK) as start:
            tables = [await start(discord.slash("wordle league", user=user)) for user in (1, 7)]
            halls = [await start(discord.slash("wordle champions", user=user)) for user in (2, 3)]
        assert all("Division 1 of 2" in table.result().text for table in tables)
        assert all(hall.result().text.count("user1") == 1 for hall in halls)
        assert await divisions(database, MONDAY) == SECOND_WEEK

        await play(discord, database, {1: 1})
        word = await newest_secret(database)
        async with held_up(database, SERVERS_LOCK) as start:
            await start(discord.slash("wordle guess", user=13, word=word))
            await start(discord.slash("wordle league", user=13))
            await start(discord.slash("wordle guess", user=14, word=word))
        assert await divisions(database, MONDAY) == [SECOND_WEEK[0], SECOND_WEEK[1] | {13, 14}]
        assert not await database.reader.run("SELECT 1 FROM seats GROUP BY week, seed HAVING COUNT(*) > 1")


@on_postgres
async def test_a_winner_deletes_their_data_in_another_process_as_the_week_turns(launch, database):
    async with launch(ONE_SHARD, guilds=(10, OTHER_SERVER)) as discord:
        await discord.spawn({"SHARD_IDS": "1"})
        await play(discord, database, TWELVE)
        await discord.skip_to(MONDAY)
        asked = await discord.slash("wordle data", guild=OTHER_SERVER, action="delete")
        async with held_up(database, WINNERS_SEAT) as start:
            await start(discord.slash("wordle league", user=7))
            await start(discord.click(asked, "Confirm"))
        await eventually(database, "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = 1)")
        assert await divisions(database, MONDAY) == [SECOND_WEEK[0] - {1}, SECOND_WEEK[1]]
        assert "user1*" not in (await discord.slash("wordle champions", user=2)).text


@on_postgres
async def test_a_removal_just_ahead_of_the_weeks_end_is_not_missed(launch, database):
    async with launch() as discord:
        await play(discord, database, TWELVE)
        await discord.skip_to(MONDAY)
        async with held_up(database, SERVERS_LOCK) as start:
            await start(discord.slash("wordle-admin remove", user=OWNER, player=1))
            await start(discord.slash("wordle league", user=7))
            hall = await start(discord.slash("wordle champions", user=2))
        assert "user2" in hall.result().text and "user1*" not in hall.result().text
        assert await division_winners(database) == [2, 7]
        assert set().union(*await divisions(database, MONDAY)) == TWELVE.keys() - {1}
