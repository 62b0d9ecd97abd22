"""The champion's role is never a way to gain power, and the bot says what it needs to give it."""

import re

import pytest

from tests.loopback import bits
from tests.process.crowning import (
    ADMIN,
    MONDAY,
    OWNER,
    WEEK,
    choose,
    crowned,
    first_week,
    play,
    role_requests,
    until_held,
)
from tests.support import eventually

DISCORDS_DEFAULT = 2248473465835073  # for @everyone in a new server, and so for a new role
IN_A_CHANNEL = (
    "manage_channels",
    "manage_roles",
    "manage_messages",
    "manage_threads",
    "manage_webhooks",
    "manage_events",
    "mention_everyone",
    "mute_members",
    "deafen_members",
    "move_members",
    "priority_speaker",
)
IN_THE_SERVER = (
    "administrator",
    "manage_guild",
    "kick_members",
    "ban_members",
    "moderate_members",
    "manage_nicknames",
    "manage_expressions",
    "view_audit_log",
)
NOT_YET_INVENTED = 1 << 60
TOO_POWERFUL, NOT_YOURS = "more than an ordinary member's permissions", "could not give that role yourself"


async def is_accepted(discord, role, user=ADMIN):
    text = (await choose(discord, role, user)).text
    return "Server settings saved" in text and "⚠️" not in text


async def told_in_private(discord, database, trouble):
    """What follows an admin's next command, and no member's."""
    await eventually(database, f"SELECT 1 FROM servers WHERE role_trouble = '{trouble}'")
    members = await discord.slash("wordle help")
    reply = await discord.slash("wordle champions", user=OWNER)
    await discord.until(lambda: reply.followups, "the notice")
    [notice] = reply.followups
    assert notice.ephemeral and not members.followups
    return notice.text


def asks_for_roles(text):
    return bool(int(re.search(r"permissions=(\d+)", text)[1]) & bits("manage_roles"))


async def test_a_role_with_any_power_is_refused_even_to_the_owner(launch, database):
    async with launch() as discord:
        discord.quiet = 0
        powers = [{"permissions": bits(name)} for name in (*IN_THE_SERVER, *IN_A_CHANNEL)]
        powers += [{"in_channel": bits(name)} for name in IN_A_CHANNEL]
        for power in *powers, {"permissions": NOT_YET_INVENTED}:
            reply = await choose(discord, await discord.create_role(**power), OWNER)
            assert reply.ephemeral and TOO_POWERFUL in reply.text, power
        for role in discord.roles().everyone, await discord.create_role(managed=True):
            assert "cannot be given to anyone" in (await choose(discord, role, OWNER)).text
        assert not await database.reader.run("SELECT 1 FROM servers WHERE champion_role_id IS NOT NULL")


async def test_a_new_role_with_discords_defaults_is_accepted(launch):
    async with launch() as discord:
        await discord.edit_role(discord.roles().everyone, permissions=DISCORDS_DEFAULT)
        role = await discord.create_role(permissions=DISCORDS_DEFAULT, in_channel=bits("view_channel"))
        assert await is_accepted(discord, role)


async def test_only_someone_who_could_give_it_may_choose_it(launch):
    async with launch() as discord:
        admins = discord.roles().admin
        low, high = await discord.create_role(), await discord.create_role(position=admins.position + 1)
        assert NOT_YOURS in (await choose(discord, high)).text
        await discord.edit_role(admins, permissions=bits("manage_guild"))
        assert NOT_YOURS in (await choose(discord, low)).text
        await discord.edit_role(admins, permissions=bits("manage_guild", "manage_roles"))
        high.holders.add(ADMIN)
        assert NOT_YOURS in (await choose(discord, high)).text  # though it is now their own highest role
        assert await is_accepted(discord, high, OWNER)
        await discord.edit_role(admins, permissions=bits("administrator"))
        assert NOT_YOURS in (await choose(discord, high)).text
        assert await is_accepted(discord, low)


@pytest.mark.parametrize("where", ["permissions", "in_channel"])
async def test_it_is_taken_back_while_it_has_a_power(launch, database, where):
    async with launch() as discord:
        role = await crowned(discord, database)
        await discord.edit_role(role, **{where: bits("manage_messages")})
        await until_held(discord, role)
        assert TOO_POWERFUL in await told_in_private(discord, database, "powerful")
        await discord.edit_role(role, **{where: 0})
        await until_held(discord, role, 1)


async def test_it_is_taken_back_while_a_new_channel_gives_it_a_power(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        overwrite = role.overwrite() | {"allow": str(bits("manage_messages"))}
        channel = discord.channel_payload(10) | {"id": "77", "permission_overwrites": [overwrite]}
        await discord.dispatch("CHANNEL_CREATE", channel)
        await until_held(discord, role)
        await discord.dispatch("CHANNEL_DELETE", channel)
        await until_held(discord, role, 1)


@pytest.mark.parametrize("fate", ["demoted", "gone"])
async def test_it_is_not_passed_on_for_an_admin_who_no_longer_could(launch, database, fate):
    async with launch() as discord:
        role = await crowned(discord, database)
        await play(discord, database, {1: 2, 2: 1})
        if fate == "demoted":
            discord.admins.remove(ADMIN)
        else:
            discord.left.add((10, ADMIN))
        await discord.skip_to(MONDAY + WEEK)
        assert "could no longer give it" in await told_in_private(discord, database, "above_admin")
        assert not role.holders
        assert await is_accepted(discord, role, OWNER)
        await until_held(discord, role, 2)


async def test_an_admin_is_told_that_it_was_deleted(launch, database):
    async with launch() as discord:
        await discord.delete_role(await crowned(discord, database))
        assert "It no longer exists" in await told_in_private(discord, database, "gone")
        await choose(discord, role := await discord.create_role())
        await until_held(discord, role, 1)
        assert not discord.rejected


async def test_the_bot_asks_for_manage_roles_only_once_a_role_is_chosen(launch, database):
    async with launch() as discord:
        discord.commands_only.add(30)
        assert not asks_for_roles((await discord.slash("wordle-admin setup", user=OWNER, guild=30)).text)
        role = await first_week(discord, database)
        await discord.deny(10, "manage_roles")
        assert "Manage Roles" not in (await discord.slash("wordle-admin setup", user=OWNER)).text
        reply = await choose(discord, role)
        assert "I need Manage Roles" in reply.text and asks_for_roles(reply.text)
        await discord.grant(10, "manage_roles")
        await until_held(discord, role, 1)
        assert not discord.rejected


async def test_below_the_role_the_bot_asks_nothing_of_discord_until_it_is_moved_up(launch, database):
    async with launch() as discord:
        role = await crowned(discord, database)
        await play(discord, database, {1: 2, 2: 1})
        await discord.edit_role(discord.roles().bot, position=1)
        await discord.skip_to(MONDAY + WEEK)
        assert "drag my own role above it" in await told_in_private(discord, database, "above_bot")
        await discord.edit_role(discord.roles().bot, position=20)
        await until_held(discord, role, 2)
        assert not discord.rejected


async def test_a_refusal_that_it_could_not_foresee_is_not_repeated_for_other_servers_events(launch, database):
    async with launch() as discord:
        role = await first_week(discord, database)
        discord.fail("PUT .*/roles/", 403, 60003, times=9)  # the server requires two-factor authentication
        await choose(discord, role)
        await told_in_private(discord, database, "no_permission")
        asked = len(role_requests(discord))
        for position in range(3, 6):
            await discord.edit_role(discord.roles(20).member, position=position)
            await discord.slash("wordle help", guild=20)
        assert len(role_requests(discord)) == asked
        discord.forget_nonces_and_faults()
        await choose(discord, role)
        await until_held(discord, role, 1)
