"""What Discord documents or is known to do, and the fakes do not enforce by themselves."""

import re
from datetime import timedelta

from tests.loopback import GROUP_DM, channel_id
from tests.loopback.application import install_context
from tests.loopback.protocol import walk
from tests.process.conftest import NOON
from tests.support import eventually

ADMIN = 999
STAGE = 13


def spellings(part, field):
    return [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]


async def test_the_commands_fit_with_the_longest_translation_of_every_field(launch):
    async with launch() as discord:
        commands = discord.synced[None]
    assert any(part.get("description_localizations") for part in walk(commands))
    for command in commands:
        parts = [part for part in walk(command) if "name" in part]
        fields = [spellings(part, field) for part in parts for field in ("name", "description", "value")]
        assert sum(max(map(len, field)) for field in fields) <= 8000
        assert all(len(text) <= 100 for field in fields for text in field)
        for part in parts:
            required = [bool(option.get("required")) for option in part.get("options", [])]
            assert len(required) <= 25 and required == sorted(required, reverse=True)
            assert all(re.fullmatch(r"[a-z_-]{1,32}", option["name"]) for option in part.get("options", []))


async def test_commands_ask_only_for_the_installs_that_are_on(launch):
    def registered(field):
        return {value for command in discord.synced[None] for value in command[field]}

    async with launch(start=False) as discord:
        contexts = discord.application.fields["integration_types_config"]
        del contexts["0"]
        await discord.start()
        assert registered("integration_types") == {1} and "Guild Install is off" in discord.log
        assert "1/6" in (await discord.slash("wordle guess", guild=GROUP_DM, word="slate")).text

        contexts["0"] = install_context("applications.commands", "bot")
        del contexts["1"]
        await discord.restart()
        assert (registered("integration_types"), registered("contexts")) == ({0}, {0, 1})
        assert "wordle-admin setup" in discord.commands and discord.rejected == []


async def test_no_two_forms_share_an_id_so_a_phone_cannot_show_an_earlier_one(launch):
    async with launch() as discord:
        board = await discord.slash("wordle guess", word="slate")
        first, second = await discord.click(board, "Guess"), await discord.click(board, "Guess")
        assert first.modal["custom_id"] != second.modal["custom_id"]
        assert "2/6" in (await discord.submit(second, "trace")).text
        assert "3/6" in (await discord.submit(first, "brace")).text


async def test_a_recap_goes_without_a_picture_that_discord_refuses(launch):
    async with launch() as discord:
        for guild in (10, 20):
            await discord.slash("wordle-admin setup", user=ADMIN, guild=guild, channel=guild)
            await discord.slash("wordle help", guild=guild)
        await discord.slash("wordle guess", word="crane")
        await discord.until(lambda: len(discord.posts) == 2)
        discord.fail(f"POST /channels/{channel_id(10)}/messages", 400, 50035)
        await discord.restart(now=NOON + timedelta(hours=21))
        await discord.until(lambda: len(discord.posts) == 4 or "paused" in discord.log)
        assert {post.guild: list(post.files) for post in discord.posts[2:]} == {10: [], 20: ["recap.png"]}


async def test_too_many_edits_of_a_published_post_pause_nothing(launch):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.slash("wordle guess", word="crane")
        await discord.until(lambda: discord.posts)
        discord.fail("PATCH /channels", 400, 20022)
        await discord.slash("wordle guess", user=2, word="crane")
        await discord.until(lambda: "WARNING" in discord.log)
        assert "will be tried again" in discord.log and "paused" not in discord.log


async def test_a_stages_chat_takes_posts(launch):
    async with launch() as discord:
        await discord.slash("wordle help")
        stage = discord.channel_payload(10) | {"type": STAGE, "bitrate": 64000, "user_limit": 0}
        await discord.dispatch("CHANNEL_CREATE", stage)
        assert "gone" not in (await discord.slash("wordle challenge", word="zebras")).text
        await discord.until(lambda: discord.posts)


async def test_a_reminder_has_text_for_a_notification_and_its_channel_is_opened_once(launch, database):
    async with launch() as discord:
        await discord.slash("wordle settings", reminder_hour=13)
        await eventually(database, "SELECT 1 FROM players WHERE dm_channel_id IS NOT NULL")
        await discord.restart(now=NOON + timedelta(hours=1))
        await discord.until(lambda: discord.posts)
        assert "Today's word is waiting" in discord.posts[0].data["content"]
        assert discord.requests.count("POST /users/@me/channels") == 1
        assert "Find the 5-letter word" in (await discord.click(discord.posts[0], "Play")).text
