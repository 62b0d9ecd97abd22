import json
import sqlite3
from contextlib import closing

from tests.loopback import TOKEN, channel_id
from tests.process.conftest import both_databases

ADMIN = 999
NO_BACKUPS = {"BACKUPS_KEPT": "0"}


async def doctor(discord, *arguments, env=None):
    """The report, and what is not well in it by check."""
    status, output = await discord.run("doctor", "--json", *arguments, env=env)
    report = json.loads(output)
    assert (status, TOKEN in output) == (0 if report["ok"] else 1, False)
    unwell = {}
    for check in report["checks"]:
        if check["status"] != "ok":
            unwell.setdefault(check["name"], []).append("{status}: {message} {remedy}".format(**check))
    assert report["ok"] == (not unwell)
    return report, unwell


@both_databases
async def test_all_is_well_beside_a_running_bot(launch, database_url):
    async with launch(tiles=True) as discord:
        await discord.until(
            lambda: database_url.startswith("postgres") or "Saved today's backup" in discord.log
        )
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.until(lambda: discord.welcomes)
        before = len(discord.requests)
        status, output = await discord.run("doctor")
        assert (status, output.splitlines()[-1]) == (0, "All is well."), output
        assert "is in 2. Channels chosen and working: 1." in output
        assert [request for request in discord.requests[before:] if not request.startswith("GET")] == []
        assert discord.gateway.identifies == 1
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text


async def test_a_new_installation_is_left_alone_and_then_mended(launch, tmp_path):
    async with launch(
        {"DATABASE_URL": "new.db", "READ_MESSAGES": "true"}, start=False, tiles=True
    ) as discord:
        discord.application.as_new()
        discord.application.fields["interactions_endpoint_url"] = "http://127.0.0.1/interactions"
        entry_point = discord.application.switch_on_activities()
        report, unwell = await doctor(discord)
        mendable = ["database", "intents", "installs", "application_settings", "commands", "tiles"]
        assert [check["name"] for check in report["checks"] if check["fixable"]] == mendable
        assert unwell.keys() == {*mendable, "backups", "servers"}
        assert not list(tmp_path.glob("new.db*")) and discord.application.edits == []

        report, unwell = await doctor(discord, "--fix")
        assert (unwell, set(report["fixed"])) == ({}, {*mendable, "backups"})
        assert entry_point in discord.synced[None] and discord.gateway.identifies == 0
        await discord.start()
        assert "1/6" in (await discord.slash("wordle guess", guild=77, word="slate")).text


async def test_one_fault_hides_no_other_and_no_password_is_shown(launch):
    wrong = {"TIMEZONE": "Mars", "DATABASE_URL": "mysql://bob:hunter2@127.0.0.1/x", "LOG_LEVEL": "loud"}
    async with launch(wrong, start=False, tiles=True) as discord:
        discord.application.fields["bot_require_code_grant"] = True
        discord.fail("GET /gateway/bot", 403)
        report, unwell = await doctor(discord, "--fix")
        assert len(unwell["settings"]) == 3 and "hunter2" not in json.dumps(report)
        assert unwell["database"][0].startswith("skipped") and "403" in unwell["logins"][0]
        assert "under Bot, switch it off" in unwell["application_settings"][0]
        assert report["fixed"] == ["commands", "tiles"]


async def test_a_rejected_or_missing_token_leaves_the_local_checks(launch):
    async with launch(NO_BACKUPS, reject_token=True, start=False) as discord:
        _, unwell = await doctor(discord)
        assert "Reset Token" in unwell["token"][0] and "Mend the token first" in unwell["commands"][0]
        assert not unwell.keys() & {"settings", "word_data", "database", "backups"}
        discord.bot.has_token, discord.bot.cmd = False, [*discord.bot.cmd, "doctor"]
        await discord.start(wait=False)
        assert await discord.exited() == 1 and "Token: There is none." in discord.bot.log
        assert discord.bot.log.count("Mend the token first") == 1


async def test_a_fix_is_offered_once_and_announced_before_it_ends(launch):
    async with launch(NO_BACKUPS, start=False) as discord:
        _, output = await discord.run("doctor")
        assert output.endswith("mend the commands and tiles, run: guildle doctor --fix\n")
        discord.bot.cmd = [*discord.bot.cmd, "doctor", "--fix"]
        await discord.start(wait=False)
        await discord.until(lambda: discord.emojis.stalled)
        assert discord.bot.log.endswith("Mending the tiles...\n")


async def test_a_damaged_or_newer_database_is_named_and_untouched(launch, tmp_path):
    (tmp_path / "damaged.db").write_text("not a database" * 100)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.executescript("CREATE TABLE guildle_migrations AS SELECT 999 AS version")
    async with launch(start=False, tiles=True) as discord:
        for name, advice in (("damaged.db", "Restore a backup"), ("newer.db", "Upgrade Guildle")):
            before = (tmp_path / name).read_bytes()
            _, unwell = await doctor(discord, "--fix", env={"DATABASE_URL": name})
            assert advice in unwell["database"][0] and (tmp_path / name).read_bytes() == before


async def test_stale_backups_and_a_lost_database(launch, tmp_path):
    async with launch({"DATABASE_URL": "own.db"}, start=False, tiles=True) as discord:
        await doctor(discord, "--fix")
        [backup] = (tmp_path / "own.db.backups").glob("*.db")
        backup.rename(backup.with_name("2020-01-01.db"))
        assert "from 2020-01-01" in (await doctor(discord))[1]["backups"][0]
        (tmp_path / "own.db").unlink()
        assert "guildle copy" in (await doctor(discord, "--fix"))[1]["database"][0]
        assert not (tmp_path / "own.db").exists()


async def test_a_private_application_gets_no_default_link_and_a_failed_fix_is_told(launch):
    async with launch(NO_BACKUPS, start=False, tiles=True) as discord:
        discord.application.fields |= {"bot_public": False, "integration_types_config": {"0": {}}}
        discord.fail("PATCH /applications/@me", 403)
        report, unwell = await doctor(discord, "--fix")
        assert "could not be mended" in unwell["installs"][1] and report["fixed"] == ["commands", "tiles"]
        report, unwell = await doctor(discord, "--fix")
        assert (unwell, report["fixed"]) == ({}, ["installs", "commands"])
        assert discord.application.fields["integration_types_config"] == {"0": {}, "1": {}}


async def test_each_server_is_checked(launch, database):
    async with launch(NO_BACKUPS, guilds=(10, 20, 30, 40, 50, 60, 70), tiles=True) as discord:
        for guild in sorted(discord.guilds):
            await discord.slash("wordle-admin setup", user=ADMIN, guild=guild, channel=guild)
        await discord.deny(10, "send_messages")
        await discord.deny(20, "view_channel")
        await discord.kill()
        discord.guilds -= {30, 70}  # the first never had the bot; removing it from the other is no fault
        discord.fail(f"GET /channels/{channel_id(40)}$", 404, 10003)
        async with database.transaction() as tx:
            await tx.run("UPDATE servers SET paused = 'absent' WHERE id = 30")  # set up without the bot
            await tx.run("UPDATE servers SET paused = 'absent link' WHERE id = 30")
            await tx.run("UPDATE servers SET paused = 'refused 50013' WHERE id = 50")
        _, unwell = await doctor(discord)
        assert unwell.keys() == {"servers"}
        expected = ("Send Messages", "View Channel", "oauth2/authorize", "is gone", "Posts are paused")
        for words, found in zip(expected, unwell["servers"], strict=True):
            assert words in found
