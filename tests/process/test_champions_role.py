"""Who holds the champion's role."""

from datetime import timedelta

import pytest

from tests.process.conftest import both_databases
from tests.process.crowning import (
    ADMIN,
    MONDAY,
    WEEK,
    choose,
    crowned,
    first_week,
    play,
    role_requests,
    until_held,
)
from tests.support import eventually

NONE_RECORDED = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM role_holders)"


async def until_recorded(database, user):
    await eventually(database, f"SELECT 1 FROM role_holders WHERE player_id = {user} AND given")


@pytest.mark.parametrize(
    ("database_url", "options"), [("sqlite", {}), ("postgres", {"channel": 10})], indirect=["database_url"]
)
async def test_it_goes_to_the_last_champion_and_passes_on_as_the_week_ends(launch, database, options):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=999, **options)
        role = await crowned(discord, database)
        assert (
            f"<@&{role.id}>"
            in (await discord.submit(await discord.slash("wordle-admin setup", user=ADMIN))).text
        )
        await play(discord, database, {1: 2, 2: 1})
        # From here only the bot's own timer can pass it on.
        await discord.skip_to((MONDAY + WEEK).replace(hour=0, minute=29, second=59))
        await until_held(discord, role, 2)
        assert role_requests(discord) == [("PUT", 1), ("DELETE", 1), ("PUT", 2)]


async def test_it_waits_for_a_member_further_west(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        await play(discord, database, {1: 3, 2: 2})
        await discord.slash("wordle settings", user=3, timezone="Honolulu")
        await discord.skip_to(MONDAY + WEEK - timedelta(hours=1))
        await play(discord, database, {3: 1}, day=(MONDAY + WEEK).date() - timedelta(days=1))
        await discord.skip_to(MONDAY + WEEK + timedelta(hours=1))
        await until_held(discord, role, 3)
        assert ("PUT", 2) not in role_requests(discord)


async def test_a_tie_shares_it_and_those_who_had_it_from_an_admin_keep_it(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        role.holders.add(7)
        await play(discord, database, {1: 1, 2: 1, 3: 2})
        await discord.skip_to(MONDAY + WEEK)
        await until_held(discord, role, 1, 2, 7)
        assert ("DELETE", 1) not in role_requests(discord)


@both_databases
async def test_a_removal_or_a_deletion_passes_it_on(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        await discord.slash("wordle-admin remove", user=ADMIN, player=1)
        await until_held(discord, role, 2)
        await discord.slash("wordle-admin remove", user=ADMIN, player=1, undo=True)
        await until_held(discord, role, 1)
        await discord.click(await discord.slash("wordle data", guild=None, action="delete"), "Confirm")
        await until_held(discord, role, 2)
        assert not await database.reader.run("SELECT 1 FROM role_holders WHERE player_id = 1")


async def test_changing_or_clearing_the_role_takes_it_back(launch, database):
    async with launch() as discord:
        old, new = await crowned(discord, database), await discord.create_role()
        await choose(discord, new)
        await until_held(discord, new, 1)
        assert not old.holders
        await discord.slash("wordle-admin setup", user=ADMIN, clear="champion_role")
        await until_held(discord, new)
        await eventually(database, NONE_RECORDED)


async def test_a_restart_repeats_nothing_and_downtime_misses_no_champion(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        await until_recorded(database, 1)
        await discord.restart()
        await play(discord, database, {1: 2, 2: 1})
        await discord.restart(now=MONDAY + 3 * WEEK)
        await until_held(discord, role, 2)
        assert role_requests(discord) == [("PUT", 1), ("DELETE", 1), ("PUT", 2)]


@pytest.mark.parametrize(("reached_discord", "weeks_down", "holder"), [(False, 0, 1), (True, 1, 2)])
async def test_a_kill_while_giving_it(launch, database, reached_discord, weeks_down, holder):
    async with launch() as discord:
        role = await first_week(discord, database)
        await play(discord, database, {1: 2, 2: 1})
        discord.fail("PUT .*/roles/", 500, applied=reached_discord, times=5)
        await choose(discord, role)
        await discord.until(lambda: role_requests(discord))
        await discord.kill()
        assert bool(role.holders) == reached_discord
        discord.forget_nonces_and_faults()
        await discord.start(now=discord.now() + weeks_down * WEEK)
        await until_held(discord, role, holder)


async def test_a_kill_while_taking_it_back_does_not_lose_it_for_a_restored_champion(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        discord.fail("DELETE .*/roles/", 500, applied=True, times=5)
        await discord.slash("wordle-admin remove", user=ADMIN, player=1)
        await until_held(discord, role)
        await discord.slash("wordle-admin remove", user=ADMIN, player=1, undo=True)
        await discord.kill()
        discord.forget_nonces_and_faults()
        await discord.start()
        await until_held(discord, role, 1)


async def test_a_winner_who_has_left_holds_nothing_up(launch, database):
    async with launch() as discord:
        role = await first_week(discord, database)
        discord.left.add((10, 1))
        await choose(discord, role)
        await until_recorded(database, 1)
        await play(discord, database, {2: 1, 3: 2})
        await discord.skip_to(MONDAY + WEEK)
        await until_held(discord, role, 2)
        assert role_requests(discord) == [("PUT", 1), ("DELETE", 1), ("PUT", 2)]
        assert "⚠️" not in (await discord.slash("wordle-admin setup", user=ADMIN)).text
