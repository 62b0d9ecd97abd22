"""The forms for settings, help and command mentions, on the loopback Discord, which checks their limits."""

import re

import pytest

from guildle.game.languages import languages
from tests.loopback import channel_id
from tests.loopback.protocol import walk
from tests.process.conftest import both_databases

ADMIN = 999


def shown(form):
    """The values that a form opens with."""
    parts = walk(form.modal["components"])
    return {str(part.get("value", part.get("id"))) for part in parts if part.get("default", True)}


@both_databases
async def test_a_players_form_saves_what_was_changed_and_says_only_that(launch):
    async with launch() as discord:
        form = await discord.slash("wordle settings")
        assert "Nothing has changed" in (await discord.submit(form)).text
        form = await discord.slash("wordle settings")
        await discord.restart()
        answers = {"Playing": ["Hard mode"], "Reminder": ["by DM at 08:00"], "Time zone": "oslo"}
        saved = await discord.submit(form, by_label=answers)
        assert saved.ephemeral and re.findall(r"\*\*(.+)\*\* (.+)", saved.text) == [
            ("Hard mode", "on"),
            ("Show my words to friends", "off"),
            ("Reminder", "by DM at 08:00"),
            ("Time zone", "Europe/Oslo"),
        ]
        form = await discord.click(saved, "Settings")
        assert {"hard_mode", "8", "Europe/Oslo", "tiles"} <= shown(form) and "show_words" not in shown(form)
        cleared = await discord.submit(form, by_label={"Reminder": ["off"], "Time zone": ""})
        assert "**Reminder** off\n**Time zone** the server's" in cleared.text


async def test_a_zone_that_cannot_be_read_loses_no_other_answer(launch):
    async with launch() as discord:
        form = await discord.slash("wordle settings")
        saved = await discord.submit(form, by_label={"Board": ["plain text"], "Time zone": "IST"})
        assert "**Board** plain text" in saved.text and "more than one time zone" in saved.text
        assert "Europe/Dublin" in (await discord.click(saved, "12:00 Dublin")).text
        form = await discord.slash("wordle-admin setup", user=ADMIN)
        saved = await discord.submit(form, by_label={"Language": ["Español"], "Time zone": "Mars"})
        assert "**Language** Spanish" in saved.text and "not a time zone" in saved.text


async def test_an_admins_forms_set_everything_and_only_an_admin_can_send_them(launch):
    async with launch() as discord:
        role = await discord.create_role()
        form = await discord.slash("wordle-admin setup", user=ADMIN)
        answers = {"Channel": [channel_id(10)], "Playing": ["Hints", "League", "Personal words"]}
        saved = await discord.submit(form, by_label=answers)
        assert re.findall(r"\*\*(.+)\*\*", saved.text) == ["Channel", "Daily word", "Challenges", "Co-op"]
        await discord.until(lambda: discord.welcomes)
        form = await discord.click(saved, "Recap and role")
        saved = await discord.submit(form, by_label={"Recap": ["at 07:00"], "Champion's role": [role.id]})
        assert f"**Recap** at 07:00\n**Champion's role** <@&{role.id}>" in saved.text
        form = await discord.slash("wordle-admin setup", user=ADMIN)
        assert {str(channel_id(10)), "daily"} <= shown(form) and "coop" not in shown(form)

        mighty = await discord.create_role(permissions=8)
        refused = await discord.submit(
            await discord.click(saved, "Recap and role"),
            by_label={"Champion's role": [mighty.id], "Recap": ["at 05:00"]},
        )
        assert "more than an ordinary member's permissions" in refused.text and "at 05:00" in refused.text
        discord.admins.clear()
        assert "Manage Server" in (await discord.submit(form, by_label={"Channel": []})).text


async def test_a_form_undoes_nothing_that_was_changed_while_it_was_open(launch):
    async with launch() as discord:
        form = await discord.slash("wordle-admin setup", user=ADMIN)
        await discord.slash(
            "wordle-admin setup", user=ADMIN, daily="personal", language="es", timezone="Oslo"
        )
        await discord.submit(form, by_label={"Playing": ["Hints", "Challenges", "League"]})
        now = shown(await discord.slash("wordle-admin setup", user=ADMIN))
        assert {"daily", "es", "Europe/Oslo"} <= now and "coop" not in now


async def test_every_form_is_within_discords_limits_in_every_language(launch):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, language="en")
        for discord.locale in ("en-US", "es-ES", "pt-BR", *(languages().keys() - {"en", "es", "pt"})):
            saved = await discord.submit(await discord.slash("wordle-admin setup", user=ADMIN))
            board = await discord.slash("wordle practice", length=7)
            for form in (
                await discord.slash("wordle settings"),
                await discord.click(saved, saved.original.buttons[-1][0]),
                await discord.click(board, board.original.buttons[0][0]),
            ):
                assert form.modal and (discord.locale == "en-US") == bool(
                    re.search("Hard mode|Champion's|Guess 1 of", str(form.modal))
                )
        assert discord.rejected == []


async def test_commands_are_mentions_and_help_is_one_screen(launch):
    async with launch() as discord:
        await discord.restart()  # the commands are now known without being sent
        ids = {command["name"]: command["id"] for command in discord.synced[None]}
        rules = await discord.slash("wordle help")
        texts = [rules.text]
        for topic in ("More games", "Get better", "Compare", "Make it yours"):
            texts.append((await discord.click(rules, topic)).text)
        assert max(len(text.splitlines()) for text in texts) <= 20
        mentioned = set(re.findall(r"</([\w -]+):(\d+)>", " ".join(texts)))
        players = [name for name in discord.commands if name.split()[0] in ("wordle", "hint")]
        assert mentioned == {(name, ids[name.split()[0]]) for name in players if name != "wordle help"}

        await discord.slash("wordle practice")
        await discord.slash("wordle guess", word="salet")
        assert f"</wordle giveup:{ids['wordle']}>." in (await discord.slash("wordle practice", length=4)).text
        discord.names[2] = "`/wordle giveup` /hint"
        await discord.slash("wordle guess", user=2, word="crane")
        assert "</" not in (await discord.slash("wordle leaderboard")).text


async def test_an_ordinary_server_is_offered_its_admins_language(launch):
    async with launch() as discord:
        discord.locale = "fr"
        first = await discord.slash("wordle play", user=ADMIN)
        await discord.until(lambda: first.followups)
        assert first.ephemeral and "français" in first.followups[0].text
        offer = await discord.slash("wordle-admin setup", user=ADMIN, guild=20)
        await discord.click(offer, offer.original.buttons[0][0])
        discord.locale = "en-US"
        assert "French" in (await discord.slash("wordle play", guild=20)).text


@pytest.mark.parametrize("command", ["wordle coop", "wordle challenge"])
async def test_a_private_thread_is_told_how_to_let_the_bot_in(launch, command):
    async with launch() as discord:
        discord.private_thread = True
        reply = await discord.slash(command)
        assert reply.ephemeral and "Mention <@" in reply.text
