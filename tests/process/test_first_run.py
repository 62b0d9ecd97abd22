"""Starting the bot: the guided set-up at a terminal, and what is refused before a log-in is spent."""

import shutil
from pathlib import Path

import pytest
from discord import Permissions

import guildle
from tests.loopback import TOKEN
from tests.loopback.application import install_context

READING = {"READ_MESSAGES": "true"}
PASTE, ASK = "Paste the token", "Make these changes?"


def syncs(discord):
    return sum(request.startswith("PUT") and request.endswith("/commands") for request in discord.requests)


async def start_at_terminal(discord):
    discord.bot.at_terminal = True
    await discord.start(wait=False)


async def test_from_a_new_application_to_a_game(launch, tmp_path):
    async with launch(READING, start=False) as discord:
        discord.application.as_new()
        discord.bot.has_token = False
        await start_at_terminal(discord)
        for pasted in ("1211781489931452447", "an.old.token", f" {TOKEN} "):
            await discord.bot.answer(PASTE, pasted, hidden=True)
        await discord.bot.answer(ASK, "")
        await discord.until(discord.gateway.live)

        for said in ("not a bot token", "rejected that token", "User Install", "Message Content"):
            assert said in discord.log
        assert discord.log.count("oauth2/authorize") == 1
        assert TOKEN not in discord.log and "doctor" not in discord.log and "Unset" not in discord.log
        assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
        assert discord.disabled_intents == {"members", "presences"}
        link = discord.application.fields["integration_types_config"]["0"]["oauth2_install_params"]
        assert link["scopes"] == ["applications.commands", "bot"]
        assert f"permissions={link['permissions']}" in discord.log
        assert (len(discord.application.edits), syncs(discord)) == (1, 1)
        assert "1/6" in (await discord.slash("wordle guess", guild=77, word="slate")).text
        assert "2/6" in (await discord.slash("wordle guess", word="crane")).text


async def test_a_rejected_token_in_the_environment_is_pointed_out(launch):
    async with launch(reject_token=True, start=False) as discord:
        await start_at_terminal(discord)
        await discord.until(lambda: PASTE in discord.log)
        discord.reject_token = False
        await discord.bot.answer(PASTE, TOKEN, hidden=True)
        await discord.until(discord.gateway.live)
        assert "Unset DISCORD_TOKEN" in discord.log


async def test_a_no_changes_nothing_and_is_not_asked_again(launch):
    async with launch(start=False) as discord:
        discord.application.as_new()
        await start_at_terminal(discord)
        await discord.bot.answer(ASK, "n")
        await discord.until(discord.gateway.live)
        await discord.restart()
        assert discord.log.count(ASK) == 1 and discord.application.edits == []
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text


async def test_what_the_host_chose_is_kept(launch):
    async with launch(start=False) as discord:
        own = install_context("bot", permissions=Permissions(kick_members=True).value)
        discord.application.fields["integration_types_config"] = {"0": own}
        await start_at_terminal(discord)
        await discord.bot.answer(ASK, "y")
        await discord.until(discord.gateway.live)
        [edit] = discord.application.edits
        asked = Permissions(
            int(edit["integration_types_config"]["0"]["oauth2_install_params"]["permissions"])
        )
        assert asked.kick_members and asked.send_messages and "flags" not in edit


async def test_a_refused_change_is_explained_and_the_bot_still_starts(launch):
    async with launch(start=False) as discord:
        discord.application.as_new()
        discord.fail("PATCH /applications/@me", 403)
        await start_at_terminal(discord)
        await discord.bot.answer(ASK, "y")
        await discord.until(discord.gateway.live)
        assert "under Installation, tick" in discord.log


async def test_with_no_terminal_nothing_is_changed_and_one_line_points_to_the_doctor(launch):
    async with launch(start=False) as discord:
        discord.application.as_new()
        await discord.start()
        assert discord.application.edits == []
        [line] = [line for line in discord.log.splitlines() if "User Install" in line]
        assert line.endswith("guildle doctor --fix")


@pytest.mark.parametrize(
    ("env", "log_ins", "servers", "status", "message"),
    [
        ({}, 5, 2, 1, "start it again in 90 min"),
        ({"SHARD_COUNT": "1"}, 1000, 2501, 2, "too few for 2,501 servers"),
        ({"SHARD_COUNT": "5000"}, 1000, 2, 2, "more log-ins than Discord allows"),
    ],
)
async def test_a_hopeless_start_spends_no_log_in(launch, env, log_ins, servers, status, message):
    async with launch(env, disabled_intents=["message_content"], start=False) as discord:
        discord.application.log_ins_left = log_ins
        discord.application.fields["approximate_guild_count"] = servers
        await discord.start(wait=False)
        assert await discord.exited() == status
        assert message in discord.log.splitlines()[-1]
        assert discord.gateway.identifies == 0


@pytest.mark.parametrize(
    ("code", "advice"),
    [(4004, "TOKEN"), (4010, "SHARD_COUNT"), (4011, "SHARD_COUNT"), (4012, "Upgrade"), (4013, "Upgrade")],
)
async def test_a_refused_log_in_is_a_wrong_setting_and_is_not_retried(launch, code, advice):
    async with launch({"SHARD_COUNT": "1"}, start=False) as discord:
        discord.gateway.close_code = code
        await discord.start(wait=False)
        assert (await discord.exited(), discord.gateway.identifies) == (2, 1)
        assert advice in discord.log.splitlines()[-1]


@pytest.mark.parametrize("kept", [0, 5000])
async def test_an_empty_or_cut_word_file_is_refused_before_logging_in(launch, tmp_path, kept):
    copy = shutil.copytree(Path(guildle.__file__).parent, tmp_path / "site" / "guildle")
    words = copy / "game" / "data" / "en" / "words-6.txt"
    words.write_bytes(words.read_bytes()[:kept])
    async with launch({"PYTHONPATH": str(copy.parent)}, wait=False) as discord:
        assert await discord.exited() == 1
        [line] = discord.log.splitlines()
        assert "words-6.txt" in line and discord.requests == []
        status, output = await discord.run("doctor")
        assert status == 1 and "FAULT   Word data: The word file en/words-6.txt" in output


async def test_commands_sync_beside_an_activity(launch):
    async with launch(start=False) as discord:
        entry_point = discord.application.switch_on_activities()
        await discord.start()
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text
        await discord.restart()
        assert entry_point in discord.synced[None]
        assert (syncs(discord), discord.rejected) == (1, [])


@pytest.mark.parametrize(("answer", "saved"), [("y", "true"), ("", "false")])
async def test_the_first_run_offers_to_read_pasted_results(launch, tmp_path, answer, saved):
    async with launch(start=False) as discord:
        discord.application.as_new()
        discord.bot.has_token = False
        await start_at_terminal(discord)
        await discord.bot.answer(PASTE, TOKEN, hidden=True)
        await discord.bot.answer("Read pasted results?", answer)
        await discord.bot.answer(ASK, "")
        await discord.until(discord.gateway.live)
        assert f"READ_MESSAGES={saved}" in (tmp_path / ".env").read_text()
        assert ("Message Content" in discord.log) == (saved == "true")
