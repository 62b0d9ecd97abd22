"""Who sees the audit and its notice, and which words they see."""

import asyncio
from datetime import timedelta

from tests.process.conftest import NOON
from tests.support import newest_secret, set_word

ADMIN, OTHER_ADMIN, LAST_ADMIN = 999, 998, 997
NOTICE = "luckier than chance can explain"
WORDS = "crane", "float", "mango", "house", "plant"


async def know_the_word(discord, database, user, days):
    for day in days:
        await set_word(database, (NOON + timedelta(day)).date(), WORDS[day])
        await discord.skip_to(NOON + timedelta(day))
        await discord.slash("wordle guess", user=user, word=WORDS[day])


async def notice_after(discord, command="wordle leaderboard", user=ADMIN, **options):
    reply = await discord.slash(command, user=user, **options)
    await discord.until(lambda: reply.followups, "the notice")
    [notice] = reply.followups
    assert notice.ephemeral and NOTICE in notice.text
    return notice


async def until_audited(discord):
    """An audit that starts later ends after any that is under way."""
    discord.admins.add(LAST_ADMIN)
    await discord.slash("wordle-admin audit", user=LAST_ADMIN)


async def assert_no_notice(discord, command="wordle leaderboard", user=ADMIN):
    reply = await discord.slash(command, user=user)
    await until_audited(discord)
    assert reply.followups == []


async def test_only_admins_see_it_and_only_in_private(launch, database):
    async with launch() as discord:
        await know_the_word(discord, database, 1, range(2))
        audit = await discord.slash("wordle-admin audit", user=ADMIN)
        assert "**user1** · 2 games" in audit.text
        assert "too lucky" not in (await discord.slash("wordle-admin audit", user=ADMIN, guild=20)).text
        assert "1/6" in (await discord.click(audit, "user1")).text
        discord.admins.clear()
        for reply in (
            await discord.click(audit, "user1"),
            await discord.slash("wordle-admin audit", user=2),
            await discord.slash("wordle-admin audit", user=2, player=1),
        ):
            assert "Manage Server" in reply.text and "user1" not in reply.text
        assert discord.channel() == [] and discord.posts == []


async def test_each_admin_is_told_once_of_each_new_name(launch, database):
    async with launch() as discord:
        discord.admins.add(OTHER_ADMIN)
        await assert_no_notice(discord)
        await know_the_word(discord, database, 1, range(2))
        await discord.skip_to(NOON + timedelta(days=1, hours=1))
        notice = await notice_after(discord)
        assert "user1" not in notice.text and "user1" in (await discord.click(notice, "Audit")).text
        await assert_no_notice(discord)
        await assert_no_notice(discord, user=2)
        await notice_after(discord, user=OTHER_ADMIN)

        await discord.skip_to(NOON + timedelta(days=2, hours=2))
        await assert_no_notice(discord, user=OTHER_ADMIN)
        await know_the_word(discord, database, 2, [3, 4])
        await notice_after(discord)


async def test_an_admin_who_has_seen_the_audit_is_not_told(launch, database):
    async with launch() as discord:
        await know_the_word(discord, database, 1, range(2))
        await assert_no_notice(discord, "wordle-admin audit")
        await discord.skip_to(NOON + timedelta(days=3))
        await assert_no_notice(discord)


async def test_a_public_reply_that_failed_is_not_filled_with_the_notice(launch, database):
    async with launch() as discord:
        await know_the_word(discord, database, 1, range(2))
        discord.fail("PATCH /webhooks", 403, 50013, times=2)  # with its picture, and without
        thinking = asyncio.create_task(discord.slash("wordle stats", user=ADMIN, player=1))
        await discord.until(lambda: "Could not answer" in discord.log)
        await until_audited(discord)
        thinking.cancel()
        assert [message.loading for message in discord.channel()] == [True]
        await notice_after(discord, "wordle play")


async def test_the_notice_waits_for_a_command_that_opens_no_form(launch, database):
    async with launch() as discord:
        await know_the_word(discord, database, 1, range(2))
        form = await discord.slash("wordle settings", user=ADMIN)
        await notice_after(discord)
        assert not form.followups


async def test_the_recap_accuses_nobody(launch, database):
    async with launch() as discord:
        await know_the_word(discord, database, 1, range(2))
        await notice_after(discord, "wordle-admin setup", channel=10)
        await discord.skip_to(NOON + timedelta(days=2))
        await discord.until(lambda: any(post.text.startswith("Recap") for post in discord.posts))
        public = "\n".join(message.text for message in discord.channel()).lower()
        assert "user1" in public and not any(
            word in public for word in ("audit", "believe", "odds", "chance")
        )


async def words_shown(discord):
    text = (await discord.slash("wordle-admin audit", user=ADMIN, player=1)).text
    assert "2/6" in text
    return text.split("`")[1::2]


async def test_a_shared_word_is_hidden_until_the_admin_has_finished_it(launch):
    async with launch() as discord:
        for word in "fuzzy", "crane":
            await discord.slash("wordle guess", word=word)
        assert await words_shown(discord) == []
        await discord.slash("wordle guess", user=ADMIN, word="jumpy")
        assert await words_shown(discord) == []
        await discord.slash("wordle guess", user=ADMIN, word="crane")
        assert await words_shown(discord) == ["FUZZY", "CRANE"]


async def test_a_shared_word_is_hidden_until_its_day_is_over_everywhere(launch):
    async with launch() as discord:
        for word in "fuzzy", "crane":
            await discord.slash("wordle guess", word=word)
        await discord.skip_to(NOON + timedelta(hours=20))  # it is still that day in Honolulu
        assert await words_shown(discord) == []
        await discord.skip_to(NOON + timedelta(hours=25))
        assert await words_shown(discord) == ["FUZZY", "CRANE"]


async def test_a_personal_word_is_hidden_even_once_the_admin_has_finished_theirs(launch, database):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, daily="personal")
        for user in ADMIN, 1:
            await discord.slash("wordle guess", user=user, word="xylyl")
            await discord.slash("wordle guess", user=user, word=(secret := await newest_secret(database)))
        assert await words_shown(discord) == []
        await discord.skip_to(NOON + timedelta(hours=25))
        assert await words_shown(discord) == ["XYLYL", secret.upper()]
